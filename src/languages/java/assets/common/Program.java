package sangeo;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.function.Supplier;

/** A learner's compiled classes, which each run loads anew to renew their static fields. */
class Program {
    /** Unwinds a program that is to go no further. */
    static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, false);
        }
    }

    final Map<String, ByteArrayOutputStream> classes;

    Program(Map<String, ByteArrayOutputStream> classes) {
        this.classes = classes;
    }

    static boolean isLearners(Class<?> type) {
        return type.getClassLoader() instanceof Loader;
    }

    /** Waits for all of its threads. False if one of them threw anything but a Stop. */
    boolean run(byte[] input, OutputStream output)
            throws ReflectiveOperationException, InterruptedException {
        Method main = load();
        InputStream in = System.in;
        PrintStream out = System.out;
        PrintStream err = System.err;
        System.setIn(new Input(input));
        System.setOut(new PrintStream(output));
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        try {
            Threads threads = new Threads();
            new Thread(threads, () -> call(main, threads), "main").start();
            threads.join();
            return !threads.hasCrashed;
        } finally {
            System.setIn(in);
            System.setOut(out);
            System.setErr(err);
        }
    }

    /** Returns the main method for the next run. */
    Method load() throws ReflectiveOperationException {
        return findMain(new Loader());
    }

    /** Is called on the program's own thread, just before its main method. */
    void prepare() throws ReflectiveOperationException {
    }

    private void call(Method main, Threads threads) {
        try {
            prepare();
            Object[] arguments = {new String[0]};
            main.setAccessible(true);
            main.invoke(receiverOf(main), main.getParameterCount() == 0 ? null : arguments);
        } catch (InvocationTargetException thrown) {
            threads.uncaughtException(Thread.currentThread(), thrown.getCause());
        } catch (ReflectiveOperationException failure) {
            threads.uncaughtException(Thread.currentThread(), failure);
        }
    }

    /** From Java 25, main need not be static. */
    private static Object receiverOf(Method main) throws ReflectiveOperationException {
        if (Modifier.isStatic(main.getModifiers())) {
            return null;
        }
        Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private Method findMain(Loader loader) throws ReflectiveOperationException {
        Method best = null;
        for (String name : classes.keySet()) {
            for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                if (method.getName().equals("main")
                        && (best == null || rank(method) > rank(best))) {
                    best = method;
                }
            }
        }
        if (best == null) {
            throw new NoSuchMethodException("main");
        }
        return best;
    }

    private static int rank(Method main) {
        Class<?> owner = main.getDeclaringClass();
        boolean takesArguments =
                main.getParameterCount() == 1 && main.getParameterTypes()[0] == String[].class;
        return (takesArguments ? 4 : 0) + (owner.getName().matches("(.*\\.)?Main") ? 2 : 0)
                + (Modifier.isPublic(owner.getModifiers()) ? 1 : 0);
    }

    /** It also supplies lines, in place of IO.readln, which keeps the first run's stream. */
    private static final class Input extends ByteArrayInputStream implements Supplier<String> {
        Input(byte[] bytes) {
            super(bytes);
        }

        @Override
        public String get() {
            int start = pos;
            for (int next = 0; next >= 0 && next != '\n';) {
                next = read();
            }
            return new String(buf, start, pos - start, StandardCharsets.UTF_8).lines().findFirst()
                    .orElse(null);
        }
    }

    private final class Loader extends ClassLoader {
        Loader() {
            super(Program.class.getClassLoader());
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolves)
                throws ClassNotFoundException {
            if (!classes.containsKey(name)) {
                return super.loadClass(name, resolves);
            }
            Class<?> loaded = findLoadedClass(name);
            byte[] bytes = classes.get(name).toByteArray();
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }

    private static final class Threads extends ThreadGroup {
        private static final int PATIENCE_MS = 200;

        volatile boolean hasCrashed;
        private volatile boolean hasThrown;

        Threads() {
            super("program");
        }

        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            hasCrashed |= !(thrown instanceof Stop);
            hasThrown = true;
        }

        /** After a throw, a pool's idle threads may never be told to end. */
        void join() throws InterruptedException {
            for (Thread thread; (thread = findUnfinished()) != null;) {
                boolean hadThrown = hasThrown;
                thread.join(PATIENCE_MS);
                if (hadThrown && thread.getState() == Thread.State.WAITING) {
                    return;
                }
            }
        }

        private Thread findUnfinished() {
            Thread[] threads = new Thread[activeCount() + 1];
            for (int i = enumerate(threads) - 1; i >= 0; i--) {
                if (!threads[i].isDaemon()) {
                    return threads[i];
                }
            }
            return null;
        }
    }
}
