package sangeo;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.Arrays;

/** The recorder of the mode "state". What a statement touches is written when it has run. */
final class StateRecorder extends Recorder {
    private static final int WHOLE = -1;
    private static final Object ALL = new Object();

    private final Events events = new Events();
    private final Values values = new Values(events);
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final long maxBytes;
    private long stepsLeft;

    /** A stack, with the part of each call above its caller's, whose statement is unfinished. */
    private Object[] touched = new Object[64];
    private int[] touchedItems = new int[touched.length];
    private int touchedCount;
    private int[] callStarts = new int[64];
    private int depth;

    StateRecorder(long steps, long bytes) {
        stepsLeft = steps;
        maxBytes = bytes;
    }

    @Override
    void step(int line) {
        writeTouched();
        if (--stepsLeft < 0 || events.size() + values.unwrittenWork() + printed.size() > maxBytes) {
            stop("budget");
        }
        events.begin().append(line);
        events.end();
    }

    void enter(int header) {
        if (hasEnded()) {
            throw new Program.Stop();
        }
        if (depth + 1 == callStarts.length) {
            callStarts = Arrays.copyOf(callStarts, 2 * callStarts.length);
        }
        events.add("(");
        callStarts[++depth] = touchedCount;
        line(header);
    }

    void leave() {
        if (!hasEnded()) {
            writeTouched();
            depth--;
            events.add(")");
        }
    }

    void assign(int id, Object value) {
        if (!hasEnded()) {
            String text = values.textOf(value);
            events.begin().append("= ").append(id).append(' ').append(text);
            events.end();
        }
    }

    void touch(Object object) {
        if (touchedCount == touched.length) {
            touched = Arrays.copyOf(touched, 2 * touchedCount);
            touchedItems = Arrays.copyOf(touchedItems, touched.length);
        }
        touched[touchedCount] = Values.isView(object) ? ALL : object;
        touchedItems[touchedCount++] = WHOLE;
    }

    void touchAll() {
        touch(ALL);
    }

    /** Only this item of the array that was touched last can change. */
    void narrowTouch(int index) {
        touchedItems[touchedCount - 1] = index;
    }

    private void writeTouched() {
        for (int i = callStarts[depth]; i < touchedCount; i++) {
            if (touched[i] == ALL) {
                values.writeChangedContainers();
            } else if (touchedItems[i] == WHOLE) {
                values.writeIfChanged(touched[i]);
            } else {
                values.writeItem(touched[i], touchedItems[i]);
            }
        }
        touchedCount = callStarts[depth];
    }

    @Override
    OutputStream output() {
        return new OutputStream() {
            @Override
            public void write(int item) {
                if (!hasEnded()) {
                    printed.write(item);
                }
            }
        };
    }

    @Override
    StringBuilder finish() {
        if (printed.size() > 0) {
            events.add("o ".concat(Values.quote(printed.toByteArray())));
        }
        return events.begin();
    }
}
