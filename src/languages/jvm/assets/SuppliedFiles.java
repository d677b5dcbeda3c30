package sangeo;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.spi.FileSystemProvider;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/**
 * An agent that redirects the files which a program opens, as host/posix/run/supplied_files.h
 * agrees. Every way to open one ends in five classes of the JDK, whose calls are sent here.
 */
public final class SuppliedFiles implements ClassFileTransformer {
    private static final List<Class<?>> OPENERS = Arrays.<Class<?>>asList(FileInputStream.class,
            RandomAccessFile.class, FileOutputStream.class, Files.class, FileChannel.class);
    private static final File SCRATCH = new File(System.getenv("TMPDIR"));
    private static final File SUPPLIED = new File(SCRATCH, ".supplied");
    private static final String[] LEFT_ALONE = {"/dev/", "/proc/", "/sys/", "/etc/", "/usr/lib",
        "/usr/share/", "/System/", System.getProperty("java.home"), SUPPLIED.getPath()};

    private SuppliedFiles() {
    }

    /** Writes the jar that makes a JVM start this agent. */
    public static void main(String[] args) throws IOException {
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.putValue("Manifest-Version", "1.0");
        attributes.putValue("Premain-Class", SuppliedFiles.class.getName());
        attributes.putValue("Can-Retransform-Classes", "true");
        new JarOutputStream(new FileOutputStream(args[0]), manifest).close();
    }

    public static void premain(String options, Instrumentation jvm)
            throws UnmodifiableClassException {
        jvm.addTransformer(new SuppliedFiles(), true);
        jvm.retransformClasses(OPENERS.toArray(new Class<?>[0]));
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> type, ProtectionDomain domain,
            byte[] bytes) {
        if (loader == null && !OPENERS.contains(type)) {
            return null;
        }
        try {
            ClassFile file = new ClassFile(bytes);
            redirectCalls(file, type);
            return file.toBytes();
        } catch (IOException error) {
            return null;
        }
    }

    private static void redirectCalls(ClassFile file, Class<?> type) throws IOException {
        if (type == Files.class || type == FileChannel.class) {
            for (String method : new String[] {
                "newInputStream", "newOutputStream", "newByteChannel", "newFileChannel"}) {
                file.redirectVirtual(FileSystemProvider.class, method, SuppliedFiles.class, method);
            }
        } else if (OPENERS.contains(type)) {
            file.redirectVirtual(File.class, "getPath", SuppliedFiles.class,
                    type == FileOutputStream.class ? "pathToWrite" : "pathToRead");
        } else {
            // Kotlin's readText, like some programs, asks how much there is to read.
            file.redirectVirtual(File.class, "length", SuppliedFiles.class, "length");
        }
    }

    private static String redirect(String path, boolean writes) throws IOException {
        for (String folder : LEFT_ALONE) {
            if (path.startsWith(folder)) {
                return path;
            }
        }
        String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        File written = new File(new File(SUPPLIED, "written"), name);
        if (writes || written.isFile()) {
            return written.getPath();
        }
        File input = new File(SUPPLIED, "input");
        if (!input.exists() || isInWorkspace(new File(path))) {
            return path;
        }
        recordRequest(path);
        return input.getPath();
    }

    private static boolean isInWorkspace(File file) throws IOException {
        return file.exists() && file.getCanonicalPath().startsWith(SCRATCH.getParent().concat("/"));
    }

    private static void recordRequest(String path) throws IOException {
        File asked = new File(SUPPLIED, "asked");
        if (asked.createNewFile()) {
            try (OutputStream out = new FileOutputStream(asked)) {
                out.write(path.getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private static Path redirect(Path path, boolean writes) throws IOException {
        return path.getFileSystem() != FileSystems.getDefault() ? path
                : path.getFileSystem().getPath(redirect(path.toString(), writes));
    }

    private static boolean writes(Set<? extends OpenOption> options) {
        return options.contains(StandardOpenOption.WRITE)
                || options.contains(StandardOpenOption.APPEND);
    }

    public static String pathToRead(File file) throws IOException {
        return redirect(file.getPath(), false);
    }

    public static String pathToWrite(File file) throws IOException {
        return redirect(file.getPath(), true);
    }

    public static long length(File file) throws IOException {
        boolean hasOpenedInput = new File(SUPPLIED, "asked").exists();
        return (hasOpenedInput ? new File(pathToRead(file)) : file).length();
    }

    public static InputStream newInputStream(FileSystemProvider provider, Path path,
            OpenOption[] options) throws IOException {
        return provider.newInputStream(redirect(path, false), options);
    }

    public static OutputStream newOutputStream(FileSystemProvider provider, Path path,
            OpenOption[] options) throws IOException {
        return provider.newOutputStream(redirect(path, true), options);
    }

    public static SeekableByteChannel newByteChannel(FileSystemProvider provider, Path path,
            Set<? extends OpenOption> options, FileAttribute<?>[] attributes) throws IOException {
        return provider.newByteChannel(redirect(path, writes(options)), options, attributes);
    }

    public static FileChannel newFileChannel(FileSystemProvider provider, Path path,
            Set<? extends OpenOption> options, FileAttribute<?>[] attributes) throws IOException {
        return provider.newFileChannel(redirect(path, writes(options)), options, attributes);
    }
}
