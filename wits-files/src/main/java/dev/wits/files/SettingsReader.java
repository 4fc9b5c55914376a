package dev.wits.files;

import dev.wits.blackboard.Key;
import dev.wits.files.tree.Settings;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Reads the {@link Settings} that a maker asks for, and notes their problems. */
final class SettingsReader extends Settings {
    /** Ends a maker whose problem is already reported. */
    private static final class AlreadyReported extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final MappingFields fields;
    private final TreeReadContext context;

    private SettingsReader(MappingFields fields, TreeReadContext context) {
        this.fields = fields;
        this.context = context;
    }

    /** Runs the game's maker, and notes whatever goes wrong. */
    static <T> Optional<T> make(
            MappingFields fields, TreeReadContext context, Position position, Function<Settings, ? extends T> maker) {
        try {
            return Optional.of(maker.apply(new SettingsReader(fields, context)));
        } catch (AlreadyReported reported) {
            return Optional.empty();
        } catch (LoadException tooMany) {
            throw tooMany;
        } catch (RuntimeException | LinkageError | AssertionError thrown) {
            boolean explained = thrown instanceof IllegalArgumentException && thrown.getMessage() != null;
            context.problems.add(
                    position, explained ? "" + thrown.getMessage() : "the game's code for this failed: " + thrown);
            return Optional.empty();
        }
    }

    @Override
    public boolean has(String field) {
        return fields.get(field).filter(node -> !node.isEmpty()).isPresent();
    }

    @Override
    public double number(String field) {
        return read(field, context.values::number);
    }

    @Override
    public List<Double> numbers(String field) {
        return read(field, (node, what) -> Optional.of(context.values.list(node, what))).stream()
                .map(item ->
                        context.values.number(item, "each of '" + field + "'").orElseThrow(AlreadyReported::new))
                .toList();
    }

    @Override
    public boolean flag(String field) {
        return read(field, context.values::flag);
    }

    @Override
    public String text(String field) {
        return read(field, context.values::text);
    }

    @Override
    public Key<?> key(String field) {
        return read(field, context::key);
    }

    private <T> T read(String field, BiFunction<YamlNode, String, Optional<T>> reader) {
        return fields.require(field)
                .flatMap(node -> reader.apply(node, "'" + field + "'"))
                .orElseThrow(AlreadyReported::new);
    }
}
