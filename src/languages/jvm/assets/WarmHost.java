package sangeo;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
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
                replies.write(current.execute(args[1]).getBytes(StandardCharsets.UTF_8));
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
        private volatile boolean mustRestart;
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

        String execute(String mainClass) throws Exception {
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
            return status + (mustRestart || activeCount() > 0 ? " last\n" : "\n");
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
            mustRestart |= error instanceof VirtualMachineError;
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

        @Override
        protected URL findResource(String name) {
            return files.findResource(name);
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
                // Newer JVMs have no security manager that could catch System.exit.
                ClassFile changed = new ClassFile(bytes.toByteArray());
                changed.redirectStatic(System.class, "exit", WarmHost.class);
                return changed.toBytes();
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
        }
    }
}
