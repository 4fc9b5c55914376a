package dev.wits.files;

import dev.wits.domain.Domain;
import dev.wits.names.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the declaration of a flag, a counter or a choice. */
final class FactReader {
    private final Domain.Builder domain;
    private final ProblemCollector problems;
    private final ValueReader values;

    FactReader(Domain.Builder domain, ProblemCollector problems) {
        this.domain = domain;
        this.problems = problems;
        this.values = new ValueReader(problems);
    }

    /** Declares the fact, or notes why it cannot be declared. */
    void read(YamlNode.Scalar name, YamlNode body) {
        if (body instanceof YamlNode.Mapping mapping) {
            if (mapping.has("one_of")) choice(name, mapping);
            else counter(name, mapping);
        } else if (body instanceof YamlNode.Scalar scalar && scalar.asFlag().isPresent()) {
            problems.check(
                    name.position(),
                    () -> domain.flag(name.text(), scalar.asFlag().get()));
        } else {
            values.mismatch(body, "fact '" + name.text() + "'", "true, false, {max: 10} or {one_of: [a, b]}");
        }
    }

    private void counter(YamlNode.Scalar name, YamlNode body) {
        int before = problems.count();
        String of = " of '" + name.text() + "'";
        MappingFields fields =
                values.fields(body, "fact '" + name.text() + "'", "min", "max", "start", "clamp", "one_of");
        int min = fields.get("min")
                .flatMap(node -> values.whole(node, "the min" + of))
                .orElse(0);
        Optional<Integer> max = fields.require("max").flatMap(node -> values.whole(node, "the max" + of));
        int start = fields.get("start")
                .flatMap(node -> values.whole(node, "the start" + of))
                .orElse(min);
        boolean clamps = fields.get("clamp")
                .flatMap(node -> values.flag(node, "the clamp" + of))
                .orElse(false);
        if (max.isEmpty() || problems.count() > before) return;
        int top = max.get();
        YamlNode culprit = name;
        if (min > top) culprit = fields.get("max").orElse(name);
        else if (start < min || start > top) culprit = fields.get("start").orElse(name);
        problems.attempt(
                culprit.position(),
                () -> clamps
                        ? domain.gauge(name.text(), min, top, start)
                        : domain.counter(name.text(), min, top, start));
    }

    private void choice(YamlNode.Scalar name, YamlNode body) {
        int before = problems.count();
        String of = " of '" + name.text() + "'";
        MappingFields fields = values.fields(body, "choice '" + name.text() + "'", "one_of", "start");
        List<String> names = new ArrayList<>();
        for (YamlNode item : values.list(fields.orEmpty("one_of"), "the values" + of)) {
            values.text(item, "a value" + of)
                    .flatMap(text -> problems.attempt(item.position(), () -> Names.word("a value", text)))
                    .ifPresent(names::add);
        }
        Optional<String> start = fields.get("start").flatMap(node -> values.text(node, "the start" + of));
        if (problems.count() > before) return;
        boolean startIsWrong = start.isPresent() && !names.contains(Names.normalise(start.get()));
        YamlNode culprit = startIsWrong ? fields.orEmpty("start") : name;
        problems.attempt(
                culprit.position(),
                () -> domain.choice(name.text(), names, start.orElse(names.isEmpty() ? "" : names.get(0))));
    }
}
