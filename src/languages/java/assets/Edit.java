package sangeo;

import com.sun.source.tree.CompilationUnitTree;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;

/**
 * Outlines a source, or runs the edits of a switched one. locate/fix/protocol.h describes the
 * requests and replies.
 */
public final class Edit extends Switch {
    private static final String OWN_NAME = Edit.class.getName();

    private Edit() {
    }

    public static void main(String[] args)
            throws IOException, InterruptedException, ReflectiveOperationException {
        Request request = new Request(System.in);
        PrintStream reply = System.out;
        if (request.all("outline").isEmpty()) {
            tryEdits(request, reply);
        } else {
            Compilation compilation = new Compilation(request.first("outline").text());
            CompilationUnitTree unit = compilation.analyze();
            reply.print(unit == null ? "" : new Outliner(compilation, unit).outline());
        }
        reply.flush();
    }

    /** Parsing once more costs as much as many runs, so it is done only where it may matter. */
    private static String redirected(String source) throws IOException {
        if (!source.contains("exit") && !source.contains("File") && !source.contains("halt")) {
            return source;
        }
        Compilation compilation = new Compilation(source);
        return new Rewriter(compilation, compilation.parse(), OWN_NAME.concat(".exit")).rewrite();
    }

    private static void tryEdits(Request request, PrintStream reply)
            throws IOException, InterruptedException, ReflectiveOperationException {
        String source = request.first("switched").text().replaceAll("\\bSg\\.", OWN_NAME + ".");
        Compilation compilation = new Compilation(redirected(source));
        Program program = compilation.generate();
        for (long line : compilation.errorLines) {
            reply.println("refused " + line);
        }
        if (program == null) {
            return;
        }
        program = ReusedProgram.of(program);
        List<Trial> trials = Trial.listOf(request);
        List<Request.Field> sites = request.all("site");
        List<Request.Field> edits = request.all("edit");
        for (int i = 0; i < edits.size(); i++) {
            edit = (int) edits.get(i).number();
            site = (int) sites.get(i).number();
            if (tryEdit(program, trials, reply)) {
                return;
            }
        }
    }

    /** Whether it passed all the trials. */
    private static boolean tryEdit(Program program, List<Trial> trials, PrintStream reply)
            throws InterruptedException, ReflectiveOperationException {
        StringBuilder letters = new StringBuilder();
        int failures = 0;
        for (Trial trial : trials) {
            char letter = trial.run(program);
            if (edit == 0) {
                reply.println(trial.summary());
            }
            letters.append(letter);
            failures += letter == '+' ? 0 : 1;
            if (failures > trial.failures) {
                break;
            }
        }
        reply.println(letters.insert(0, ' ').insert(0, edit).insert(0, "edit "));
        reply.flush();
        return failures == 0;
    }
}
