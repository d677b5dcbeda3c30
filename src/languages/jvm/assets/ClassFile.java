package sangeo;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Sends a class's calls of a method to a static one of ours. No instruction moves. */
public final class ClassFile {
    private static final int COUNT_AT = 8;
    private static final int TEXT = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int METHOD = 10;
    private static final int NAME_AND_TYPE = 12;
    /** What follows each tag, in bytes; a text has its own bytes after that. */
    private static final int[] SIZES = {
        0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final byte INVOKE_VIRTUAL = (byte) 0xB6;
    private static final byte INVOKE_STATIC = (byte) 0xB8;

    private final ByteBuffer file;
    /** Where each constant starts; 0 for one that is unusable or has been redirected. */
    private final int[] starts;
    private final ByteArrayOutputStream addedBytes = new ByteArrayOutputStream();
    private final DataOutputStream added = new DataOutputStream(addedBytes);
    private int poolEnd = COUNT_AT + 2;

    public ClassFile(byte[] bytes) {
        file = ByteBuffer.wrap(bytes.clone());
        starts = new int[file.getChar(COUNT_AT)];
        for (int i = 1; i < starts.length; i++) {
            int tag = file.get(poolEnd);
            starts[i] = poolEnd;
            poolEnd += 1 + SIZES[tag] + (tag == TEXT ? file.getChar(poolEnd + 1) : 0);
            i += tag == LONG || tag == DOUBLE ? 1 : 0;
        }
    }

    /** The target has a method of the same name and type. */
    public void redirectStatic(Class<?> owner, String name, Class<?> target) throws IOException {
        for (int index; (index = findMethod(owner, name)) > 0;) {
            setOwner(index, target);
        }
    }

    /** The target's method takes the receiver first. */
    public void redirectVirtual(Class<?> owner, String name, Class<?> target, String targetName)
            throws IOException {
        for (int index; (index = findMethod(owner, name)) > 0;) {
            int member = starts[index] + 3;
            String type = textAt(starts[file.getChar(member)] + 3);
            int newName = addText(targetName);
            int newType = addText("(L".concat(internalName(owner)).concat(";")
                    .concat(type.substring(1)));
            file.putChar(member, addConstant(NAME_AND_TYPE));
            added.writeShort(newName);
            added.writeShort(newType);
            setOwner(index, target);
            makeCallsStatic(index);
        }
    }

    public byte[] toBytes() {
        return ByteBuffer.allocate(file.capacity() + addedBytes.size())
                .put(file.array(), 0, poolEnd)
                .put(addedBytes.toByteArray())
                .put(file.array(), poolEnd, file.capacity() - poolEnd)
                .array();
    }

    private static String internalName(Class<?> type) {
        return type.getName().replace('.', '/');
    }

    /** The text whose index stands at a place. */
    private String textAt(int place) {
        int text = starts[file.getChar(place)];
        return new String(file.array(), text + 3, file.getChar(text + 1), StandardCharsets.UTF_8);
    }

    /** The name of the class, or of the member, whose index stands at a place. */
    private String nameAt(int place) {
        return textAt(starts[file.getChar(place)] + 1);
    }

    private int findMethod(Class<?> owner, String name) {
        for (int i = 1; i < starts.length; i++) {
            int start = starts[i];
            if (start > 0 && file.get(start) == METHOD && nameAt(start + 3).equals(name)
                    && nameAt(start + 1).equals(internalName(owner))) {
                return i;
            }
        }
        return 0;
    }

    /** Returns its index. The caller writes what follows the tag. */
    private char addConstant(int tag) throws IOException {
        char index = file.getChar(COUNT_AT);
        file.putChar(COUNT_AT, (char) (index + 1));
        added.writeByte(tag);
        return index;
    }

    private int addText(String text) throws IOException {
        int index = addConstant(TEXT);
        added.writeUTF(text);
        return index;
    }

    private void setOwner(int method, Class<?> owner) throws IOException {
        int name = addText(internalName(owner));
        file.putChar(starts[method] + 1, addConstant(CLASS));
        added.writeShort(name);
        starts[method] = 0;
    }

    /** Goes through the attributes of the fields, and then of the methods. */
    private void makeCallsStatic(int method) {
        int at = poolEnd + 8 + 2 * file.getChar(poolEnd + 6);
        for (int table = 0; table < 2; table++) {
            int members = file.getChar(at);
            for (at += 2; members > 0; members--) {
                int attributes = file.getChar(at + 6);
                for (at += 8; attributes > 0; attributes--, at += 6 + file.getInt(at + 2)) {
                    if (textAt(at).equals("Code")) {
                        makeCallsStatic(method, at + 14, file.getInt(at + 10));
                    }
                }
            }
        }
    }

    /** Matches three bytes without decoding instructions, as operands all but never spell them. */
    private void makeCallsStatic(int method, int code, int size) {
        for (int at = code; at + 2 < code + size; at++) {
            if (file.get(at) == INVOKE_VIRTUAL && file.getChar(at + 1) == method) {
                file.put(at, INVOKE_STATIC);
            }
        }
    }
}
