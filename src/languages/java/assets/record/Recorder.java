package sangeo;

import java.io.OutputStream;

/** Follows one run, and ends it when its budget is spent. */
abstract class Recorder {
    private String ending;
    private Thread running;
    private boolean isConcurrent;

    abstract void step(int line);

    /** Where the program's output goes. */
    abstract OutputStream output();

    abstract StringBuilder finish();

    /** The events after `b`. Null if threads ran side by side, so that no order can be trusted. */
    final String record(Program program, byte[] input)
            throws ReflectiveOperationException, InterruptedException {
        String natural = program.run(input, output()) ? "exit" : "crash";
        String why = hasEnded() ? ending : natural;
        return isConcurrent ? null : finish().append("e ").append(why).append('\n').toString();
    }

    final void line(int number) {
        if (running != Thread.currentThread()) {
            changeThread();
        }
        if (hasEnded()) {
            throw new Program.Stop();
        }
        step(number);
    }

    final boolean hasEnded() {
        return ending != null;
    }

    final void stop(String why) {
        ending = hasEnded() ? ending : why;
        throw new Program.Stop();
    }

    /** Learners start a thread for its larger stack. Waiting for it makes it like a call. */
    final void runToEnd(Thread thread) {
        running = thread;
        thread.start();
        try {
            thread.join();
        } catch (InterruptedException interruption) {
            isConcurrent = true;
        }
        running = Thread.currentThread();
    }

    private synchronized void changeThread() {
        if (running != null) {
            isConcurrent = true;
            stop("crash");
        }
        running = Thread.currentThread();
    }
}
