package dev.wits.workbench.design;

import static dev.wits.workbench.server.Request.given;

import dev.wits.files.edit.Edit;
import dev.wits.files.edit.Section;
import dev.wits.workbench.server.HttpException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An edit as the page sends it. {@code change} says which, and so which other fields it needs. */
record EditRequest(
        @Nullable String domain,
        @Nullable String stamp,
        @Nullable String change,
        @Nullable String name,
        @Nullable Double cost,
        @Nullable List<String> clauses,
        @Nullable List<CaseRequest> cases,
        @Nullable String model,
        @Nullable String behaviour,
        @Nullable List<DomainView.ArgumentView> arguments,
        boolean on,
        int min,
        int max,
        int start,
        boolean clamps,
        @Nullable List<String> values,
        @Nullable String first,
        @Nullable Map<String, String> renamed,
        @Nullable String kind,
        @Nullable String newName,
        @Nullable String action,
        @Nullable Double commitment) {

    record CaseRequest(
            @Nullable List<String> when, @Nullable Double value) {}

    Edit toEdit() {
        String subject = given(name, "name");
        return switch (given(change, "change")) {
            case "cost" -> Edit.cost(subject, given(cost, "cost"));
            case "preconditions" -> Edit.preconditions(subject, all(clauses, "clauses"));
            case "effects" -> Edit.effects(subject, all(clauses, "clauses"));
            case "behaviour" -> Edit.behaviour(subject, given(behaviour, "behaviour"), argumentMap());
            case "attachModel" -> Edit.attachCostModel(subject, given(model, "model"));
            case "detachModel" -> Edit.detachCostModel(subject);
            case "addModel" -> Edit.addCostModel(subject, given(model, "model"), caseList());
            case "model" -> Edit.costModel(subject, caseList());
            case "wants" -> Edit.wants(subject, all(clauses, "clauses"));
            case "when" -> Edit.when(subject, all(clauses, "clauses"));
            case "priority" -> Edit.priority(subject, caseList());
            case "addAction" -> Edit.addAction(subject);
            case "addGoal" -> Edit.addGoal(subject);
            case "addFlag" -> Edit.addFlag(subject, on);
            case "addCounter" -> Edit.addCounter(subject, min, max, start, clamps);
            case "addChoice" -> Edit.addChoice(subject, all(values, "values"));
            case "goalAction" -> Edit.goalAction(subject, action);
            case "commitment" -> Edit.commitment(subject, commitment);
            case "flag" -> Edit.flag(subject, on);
            case "counter" -> Edit.counter(subject, min, max, start, clamps);
            case "choice" ->
                Edit.choice(subject, all(values, "values"), given(first, "first"), given(renamed, "renamed"));
            case "rename" -> Edit.rename(section(), subject, given(newName, "newName"));
            case "delete" -> Edit.delete(section(), subject);
            default -> throw new HttpException(400, "There is no such change.");
        };
    }

    private Section section() {
        return switch (given(kind, "kind")) {
            case "facts" -> Section.FACTS;
            case "actions" -> Section.ACTIONS;
            case "goals" -> Section.GOALS;
            case "models" -> Section.COST_MODELS;
            default -> throw new HttpException(400, "There is no such kind of part.");
        };
    }

    private List<Edit.Case> caseList() {
        return all(cases, "cases").stream()
                .map(each -> new Edit.Case(all(each.when(), "when"), given(each.value(), "value")))
                .toList();
    }

    private Map<String, Object> argumentMap() {
        Map<String, Object> byName = new LinkedHashMap<>();
        for (DomainView.ArgumentView argument : all(arguments, "arguments")) {
            Object value = given(argument.value(), "value");
            if (value instanceof List || value instanceof Map)
                throw new HttpException(400, "An argument is one value.");
            if (byName.put(given(argument.name(), "name"), value) != null) {
                throw new HttpException(422, "Two arguments are named '" + argument.name() + "'.");
            }
        }
        return byName;
    }

    static <T> List<T> all(@Nullable List<T> items, String field) {
        return given(items, field).stream().map(item -> given(item, field)).toList();
    }
}
