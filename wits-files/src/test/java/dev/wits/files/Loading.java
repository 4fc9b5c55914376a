package dev.wits.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.wits.domain.Domain;
import java.io.ByteArrayInputStream;
import java.util.List;

/** Loads domains from text, as the file d.yaml. */
final class Loading {
    private Loading() {}

    static DomainSource source(byte[] bytes) {
        return DomainFiles.from(path -> new ByteArrayInputStream(bytes), "d.yaml");
    }

    static DomainSource source(String yaml) {
        return source(yaml.getBytes(UTF_8));
    }

    static Domain load(String yaml) {
        return source(yaml).load();
    }

    static List<String> problems(String yaml) {
        return problems(source(yaml));
    }

    static List<String> problems(DomainSource source) {
        return assertThrows(LoadException.class, source::load).problems().stream()
                .map(Problem::toString)
                .toList();
    }

    /** Returns everything that a domain says, so that two can be compared. */
    static String describe(Domain domain) {
        StringBuilder text = new StringBuilder(domain.start().toString());
        domain.facts().forEach(fact -> text.append(List.of(fact.kind(), fact.min(), fact.max())));
        domain.costModels().forEach(model -> text.append(List.of(model, model.cases(), model.minimumFor(7))));
        domain.actions()
                .forEach(action -> text.append(List.of(
                        action,
                        action.cost(),
                        action.costModel(),
                        action.preconditions(),
                        action.effects(),
                        action.behaviour(),
                        action.arguments())));
        domain.goals()
                .forEach(goal -> text.append(List.of(
                        goal,
                        goal.wants(),
                        goal.changes(),
                        goal.action(),
                        goal.when(),
                        goal.priority(),
                        goal.commitment())));
        return text.toString();
    }
}
