package dev.wits.workbench;

import dev.wits.workbench.server.MaybeNotFinite;
import dev.wits.workbench.server.OneOf;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes TypeScript types for the JSON that Gson makes of some classes, and of all that they contain. A type has its
 * class's name without the ending {@code View}.
 */
final class TypeScriptWriter {
    private static final String HEADER = """
            // Generated from the Java records by PageTypesTest, which says how to update it. See the records for comments.
            // biome-ignore-all format: generated
            """;

    private final Map<String, Class<?>> classes = new TreeMap<>();
    private final Map<String, String> declarations = new TreeMap<>();

    private final String folder;

    private TypeScriptWriter(String folder) {
        this.folder = folder;
    }

    static String write(List<Class<?>> roots, String folder) {
        TypeScriptWriter writer = new TypeScriptWriter(folder);
        roots.forEach(writer::declare);
        return HEADER + "\n" + String.join("\n", writer.declarations.values());
    }

    /** Declares a class if it is new, and returns its name. */
    private String declare(Class<?> type) {
        String name = type.getSimpleName().replaceFirst("View$", "");
        if (!folder.equals("live") && type.getPackageName().endsWith(".live"))
            return "import(\"../live/types\")." + name;
        Class<?> earlier = classes.putIfAbsent(name, type);
        if (earlier == null) {
            declarations.put(name, declaration(name, type));
        } else if (earlier != type) {
            throw new IllegalArgumentException(earlier + " and " + type + " would both be " + name + "; rename one");
        }
        return name;
    }

    private String declaration(String name, Class<?> type) {
        if (type.isEnum()) {
            Stream<String> names = Stream.of(type.getEnumConstants()).map(constant -> ((Enum<?>) constant).name());
            return "export type " + name + " = " + literals(names) + ";\n";
        }
        if (type.isSealed()) {
            return Stream.of(type.getPermittedSubclasses())
                    .map(this::declare)
                    .sorted()
                    .collect(Collectors.joining(" | ", "export type " + name + " = ", ";\n"));
        }
        return Stream.of(type.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .map(this::property)
                .collect(Collectors.joining("", "export interface " + name + " {\n", "}\n"));
    }

    private String property(Field field) {
        AnnotatedType type = field.getAnnotatedType();
        return "  " + field.getName() + (mayBeMissing(type) ? "?: " : ": ") + typeOf(type) + ";\n";
    }

    private String typeOf(AnnotatedType use) {
        if (use instanceof AnnotatedParameterizedType generic
                && ((ParameterizedType) use.getType()).getRawType() == List.class) {
            AnnotatedType item = generic.getAnnotatedActualTypeArguments()[0];
            String items = typeOf(item) + (mayBeMissing(item) ? " | null" : "");
            return (items.contains("|") ? "(" + items + ")" : items) + "[]";
        }
        if (use instanceof AnnotatedParameterizedType generic
                && ((ParameterizedType) use.getType()).getRawType() == Map.class) {
            AnnotatedType value = generic.getAnnotatedActualTypeArguments()[1];
            return "Record<string, " + (value.getType() == Object.class ? "unknown" : typeOf(value)) + ">";
        }
        OneOf values = use.getAnnotation(OneOf.class);
        if (values != null) return literals(Stream.of(values.value()));
        String name = use.getType().getTypeName();
        return switch (name) {
            case "java.lang.String" -> "string";
            case "boolean", "java.lang.Boolean" -> "boolean";
            case "int", "long", "double", "java.lang.Integer", "java.lang.Long", "java.lang.Double" -> "number";
            case "java.lang.Object" -> "string | number | boolean";
            default -> {
                if (name.startsWith("dev.wits.") && use.getType() instanceof Class<?> type) yield declare(type);
                throw new IllegalArgumentException(name + " has no TypeScript type; add one here");
            }
        };
    }

    private static boolean mayBeMissing(AnnotatedType type) {
        return type.isAnnotationPresent(Nullable.class) || type.isAnnotationPresent(MaybeNotFinite.class);
    }

    private static String literals(Stream<String> values) {
        return values.map(value -> '"' + value + '"').collect(Collectors.joining(" | "));
    }
}
