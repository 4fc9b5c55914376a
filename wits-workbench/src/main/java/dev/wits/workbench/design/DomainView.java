package dev.wits.workbench.design;

import dev.wits.domain.Action;
import dev.wits.domain.Cases;
import dev.wits.domain.Choice;
import dev.wits.domain.Condition;
import dev.wits.domain.CostModel;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import dev.wits.domain.Flag;
import dev.wits.domain.Goal;
import dev.wits.files.edit.Snapshot;
import dev.wits.planner.explain.Warning;
import dev.wits.planner.explain.Warnings;
import dev.wits.workbench.server.OneOf;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A domain, as Definitions and Preview list it.
 *
 * @param stamp for adding to the domain; absent if it has no files
 */
record DomainView(
        int version,
        @Nullable String stamp,
        List<FactView> facts,
        List<ActionView> actions,
        List<GoalView> goals,
        List<ModelView> models,
        List<WarningView> warnings,
        boolean warningsCutShort) {

    /** Where a part is written. What code adds has no place. */
    record Location(String file, int line, String stamp) {}

    /** A flag's clause has no operator, and its value is {@code true} or {@code false}. */
    record ClauseView(String fact, String operator, String value) {
        static ClauseView of(Condition condition) {
            Fact fact = condition.fact();
            String operator = fact instanceof Flag ? "" : condition.comparison().symbol();
            return new ClauseView(fact.name(), operator, fact.describe(condition.code()));
        }

        static ClauseView of(Effect effect) {
            Fact fact = effect.fact();
            if (!effect.adds())
                return new ClauseView(fact.name(), fact instanceof Flag ? "" : "=", fact.describe(effect.value()));
            return new ClauseView(
                    fact.name(), effect.value() < 0 ? "-=" : "+=", String.valueOf(Math.abs((long) effect.value())));
        }

        static List<ClauseView> all(List<Condition> conditions) {
            return conditions.stream().map(ClauseView::of).toList();
        }
    }

    record CaseView(List<ClauseView> when, double value) {
        static List<CaseView> all(Cases cases) {
            return cases.list().stream()
                    .map(each -> new CaseView(ClauseView.all(each.when()), each.value()))
                    .toList();
        }
    }

    record FactView(
            String name,
            @Nullable Location place,
            @OneOf({"flag", "counter", "choice"}) String kind,
            String start,
            int min,
            int max,
            boolean clamps,
            List<String> values) {}

    record ActionView(
            String name,
            @Nullable Location place,
            double cost,
            @Nullable String model,
            List<ClauseView> preconditions,
            List<ClauseView> effects,
            String behaviour,
            List<ArgumentView> arguments) {}

    record ArgumentView(String name, Object value) {}

    record GoalView(
            String name,
            @Nullable Location place,
            List<ClauseView> wants,
            @Nullable String action,
            @Nullable Double commitment,
            List<ClauseView> when,
            List<CaseView> priority) {}

    /** It has no cases if the game gives the costs. */
    record ModelView(
            String name, @Nullable Location place, @Nullable List<CaseView> cases) {}

    record WarningView(
            @OneOf({"actions", "goals", "facts", "models"}) String kind, String name, String sentence) {}

    static DomainView of(DomainVersion current) {
        Domain domain = current.domain();
        Snapshot files = current.files();
        Map<String, String> stamps = new HashMap<>();
        Function<Object, @Nullable Location> placeOf = part -> files == null
                ? null
                : files.loaded()
                        .positionOfPart(part)
                        .map(at -> new Location(
                                at.file(), at.line(), stamps.computeIfAbsent(at.file(), file -> files.stampAt(at))))
                        .orElse(null);
        Warnings warnings = current.explainer().warnings();
        return new DomainView(
                current.version(),
                files == null ? null : files.stampForAdding(),
                domain.facts().stream()
                        .map(fact -> view(fact, placeOf.apply(fact)))
                        .toList(),
                domain.actions().stream()
                        .map(action -> view(action, placeOf.apply(action)))
                        .toList(),
                domain.goals().stream()
                        .map(goal -> view(goal, placeOf.apply(goal)))
                        .toList(),
                domain.costModels().stream()
                        .map(model -> new ModelView(
                                model.name(),
                                placeOf.apply(model),
                                model.cases().map(CaseView::all).orElse(null)))
                        .toList(),
                warnings.list().stream().map(DomainView::view).toList(),
                warnings.cutShort());
    }

    private static FactView view(Fact fact, @Nullable Location place) {
        return new FactView(
                fact.name(),
                place,
                fact.kind(),
                fact.describe(fact.startCode()),
                fact.min(),
                fact.max(),
                fact instanceof Counter counter && counter.clamps(),
                fact instanceof Choice<?> choice ? choice.valueNames() : List.of());
    }

    private static ActionView view(Action action, @Nullable Location place) {
        return new ActionView(
                action.name(),
                place,
                action.cost(),
                action.costModel().map(CostModel::name).orElse(null),
                ClauseView.all(action.preconditions()),
                action.effects().stream().map(ClauseView::of).toList(),
                action.behaviour(),
                action.arguments().entrySet().stream()
                        .map(each -> new ArgumentView(each.getKey(), each.getValue()))
                        .toList());
    }

    private static GoalView view(Goal goal, @Nullable Location place) {
        return new GoalView(
                goal.name(),
                place,
                Stream.concat(
                                goal.wants().stream().map(ClauseView::of),
                                goal.changes().stream().map(ClauseView::of))
                        .toList(),
                goal.action().map(Action::name).orElse(null),
                goal.commitment().isPresent() ? goal.commitment().getAsDouble() : null,
                ClauseView.all(goal.when()),
                CaseView.all(goal.priority()));
    }

    private static WarningView view(Warning warning) {
        Object subject = warning.subject();
        String kind = subject instanceof Fact
                ? "facts"
                : subject instanceof Action ? "actions" : subject instanceof Goal ? "goals" : "models";
        return new WarningView(kind, subject.toString(), warning.sentence());
    }
}
