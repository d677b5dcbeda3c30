package sangeo;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The fields that a tool is sent, as locate/tool.h describes them. */
final class Request {
    static final class Field {
        final String name;
        final byte[] bytes;

        Field(String name, byte[] bytes) {
            this.name = name;
            this.bytes = bytes;
        }

        String text() {
            return new String(bytes, StandardCharsets.UTF_8);
        }

        long number() {
            return Long.parseLong(text());
        }
    }

    final List<Field> fields = new ArrayList<>();

    Request(InputStream stream) throws IOException {
        byte[] all = stream.readAllBytes();
        String text = new String(all, StandardCharsets.ISO_8859_1);
        for (int at = 0; at < all.length;) {
            int space = text.indexOf(' ', at);
            int start = text.indexOf('\n', space) + 1;
            int end = start + Integer.parseInt(text.substring(space + 1, start - 1));
            fields.add(new Field(text.substring(at, space), Arrays.copyOfRange(all, start, end)));
            at = end + 1;
        }
    }

    List<Field> all(String name) {
        List<Field> found = new ArrayList<>(fields);
        found.removeIf(field -> !field.name.equals(name));
        return found;
    }

    Field first(String name) {
        return all(name).get(0);
    }
}
