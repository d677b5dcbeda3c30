package sangeo;

import com.sun.source.tree.CompilationUnitTree;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/**
 * Runs a learner's program with calls added to its source, and writes what it did.
 * locate/record/format.h describes the request and the record. The added calls name this class,
 * since it is the one that can be public.
 */
public final class Record extends AddedCalls {
    private Record() {
    }

    public static void main(String[] args)
            throws IOException, InterruptedException, ReflectiveOperationException {
        Request request = new Request(System.in);
        boolean wantsState = request.first("mode").text().equals("state");
        Compilation original = new Compilation(request.first("source").text());
        CompilationUnitTree unit = original.analyze();
        if (unit == null) {
            return;
        }
        LineMarker marker =
                wantsState ? new StateMarker(original, unit) : new CostMarker(original, unit);
        Program program = new Compilation(marker.rewrite()).generate();
        if (program == null) {
            return;
        }
        long steps = request.first("steps").number();
        long bytes = request.first("bytes").number();
        PrintStream reply = System.out;
        for (Request.Field input : request.all("input")) {
            state = wantsState ? new StateRecorder(steps, bytes) : null;
            counter = wantsState ? null : new LineCounter(steps, original.source);
            recorder = wantsState ? state : counter;
            String events = recorder.record(program, input.bytes);
            if (events == null) {
                System.exit(0); // The program's threads may still be there.
            }
            reply.write(("b\n" + marker.declarations + events).getBytes(StandardCharsets.US_ASCII));
            reply.flush();
        }
    }
}
