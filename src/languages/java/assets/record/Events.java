package sangeo;

/** The text of a record. An event that a stack overflow interrupts is left out. */
final class Events {
    private final StringBuilder text = new StringBuilder();
    private int completeSize;

    /** The text so far, to which the event is appended. */
    StringBuilder begin() {
        text.setLength(completeSize);
        return text;
    }

    void end() {
        completeSize = text.append('\n').length();
    }

    void add(String event) {
        begin().append(event);
        end();
    }

    int size() {
        return completeSize;
    }
}
