package sangeo;

import java.util.BitSet;

/** What a switched source calls `Sg`. */
class Switch {
    public static int edit;
    public static int site;

    static final BitSet MARKS = new BitSet();
    static long stepsLeft;
    /** What System.exit was called with; else null. */
    static Integer exitStatus;

    public static boolean step() {
        if (--stepsLeft < 0) {
            throw new Program.Stop();
        }
        return false;
    }

    public static void mark(int mark) {
        MARKS.set(mark);
    }

    public static void exit(int status) {
        exitStatus = exitStatus == null ? status : exitStatus;
        throw new Program.Stop();
    }
}
