package gridlab;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;

/** Writes a program's values for the {@link Recorder}, and runs none of the program's code. */
final class Values {
    private static final int MOST_ITEMS = 200, MOST_INNER_ITEMS = 40, MOST_CHARACTERS = 200;
    private static final int MOST_LEAVES = 1700, MOST_DEPTH = 12;

    /** About how many characters it has written. */
    long work;

    private final StringBuilder text = new StringBuilder();
    private final List<Object> path = new ArrayList<>();
    /** The texts of this step, since many calls may have the same board. */
    private final Map<Object, String> known = new IdentityHashMap<>();
    private int leaves;

    void forget() {
        if (!known.isEmpty()) known.clear();
    }

    String text(Object value) {
        if (value instanceof Integer || value instanceof Boolean) return value.toString();
        String written = known.get(value);
        if (written != null) return written;
        text.setLength(0);
        path.clear();
        leaves = MOST_LEAVES;
        try {
            write(value, MOST_ITEMS);
            written = text.toString();
        } catch (RuntimeException changedUnderIt) {
            written = "...";
        }
        work += written.length();
        known.put(value, written);
        return written;
    }

    static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException | LinkageError unreadable) {
            return Recorder.KEPT;
        }
    }

    private static boolean isOwn(Class<?> type) {
        return type != null && type.getClassLoader() instanceof Program.Loader;
    }

    private void write(Object value, int most) {
        leaves--;
        boolean isLibrarys = value != null && !isOwn(value.getClass());
        if (value instanceof Enum) {
            text.append(((Enum<?>) value).name());
        } else if (value == null || isLibrarys && (value instanceof Number || value instanceof Boolean)) {
            String written = String.valueOf(value);
            text.append(written, 0, Math.min(written.length(), MOST_CHARACTERS));
        } else if (value instanceof Character) {
            quote(value.toString(), '\'');
        } else if (isLibrarys && value instanceof CharSequence) {
            quote((CharSequence) value, '"');
        } else if (leaves < 0 || path.size() == MOST_DEPTH || path.stream().anyMatch(outer -> outer == value)) {
            text.append("...");
        } else {
            path.add(value);
            writeParts(value, isLibrarys, most);
            path.remove(path.size() - 1);
        }
    }

    private void writeParts(Object value, boolean isLibrarys, int most) {
        if (value.getClass().isArray()) {
            each("[]", Array.getLength(value), most, index -> write(Array.get(value, index), MOST_INNER_ITEMS));
        } else if (!isLibrarys) {
            writeFields(value, most);
        } else if (value instanceof Collection) {
            Iterator<?> items = ((Collection<?>) value).iterator();
            each(value instanceof Set ? "{}" : "[]", ((Collection<?>) value).size(), most, index -> write(items.next(), MOST_INNER_ITEMS));
        } else if (value instanceof Map) {
            Iterator<? extends Map.Entry<?, ?>> entries = ((Map<?, ?>) value).entrySet().iterator();
            each("{}", ((Map<?, ?>) value).size(), most, index -> writeEntry(entries.next(), "="));
        } else if (value instanceof Map.Entry) {
            each("()", 1, 1, index -> writeEntry((Map.Entry<?, ?>) value, ", "));
        } else if (value instanceof Optional) {
            text.append("Optional");
            each("[]", ((Optional<?>) value).isPresent() ? 1 : 0, 1, index -> write(((Optional<?>) value).get(), most));
        } else {
            text.append('<').append(value.getClass().getSimpleName()).append('>');
        }
    }

    private void writeEntry(Map.Entry<?, ?> entry, String between) {
        write(entry.getKey(), MOST_INNER_ITEMS);
        text.append(between);
        write(entry.getValue(), MOST_INNER_ITEMS);
    }

    private void writeFields(Object object, int most) {
        if (object.getClass().isSynthetic()) {
            text.append("<lambda>");
            return;
        }
        List<Field> fields = new ArrayList<>();
        for (Class<?> type = object.getClass(); isOwn(type); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) fields.add(field);
            }
        }
        String name = object.getClass().getSimpleName();
        text.append(name.isEmpty() ? "Object" : name).append(' ');
        each("{}", fields.size(), MOST_INNER_ITEMS, index -> {
            Field field = fields.get(index);
            field.setAccessible(true);
            text.append(field.getName()).append(": ");
            write(read(field, object), most);
        });
    }

    private void each(String brackets, int length, int most, IntConsumer writeOne) {
        text.append(brackets.charAt(0));
        int shown = 0;
        for (; shown < Math.min(length, most) && (shown == 0 || leaves > 0); shown++) {
            if (shown > 0) text.append(", ");
            writeOne.accept(shown);
        }
        if (shown < length) text.append(", ...+").append(length - shown);
        text.append(brackets.charAt(1));
    }

    private void quote(CharSequence characters, char quote) {
        int shown = Math.min(characters.length(), MOST_CHARACTERS);
        leaves -= shown / 8;
        text.append(quote);
        for (int at = 0; at < shown; at++) {
            char character = characters.charAt(at);
            int special = "\n\t\r\0".indexOf(character);
            if (special >= 0) text.append('\\').append("ntr0".charAt(special));
            else if (character < ' ') text.append(String.format("\\u%04x", (int) character));
            else text.append(character == quote || character == '\\' ? "\\" : "").append(character);
        }
        text.append(quote).append(shown < characters.length() ? "..." : "");
    }
}
