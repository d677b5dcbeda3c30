package sangeo;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles one source in memory. It may use the tool's public class. */
final class Compilation {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager LIBRARY = JAVAC.getStandardFileManager(null, null, null);

    final String source;
    final JavacTask task;
    /** The line of each error so far, or 0 where it is not known. */
    final List<Long> errorLines = new ArrayList<>();
    private final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();

    Compilation(String source) {
        this.source = source.startsWith("\uFEFF") ? " ".concat(source.substring(1)) : source;
        // Joining strings the newer way costs each fresh class loader milliseconds.
        List<String> options = List.of("-proc:none", "-nowarn", "-Xlint:none",
                "-XDstringConcat=inline", "-Xmaxerrs", "10000", "-cp", toolFolder());
        task = (JavacTask) JAVAC.getTask(Writer.nullWriter(), new Outputs(), this::note, options,
                null, List.of(new Input()));
    }

    CompilationUnitTree parse() throws IOException {
        return task.parse().iterator().next();
    }

    /** The tree with its names and types resolved, or null after an error. */
    CompilationUnitTree analyze() throws IOException {
        CompilationUnitTree unit = parse();
        task.analyze();
        return errorLines.isEmpty() ? unit : null;
    }

    /** Null after an error. */
    Program generate() throws IOException {
        task.generate();
        return errorLines.isEmpty() ? new Program(classes) : null;
    }

    private void note(Diagnostic<?> diagnostic) {
        if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
            errorLines.add(Math.max(diagnostic.getLineNumber(), 0));
        }
    }

    private static String toolFolder() {
        URI file = URI.create(Compilation.class.getResource("Compilation.class").toString());
        return Path.of(file).getParent().getParent().toString();
    }

    private final class Input extends SimpleJavaFileObject {
        Input() {
            super(URI.create("memory:///Main.java"), Kind.SOURCE);
        }

        @Override
        public CharSequence getCharContent(boolean ignoresErrors) {
            return source;
        }

        /** The public class may have any name. */
        @Override
        public boolean isNameCompatible(String name, Kind wanted) {
            return !name.endsWith("-info");
        }
    }

    private final class Outputs extends ForwardingJavaFileManager<JavaFileManager> {
        Outputs() {
            super(LIBRARY);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(Location location, String name,
                JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:///Main.class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    classes.put(name, new ByteArrayOutputStream());
                    return classes.get(name);
                }
            };
        }
    }
}
