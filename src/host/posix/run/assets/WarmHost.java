import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Keeps a JVM warm. Each run has a new class loader, so static state starts afresh, and its own
 * streams and threads. The arguments are the class path and the main class. The requests and
 * replies are described in child.h; where this cannot do as a fresh JVM would, it ends instead.
 */
public final class WarmHost {
    private static final int EXIT_GRACE_MS = 200;
    private static final Map<String, byte[]> CLASSES = new ConcurrentHashMap<>();
    private static URLClassLoader files;
    private static volatile Run current;

    private WarmHost() {
    }

    public static void main(String[] args) throws Exception {
        files = new URLClassLoader(new URL[] {new File(args[0]).toURI().toURL()}, null);
        try (InputStream requests = new FileInputStream("/dev/fd/3");
             OutputStream replies = new FileOutputStream("/dev/fd/4")) {
            replies.write("ready\n".getBytes(StandardCharsets.UTF_8));
            while (requests.read() >= 0) {
                current = new Run();
                replies.write(current.play(args[1]).getBytes(StandardCharsets.UTF_8));
            }
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    /** Stands in for System.exit. The streams close first, so catching the error changes nothing. */
    public static void exit(int status) {
        current.end(status);
        throw new Error("exit");
    }

    private static final class Run extends ThreadGroup {
        private volatile boolean ended;
        private volatile boolean spent;
        private volatile int status;

        Run() {
            super("main");
        }

        synchronized void end(int exitStatus) {
            if (!ended) {
                status = exitStatus & 0xFF;
            }
            ended = true;
        }

        String play(String mainClass) throws Exception {
            System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
                @Override
                public void close() {
                }
            }));
            System.setOut(stream(FileDescriptor.out));
            System.setErr(stream(FileDescriptor.err));
            ClassLoader loader = new Loader();
            Method main = Class.forName(mainClass, false, loader).getMethod("main", String[].class);
            main.setAccessible(true);
            Thread thread = new Thread(this, () -> call(main), "main");
            thread.setContextClassLoader(loader);
            thread.start();
            awaitThreads();
            end(status);
            return status + (spent || activeCount() > 0 ? " last\n" : "\n");
        }

        private void call(Method main) {
            try {
                main.invoke(null, (Object) new String[0]);
            } catch (ReflectiveOperationException | LinkageError error) {
                boolean wrapped = error instanceof InvocationTargetException;
                uncaughtException(Thread.currentThread(), wrapped ? error.getCause() : error);
                synchronized (this) {
                    status = ended ? status : 1;
                }
            }
        }

        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            spent |= error instanceof VirtualMachineError;
            System.err.print("Exception in thread \"" + thread.getName() + "\" ");
            error.printStackTrace();
        }

        private Thread nextToAwait() {
            Thread[] threads = new Thread[2 * activeCount() + 2];
            enumerate(threads);
            for (Thread thread : threads) {
                if (thread != null && !thread.isDaemon()) {
                    return thread;
                }
            }
            return null;
        }

        private void awaitThreads() throws InterruptedException {
            for (Thread thread; (thread = nextToAwait()) != null;) {
                boolean hadEnded = ended;
                thread.join(EXIT_GRACE_MS);
                if (hadEnded && thread.isAlive()) {
                    return;
                }
            }
        }

        private PrintStream stream(FileDescriptor descriptor) {
            return new PrintStream(new BufferedOutputStream(new FileOutputStream(descriptor) {
                private boolean closed;

                @Override
                public void write(byte[] bytes, int start, int size) throws IOException {
                    if (!closed && !ended) {
                        super.write(bytes, start, size);
                    }
                }

                @Override
                public void close() {
                    closed = true;
                }
            }), true);
        }
    }

    private static final class Loader extends ClassLoader {
        Loader() {
            super(WarmHost.class.getClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = CLASSES.get(name);
            if (bytes == null) {
                bytes = read(name);
                CLASSES.put(name, bytes);
            }
            return defineClass(name, bytes, 0, bytes.length);
        }

        private static byte[] read(String name) throws ClassNotFoundException {
            try (InputStream file = files.getResourceAsStream(name.replace('.', '/') + ".class")) {
                if (file == null) {
                    throw new ClassNotFoundException(name);
                }
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                byte[] chunk = new byte[8192];
                for (int size; (size = file.read(chunk)) > 0;) {
                    bytes.write(chunk, 0, size);
                }
                return new ConstantPool(bytes.toByteArray()).withExitRedirected();
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
        }
    }

    /** Newer JVMs have no security manager, so calls of System.exit are changed in the class file. */
    private static final class ConstantPool {
        private static final int COUNT_AT = 8;
        private static final int TEXT = 1;
        private static final int LONG = 5;
        private static final int DOUBLE = 6;
        private static final int CLASS = 7;
        private static final int METHOD = 10;
        /** What follows each tag, in bytes; a text has its own bytes after that. */
        private static final int[] SIZES = {
            0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

        private final ByteBuffer file;
        private final int[] starts;
        private int end = COUNT_AT + 2;

        ConstantPool(byte[] bytes) {
            file = ByteBuffer.wrap(bytes);
            starts = new int[file.getChar(COUNT_AT)];
            for (int i = 1; i < starts.length; i++) {
                int tag = file.get(end);
                starts[i] = end;
                end += 1 + SIZES[tag] + (tag == TEXT ? file.getChar(end + 1) : 0);
                i += tag == LONG || tag == DOUBLE ? 1 : 0;
            }
        }

        /** The name of the class, or of the member, whose index stands at a place. */
        private String nameAt(int place) {
            int text = starts[file.getChar(starts[file.getChar(place)] + 1)];
            return new String(file.array(), text + 3, file.getChar(text + 1), StandardCharsets.UTF_8);
        }

        byte[] withExitRedirected() throws IOException {
            for (int start : starts) {
                if (start > 0 && file.get(start) == METHOD && nameAt(start + 3).equals("exit")
                        && nameAt(start + 1).equals("java/lang/System")) {
                    file.putChar(start + 1, (char) (starts.length + 1));
                    return withHostAdded();
                }
            }
            return file.array();
        }

        private byte[] withHostAdded() throws IOException {
            file.putChar(COUNT_AT, (char) (starts.length + 2));
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            DataOutputStream out = new DataOutputStream(bytes);
            out.write(file.array(), 0, end);
            out.writeByte(TEXT);
            out.writeUTF(WarmHost.class.getName());
            out.writeByte(CLASS);
            out.writeShort(starts.length);
            out.write(file.array(), end, file.capacity() - end);
            return bytes.toByteArray();
        }
    }
}
