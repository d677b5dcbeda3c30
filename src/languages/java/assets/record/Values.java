package sangeo;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/** Gives values their text in a record, and objects their numbers. It runs no learner's code. */
final class Values {
    private static final int MAX_ITEMS = 4096;
    private static final int MAX_TEXT = 256;
    /** Comparing this many bytes counts against the budget as writing one does. */
    private static final int COMPARED_A_BYTE = 4;
    private static final String HEX_DIGITS = "0123456789ABCDEF";

    private static final class Known {
        final Object object;
        final int number;
        /** As last written, or null after a write of one item. */
        String contents;

        Known(Object object, int number) {
            this.object = object;
            this.number = number;
        }
    }

    private final Events events;
    private final Map<Object, Known> known = new IdentityHashMap<>();
    private final List<Known> containers = new ArrayList<>();
    /** A queue in place of recursion, since a chain of objects may be long. */
    private final Queue<Known> unwritten = new ArrayDeque<>();
    private final Map<Class<?>, List<Field>> fields = new HashMap<>();
    private long comparedBytes;

    Values(Events events) {
        this.events = events;
    }

    /** Whether a change to it may be a change to another object, as with an iterator or subList. */
    static boolean isView(Object object) {
        boolean isPart = object instanceof Iterator || object instanceof Map.Entry
                || object instanceof Collection || object instanceof Map;
        return isPart && !Program.isLearners(object.getClass())
                && !Modifier.isPublic(object.getClass().getModifiers());
    }

    static String quote(byte[] bytes) {
        StringBuilder text = new StringBuilder("\"");
        for (byte item : bytes) {
            if (item >= '!' && item <= '~' && item != '%') {
                text.append((char) item);
            } else {
                text.append('%').append(HEX_DIGITS.charAt(item >> 4 & 15))
                        .append(HEX_DIGITS.charAt(item & 15));
            }
        }
        return text.toString();
    }

    static String nameOf(CharSequence name) {
        return quote(name).substring(1);
    }

    private static String quote(CharSequence text) {
        CharSequence start = text.subSequence(0, Math.min(text.length(), MAX_TEXT));
        return quote(start.toString().getBytes(StandardCharsets.UTF_8));
    }

    long unwrittenWork() {
        return comparedBytes / COMPARED_A_BYTE;
    }

    /** The objects that it refers to are written first, if they are new. */
    String textOf(Object value) {
        String text = tokenOf(value);
        writeNewObjects();
        return text;
    }

    void writeIfChanged(Object object) {
        Known entry = known.get(object);
        if (entry != null) {
            write(entry);
            writeNewObjects();
        }
    }

    void writeChangedContainers() {
        for (int i = containers.size() - 1; i >= 0; i--) {
            write(containers.get(i));
        }
        writeNewObjects();
    }

    void writeItem(Object array, int index) {
        Known entry = known.get(array);
        if (entry != null && index >= 0 && index < Math.min(Array.getLength(array), MAX_ITEMS)) {
            String text = textOf(Array.get(array, index));
            events.begin().append("! ").append(entry.number).append(' ').append(index).append(' ')
                    .append(text);
            events.end();
            entry.contents = null;
        }
    }

    private void writeNewObjects() {
        while (!unwritten.isEmpty()) {
            write(unwritten.remove());
        }
    }

    private void write(Known entry) {
        String contents = contentsOf(entry.object);
        if (contents.equals(entry.contents)) {
            comparedBytes += contents.length();
            return;
        }
        entry.contents = contents;
        events.begin().append("@ ").append(entry.number).append(' ').append(contents);
        events.end();
    }

    private String tokenOf(Object value) {
        if (value instanceof Double || value instanceof Float) {
            double number = ((Number) value).doubleValue();
            return number == (long) number ? Long.toString((long) number) : "n";
        }
        if (value instanceof Number && !Program.isLearners(value.getClass())) {
            return isMutable(value) ? "n" : Long.toString(((Number) value).longValue());
        }
        if (value instanceof Boolean) {
            return (Boolean) value ? "1" : "0";
        }
        if (value instanceof Character) {
            return Integer.toString((Character) value);
        }
        if (value instanceof Enum) {
            return Integer.toString(((Enum<?>) value).ordinal());
        }
        if (value instanceof String) {
            return quote((String) value);
        }
        return value != null && hasContents(value) ? "#".concat(numberOf(value)) : "n";
    }

    private static boolean isMutable(Object number) {
        return number.getClass().getPackageName().startsWith("java.util");
    }

    private static boolean hasContents(Object value) {
        Class<?> type = value.getClass();
        if (type.isArray() || Program.isLearners(type)) {
            return !type.isSynthetic();
        }
        // A view of something else would change without being touched.
        boolean standsAlone = !isView(value) || type.getName().contains("ImmutableCollections")
                || type.getName().equals("java.util.Arrays$ArrayList");
        return isPoint(value) || value instanceof StringBuilder || value instanceof BitSet
                || standsAlone && (value instanceof Collection || value instanceof Map);
    }

    /** Learners borrow it for a position. It goes by name, since a JDK may lack its module. */
    private static boolean isPoint(Object value) {
        return value.getClass().getName().equals("java.awt.Point");
    }

    private String numberOf(Object object) {
        Known entry = known.get(object);
        if (entry == null) {
            entry = new Known(object, known.size() + 1);
            unwritten.add(entry);
            known.put(object, entry);
            if (object.getClass().isArray() || isLibraryContainer(object)) {
                containers.add(entry);
            }
        }
        return Integer.toString(entry.number);
    }

    /** Also a learner's subclass of one, unless it has methods that reading it might call. */
    private static boolean isLibraryContainer(Object object) {
        if (!(object instanceof Collection || object instanceof Map)) {
            return false;
        }
        Class<?> type = object.getClass();
        while (Program.isLearners(type) && type.getDeclaredMethods().length == 0) {
            type = type.getSuperclass();
        }
        return !Program.isLearners(type);
    }

    private String contentsOf(Object object) {
        if (object instanceof StringBuilder) {
            return quote((StringBuilder) object);
        }
        if (object instanceof BitSet) {
            return join('{', itemsOf(((BitSet) object).stream().limit(MAX_ITEMS).toArray()), '}');
        }
        if (object.getClass().isArray()) {
            return join('[', itemsOf(object), ']');
        }
        if (!isLibraryContainer(object)) {
            return fieldsOf(object);
        }
        if (object instanceof Map) {
            return join('<', pairsOf((Map<?, ?>) object), '>');
        }
        return object instanceof Set ? join('{', (Set<?>) object, '}')
                : join('[', (Collection<?>) object, ']');
    }

    private static List<Object> itemsOf(Object array) {
        List<Object> items = new ArrayList<>();
        for (int i = 0, count = Math.min(Array.getLength(array), MAX_ITEMS); i < count; i++) {
            items.add(Array.get(array, i));
        }
        return items;
    }

    private static List<Object> pairsOf(Map<?, ?> map) {
        List<Object> items = new ArrayList<>();
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            if (items.size() == MAX_ITEMS) {
                break;
            }
            items.add(entry.getKey());
            items.add(entry.getValue());
        }
        return items;
    }

    private String join(char opening, Iterable<?> items, char closing) {
        StringBuilder text = new StringBuilder().append(opening);
        Iterator<?> rest = items.iterator();
        String last = null;
        int repeats = 0;
        for (int i = 0; i < MAX_ITEMS && rest.hasNext(); i++) {
            String token = tokenOf(rest.next());
            if (opening == '[' && token.equals(last)) {
                repeats++;
            } else {
                appendRepeats(text, repeats).append(' ').append(token);
                last = token;
                repeats = 0;
            }
        }
        return appendRepeats(text, repeats).append(' ').append(closing).toString();
    }

    private static StringBuilder appendRepeats(StringBuilder text, int repeats) {
        return repeats == 0 ? text : text.append(" *").append(repeats);
    }

    private String fieldsOf(Object object) {
        StringBuilder text = new StringBuilder("(");
        try {
            for (Field field : fields.computeIfAbsent(object.getClass(), Values::readableFields)) {
                text.append(' ').append(nameOf(field.getName())).append(' ')
                        .append(tokenOf(field.get(object)));
            }
        } catch (IllegalAccessException refusal) {
            return "n";
        }
        return text.append(" )").toString();
    }

    private static List<Field> readableFields(Class<?> type) {
        boolean inherits = Program.isLearners(type.getSuperclass());
        List<Field> found = inherits ? readableFields(type.getSuperclass()) : new ArrayList<>();
        for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()
                    && field.trySetAccessible()) {
                found.add(field);
            }
        }
        return found;
    }
}
