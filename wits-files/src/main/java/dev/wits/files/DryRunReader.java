package dev.wits.files;

import dev.wits.blackboard.Key;
import dev.wits.files.syntax.Messages;
import dev.wits.files.syntax.Numbers;
import dev.wits.time.nanos.Durations;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads a {@code dry_run}, after the tree whose names it scripts. */
final class DryRunReader {
    private final TreeReadContext context;
    private final ValueReader values;
    private final DryRunScripts used;

    /** A broken node's names are unknown, so a script for one is no further problem. */
    private final boolean treeIsWhole;

    DryRunReader(TreeReadContext context, DryRunScripts used) {
        this.context = context;
        this.values = context.values;
        this.used = used;
        treeIsWhole = context.problems.count() == 0;
    }

    DryRunScenario read(YamlNode node) {
        MappingFields fields = values.fields(
                node,
                "'dry_run'",
                "tick",
                "until",
                "blackboard",
                "checks",
                "scores",
                "seed",
                "actions",
                "services",
                "events");
        double until = fields.require("until")
                .flatMap(value -> context.seconds(value, "'until'"))
                .orElse(0.0);
        return new DryRunScenario(
                node.position(),
                fields.require("tick").flatMap(value -> tick(value, until)).orElse(1.0),
                Durations.toNanos(until),
                fields.get("seed").flatMap(this::seed).orElse(0L),
                board(fields.orEmpty("blackboard")),
                checks(fields.orEmpty("checks")),
                scores(fields.orEmpty("scores")),
                scripts(fields.orEmpty("actions"), "action", used.actions, "takes", "result", "effects", "on_abort"),
                scripts(fields.orEmpty("services"), "service", used.services, "effects"),
                values.list(fields.orEmpty("events"), "'events'").stream()
                        .map(this::event)
                        .sorted(Comparator.comparingLong(DryRunScenario.Event::atNanos))
                        .toList());
    }

    private Optional<Double> tick(YamlNode value, double until) {
        return context.seconds(value, "'tick'")
                .filter(tick -> context.problems.check(value.position(), () -> {
                    if (Durations.toNanos(tick) == 0)
                        throw new IllegalArgumentException("'tick' must be above 0: a nanosecond at least");
                    if (until / tick > DryRun.MAX_TICKS || Durations.toNanos(until) > Durations.MAX_NANOS / 2) {
                        throw new IllegalArgumentException("a dry run has at most " + DryRun.MAX_TICKS
                                + " ticks and 70 years; lower 'until' or raise 'tick'");
                    }
                }));
    }

    private Optional<Long> seed(YamlNode value) {
        return values.text(value, "'seed'")
                .flatMap(text -> context.problems.attempt(value.position(), () -> {
                    try {
                        return Long.parseLong(text.strip());
                    } catch (NumberFormatException notPlain) {
                        return (long) Numbers.whole(text.strip(), "'seed'");
                    }
                }));
    }

    private Map<Key<?>, Object> board(YamlNode node) {
        Map<Key<?>, Object> board = new LinkedHashMap<>();
        for (YamlNode.Entry entry : values.entries(node, "'blackboard'")) {
            context.key(entry.key(), "a key")
                    .filter(key -> !entry.value().isEmpty())
                    .ifPresent(key -> {
                        String what = "the value of " + key.kind() + " '" + key + "'";
                        Optional<?> value =
                                switch (key.kind()) {
                                    case FLAG -> values.flag(entry.value(), what);
                                    case NUMBER -> values.number(entry.value(), what);
                                    case OBJECT -> text(entry.value(), what);
                                };
                        value.ifPresent(given -> board.put(key, given));
                    });
        }
        return board;
    }

    private Optional<Object> text(YamlNode node, String what) {
        Optional<Object> value = values.scalar(node, what);
        if (value.isEmpty() || value.get() instanceof String) return value;
        values.mismatch(node, what, "text, in quotes if it looks like a number or a flag");
        return Optional.empty();
    }

    private Map<String, Boolean> checks(YamlNode node) {
        Map<String, Boolean> checks = new HashMap<>();
        for (YamlNode.Entry entry : values.entries(node, "'checks'")) {
            Optional<Boolean> value =
                    values.flag(entry.value(), "check '" + entry.key().text() + "'");
            usedName(entry.key(), "check", used.checks).ifPresent(name -> checks.put(name, value.orElse(false)));
        }
        return checks;
    }

    private Map<String, Double> scores(YamlNode node) {
        Map<String, Double> scores = new HashMap<>();
        for (YamlNode.Entry entry : values.entries(node, "'scores'")) {
            Optional<Double> value =
                    values.number(entry.value(), "score '" + entry.key().text() + "'");
            usedName(entry.key(), "score", used.scores).ifPresent(name -> scores.put(name, value.orElse(0.0)));
        }
        return scores;
    }

    private Map<String, List<DryRunScenario.Script>> scripts(
            YamlNode node, String what, Set<String> names, String... fields) {
        Map<String, List<DryRunScenario.Script>> scripts = new HashMap<>();
        for (YamlNode.Entry entry : values.entries(node, "'" + what + "s'")) {
            if (entry.value() instanceof YamlNode.Sequence) context.requireSome(entry, "script");
            List<DryRunScenario.Script> list = values.oneOrList(entry.value()).stream()
                    .map(item -> script(
                            values.fields(item, "the script of " + entry.key().text(), fields)))
                    .toList();
            usedName(entry.key(), what, names).ifPresent(name -> scripts.put(name, list));
        }
        return scripts;
    }

    private DryRunScenario.Script script(MappingFields fields) {
        return new DryRunScenario.Script(
                fields.get("takes")
                        .flatMap(value -> context.secondsOrForever(value, "'takes'"))
                        .orElse(Double.POSITIVE_INFINITY),
                context.word(fields, "result", "success", "failure").equals("success"),
                context.effects(fields.orEmpty("effects")),
                context.effects(fields.orEmpty("on_abort")));
    }

    private DryRunScenario.Event event(YamlNode node) {
        MappingFields fields = values.fields(node, "an event", "at", "effects", "checks", "scores", "signal");
        return new DryRunScenario.Event(
                Durations.toNanos(fields.require("at")
                        .flatMap(value -> context.seconds(value, "'at'"))
                        .orElse(0.0)),
                context.effects(fields.orEmpty("effects")),
                checks(fields.orEmpty("checks")),
                scores(fields.orEmpty("scores")),
                fields.get("signal").flatMap(value -> usedName(value, "check", used.checks)));
    }

    private Optional<String> usedName(YamlNode node, String what, Set<String> names) {
        Optional<String> name = context.name(node, "the " + what);
        if (treeIsWhole && name.isPresent() && !names.contains(name.get())) {
            context.problems.add(
                    node.position(),
                    "the tree has no " + what + " '" + name.get() + "'"
                            + Messages.hint(name.get(), List.copyOf(names)));
        }
        return name;
    }
}
