package sangeo;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Loads a program once for all its runs, which is many times quicker. Its static initialiser is
 * made an ordinary method, and is called before each run, after the static fields are zeroed.
 */
final class ReusedProgram extends Program {
    private static final String INITIALISER = "<clinit>";
    /** As long as the other name, so that nothing in the class file moves. */
    private static final String RENAMED = "sg$setUp";
    private static final int POOL_AT = 10;
    /** The size of a constant by its tag. A text also has its bytes. */
    private static final int[] CONSTANT_SIZES = {
        0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
    private static final int INTERFACE_SYNTHETIC_OR_ENUM = 0x0200 | 0x1000 | 0x4000;

    private final Method main;
    private final List<Field> fields = new ArrayList<>();
    private Method initialiser;

    private ReusedProgram(Map<String, ByteArrayOutputStream> classes, List<String> ordinary)
            throws ReflectiveOperationException {
        super(classes);
        main = super.load();
        ClassLoader loader = main.getDeclaringClass().getClassLoader();
        for (String name : ordinary) {
            for (Field field : loader.loadClass(name).getDeclaredFields()) {
                int modifiers = field.getModifiers();
                if (Modifier.isStatic(modifiers) && !Modifier.isFinal(modifiers)) {
                    field.setAccessible(true);
                    fields.add(field);
                }
            }
        }
        for (Method method : main.getDeclaringClass().getDeclaredMethods()) {
            if (method.getName().equals(RENAMED)) {
                method.setAccessible(true);
                initialiser = method;
            }
        }
    }

    /** The same program if another class than the main one has an initialiser: its time matters. */
    static Program of(Program program) throws ReflectiveOperationException {
        String mainClass = program.load().getDeclaringClass().getName();
        List<String> ordinary = new ArrayList<>();
        for (Map.Entry<String, ByteArrayOutputStream> each : program.classes.entrySet()) {
            ByteBuffer file = ByteBuffer.wrap(each.getValue().toByteArray());
            if ((file.getChar(endOfPool(file)) & INTERFACE_SYNTHETIC_OR_ENUM) != 0) {
                continue;
            }
            if (findInitialiser(file) >= 0 && !each.getKey().equals(mainClass)) {
                return program;
            }
            ordinary.add(each.getKey());
        }
        makeRepeatable(program.classes.get(mainClass));
        return new ReusedProgram(program.classes, ordinary);
    }

    @Override
    Method load() {
        return main;
    }

    @Override
    void prepare() throws ReflectiveOperationException {
        for (Field field : fields) {
            field.set(null, Array.get(Array.newInstance(field.getType(), 1), 0));
        }
        if (initialiser != null) {
            initialiser.invoke(null);
        }
    }

    private static int findInitialiser(ByteBuffer file) {
        return new String(file.array(), StandardCharsets.ISO_8859_1).indexOf(INITIALISER);
    }

    private static int endOfPool(ByteBuffer file) {
        int at = POOL_AT;
        for (int left = file.getChar(POOL_AT - 2) - 1; left > 0;) {
            int tag = file.get(at);
            at += CONSTANT_SIZES[tag] + (tag == 1 ? file.getChar(at + 1) : 0);
            left -= CONSTANT_SIZES[tag] == 9 ? 2 : 1;
        }
        return at;
    }

    /** Only a real initialiser may set a final field. */
    private static void makeRepeatable(ByteArrayOutputStream bytes) {
        ByteBuffer file = ByteBuffer.wrap(bytes.toByteArray());
        if (findInitialiser(file) >= 0) {
            file.position(findInitialiser(file)).put(RENAMED.getBytes(StandardCharsets.US_ASCII));
        }
        int interfaces = endOfPool(file) + 6;
        file.position(interfaces + 2 + 2 * file.getChar(interfaces));
        for (int fieldsLeft = file.getChar(); fieldsLeft > 0; fieldsLeft--) {
            int field = file.position();
            file.putChar(field, (char) (file.getChar(field) & ~Modifier.FINAL)).position(field + 6);
            for (int attributesLeft = file.getChar(); attributesLeft > 0; attributesLeft--) {
                file.position(file.position() + 6 + file.getInt(file.position() + 2));
            }
        }
        bytes.reset();
        bytes.writeBytes(file.array());
    }
}
