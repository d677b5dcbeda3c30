package sangeo;

/**
 * What the calls that are added to a source do. Each returns what it was wrapped around, or else
 * true, so that it can stand in an expression.
 */
class AddedCalls {
    /** The id that stands for an object, of which a field was assigned. */
    static final int FIELD = -1;

    static Recorder recorder;
    /** The recorder under its own type; the other is null. */
    static StateRecorder state;
    static LineCounter counter;

    public static boolean line(int number) {
        recorder.line(number);
        return true;
    }

    public static void exit(int status) {
        recorder.stop(status == 0 ? "exit" : "crash");
    }

    /** Stands in for a thread, in `thread.start()`. */
    public interface Starter {
        void start();
    }

    public static Starter waitingFor(Thread thread) {
        return () -> recorder.runToEnd(thread);
    }

    public static boolean enter(int header) {
        state.enter(header);
        return true;
    }

    public static boolean leave() {
        state.leave();
        return true;
    }

    public static boolean set(int id, Object value) {
        if (id == FIELD) {
            state.touch(value);
        } else {
            state.assign(id, value);
        }
        return true;
    }

    public static <T> T touch(T object) {
        state.touch(object);
        return object;
    }

    /** For a call that may change objects which the source does not name. */
    public static <T> T touchAll(T object) {
        state.touchAll();
        return object;
    }

    /** Follows the `touch` of the array whose item is assigned. */
    public static int item(int index) {
        state.narrowTouch(index);
        return index;
    }

    public static <T> T scan(int line, T container) {
        counter.charge(line, Costs.ofScan(container));
        return container;
    }

    public static <T> T search(int line, T container) {
        counter.charge(line, Costs.ofSearch(container));
        return container;
    }

    public static <T> T allocate(int line, T array) {
        counter.charge(line, Costs.ofAllocation(array));
        return array;
    }

    public static int seek(int line, Object list, boolean shifts, int index) {
        counter.charge(line, Costs.ofIndex(list, shifts, index));
        return index;
    }

    /** Lets a `set` follow an assignment inside an expression, whose type it must keep. */
    public static <T> T after(T result, boolean set) {
        return result;
    }

    public static boolean after(boolean result, boolean set) {
        return result;
    }

    public static char after(char result, boolean set) {
        return result;
    }

    public static byte after(byte result, boolean set) {
        return result;
    }

    public static short after(short result, boolean set) {
        return result;
    }

    public static int after(int result, boolean set) {
        return result;
    }

    public static long after(long result, boolean set) {
        return result;
    }

    public static float after(float result, boolean set) {
        return result;
    }

    public static double after(double result, boolean set) {
        return result;
    }
}
