package sangeo;

import java.io.OutputStream;

/** The recorder of the mode "count". */
final class LineCounter extends Recorder {
    private final long[] runs;
    private final long[] extra;
    private final long half;
    private long[] earlyRuns;
    private long stepsLeft;

    LineCounter(long steps, String source) {
        runs = new long[(int) source.lines().count() + 1];
        extra = runs.clone();
        half = steps / 2;
        stepsLeft = half;
    }

    @Override
    void step(int line) {
        runs[line]++;
        if (--stepsLeft < 0) {
            if (earlyRuns != null) {
                stop("budget");
            }
            earlyRuns = runs.clone();
            stepsLeft = half;
        }
    }

    void charge(int line, long steps) {
        extra[line] += steps;
        stepsLeft -= steps;
    }

    @Override
    OutputStream output() {
        return OutputStream.nullOutputStream();
    }

    @Override
    StringBuilder finish() {
        long[] early = earlyRuns == null ? runs : earlyRuns;
        StringBuilder events = new StringBuilder();
        for (int line = 1; line < runs.length; line++) {
            if (runs[line] > 0) {
                events.append("c ").append(line).append(' ').append(runs[line]).append(' ')
                        .append(runs[line] - early[line]).append(' ').append(extra[line])
                        .append('\n');
            }
        }
        return events;
    }
}
