package sangeo;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringTokenizer;

/** An input, with its answer and the terms of a run on it. */
final class Trial {
    private static final int EXTRA_OUTPUT = 1 << 16;

    final long failures;
    private final long steps;
    private final byte[] input;
    private final String answer;

    private Trial(List<Request.Field> fields) {
        steps = fields.get(0).number();
        failures = fields.get(1).number();
        answer = fields.get(2).text();
        input = fields.get(3).bytes;
    }

    static List<Trial> listOf(Request request) {
        List<Trial> trials = new ArrayList<>();
        for (int at = 0; request.fields.get(at).name.equals("steps"); at += 4) {
            trials.add(new Trial(request.fields.subList(at, at + 4)));
        }
        return trials;
    }

    /** Returns the run's letter. */
    char run(Program program) throws InterruptedException, ReflectiveOperationException {
        Switch.stepsLeft = steps;
        Switch.exitStatus = null;
        Switch.MARKS.clear();
        Output output = new Output();
        boolean endedWell = program.run(input, output);
        if (Switch.stepsLeft < 0) {
            return '~';
        }
        if (output.isFull()) {
            return '#';
        }
        if (!endedWell || (Switch.exitStatus != null && Switch.exitStatus != 0)) {
            return '!';
        }
        List<Object> tokens = tokensOf(output.toString());
        List<Object> expected = tokensOf(answer);
        return tokens.equals(expected) ? '+' : tokens.size() == expected.size() ? '-' : '#';
    }

    /** Of the latest run. */
    String summary() {
        StringBuilder line = new StringBuilder("ran ").append(steps - Switch.stepsLeft);
        for (int mark = -1; (mark = Switch.MARKS.nextSetBit(mark + 1)) >= 0;) {
            line.append(' ').append(mark);
        }
        return line.toString();
    }

    private static List<Object> tokensOf(String text) {
        return Collections.list(new StringTokenizer(text));
    }

    private final class Output extends ByteArrayOutputStream {
        boolean isFull() {
            return size() > answer.length() + EXTRA_OUTPUT;
        }

        @Override
        public synchronized void write(byte[] bytes, int start, int size) {
            if (isFull()) {
                throw new Program.Stop();
            }
            super.write(bytes, start, size);
        }
    }
}
