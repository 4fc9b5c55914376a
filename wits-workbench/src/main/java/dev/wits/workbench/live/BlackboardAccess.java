package dev.wits.workbench.live;

import dev.wits.blackboard.Blackboard;
import dev.wits.blackboard.Key;
import dev.wits.workbench.server.HttpException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Copies and edits a character's blackboard. For the game thread. */
final class BlackboardAccess {
    /** What the page may write. An object of the game's can only be unset. */
    enum KeyEditor {
        FLAG,
        NUMBER,
        TEXT,
        CHOICE,
        OBJECT
    }

    record KeyView(
            String name,
            KeyEditor editor,
            @Nullable String value,
            List<String> choices,
            boolean shared,
            double secondsLeft) {}

    /** A key need not declare its class, so its last value tells what the game expects to find there. */
    private final Map<Key<?>, Class<?>> lastTypes = new HashMap<>();

    List<KeyView> capture(Blackboard own) {
        List<KeyView> keys = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Blackboard board = own; board != null; board = board.parent().orElse(null)) {
            for (Key<?> key : board.keys().list()) {
                if (!seen.add(key.name())) continue;
                Object value = board.value(key);
                if (value != null)
                    lastTypes.put(key, value instanceof Enum<?> e ? e.getDeclaringClass() : value.getClass());
                String text = value == null ? null : value instanceof String whole ? whole : DisplayText.exact(value);
                keys.add(new KeyView(
                        key.name(),
                        editor(key),
                        text,
                        DisplayText.all(choices(key)),
                        !board.equals(own),
                        board.secondsLeft(key)));
            }
        }
        return keys;
    }

    /** Null unsets. */
    void write(Blackboard board, String name, @Nullable String text) {
        Key<?> key = board.find(name).orElseThrow(() -> new HttpException(404, "There is no key '" + name + "'."));
        board.setValue(key, text == null ? null : parse(key, text));
    }

    private Object parse(Key<?> key, String text) {
        return switch (editor(key)) {
            case FLAG -> among(List.of(true, false), key, text);
            case CHOICE -> among(choices(key), key, text);
            case TEXT -> text;
            case NUMBER -> {
                if (text.strip().matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?")) yield Double.parseDouble(text);
                throw new HttpException(400, "'" + key + "' holds a number, such as 2.5, not '" + text + "'.");
            }
            case OBJECT ->
                throw new HttpException(
                        400, "'" + key + "' may hold an object of the game's, so it can only be unset.");
        };
    }

    private static Object among(List<?> choices, Key<?> key, String text) {
        int index = DisplayText.all(choices).indexOf(text);
        if (index < 0) throw new HttpException(400, "'" + key + "' holds one of " + choices + ", not '" + text + "'.");
        return choices.get(index);
    }

    private KeyEditor editor(Key<?> key) {
        if (key.kind() == Key.Kind.FLAG) return KeyEditor.FLAG;
        if (key.kind() == Key.Kind.NUMBER) return KeyEditor.NUMBER;
        Class<?> type = typeOf(key);
        return type == String.class ? KeyEditor.TEXT : type.isEnum() ? KeyEditor.CHOICE : KeyEditor.OBJECT;
    }

    private Class<?> typeOf(Key<?> key) {
        return lastTypes.getOrDefault(key, key.type());
    }

    private List<?> choices(Key<?> key) {
        Object[] constants = typeOf(key).getEnumConstants();
        return constants == null ? List.of() : Arrays.asList(constants);
    }
}
