package dev.wits.files.edit;

import static dev.wits.files.patch.YamlText.below;

import dev.wits.domain.Action;
import dev.wits.files.edit.PendingWrites.Place;
import dev.wits.files.patch.Shape;
import dev.wits.files.patch.Shape.Entry;
import dev.wits.files.patch.YamlText;
import dev.wits.files.syntax.ScalarText;
import dev.wits.names.Names;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Renames and deletes the parts of a domain, with the places in its files that name them. */
final class DomainUses {
    /** Finds some scalars of a part that is written at a path. */
    private interface Finder {
        Stream<List<String>> find(YamlText text, List<String> part);
    }

    private final PendingWrites writes;

    DomainUses(PendingWrites writes) {
        this.writes = writes;
    }

    void rename(Section section, String written, String typed) {
        Place place = writes.subject(section, written);
        String old = Names.normalise(written);
        if (old.equals(Names.normalise(typed))) return;
        String name = writes.newName(section, typed);
        UnaryOperator<String> wholeName = text -> Names.normalise(text).equals(old) ? name : text;
        switch (section) {
            case FACTS -> rewriteClauses(clause -> ClauseNames.subject(clause, old, name));
            case COST_MODELS -> rewrite(Section.ACTIONS, fields("cost_model"), wholeName);
            case ACTIONS -> {
                rewrite(Section.GOALS, fields("do"), wholeName);
                keepBehaviour(place, old, name);
            }
            case GOALS -> {}
        }
        writes.rename(section, place, name);
    }

    /** An action's behaviour is its name unless it says otherwise, and the game's code knows only the old one. */
    private void keepBehaviour(Place place, String old, String name) {
        String behaviour = writes.domain().action(old).behaviour();
        writes.patch(
                place, Shape.including(new Entry("behaviour", behaviour.equals(name) ? null : Shape.name(behaviour))));
    }

    /** A cost model leaves its actions. A fact or an action that is still named does not load, which refuses the edit. */
    void delete(Section section, String name) {
        Place place = writes.subject(section, name);
        if (section == Section.COST_MODELS) {
            for (Action action : writes.domain().actions()) {
                if (action.costModel()
                        .filter(model -> model.name().equals(Names.normalise(name)))
                        .isEmpty()) continue;
                writes.placeOf(Section.ACTIONS, action.name())
                        .ifPresent(user -> writes.patch(user, Shape.including(new Entry("cost_model", null))));
            }
        }
        writes.delete(place);
    }

    /** Gives some of a choice's values new names, in its declaration and in every clause. */
    void renameValues(String choice, Map<String, String> names) {
        Place place = writes.subject(Section.FACTS, choice);
        writes.edit(
                place.file(),
                text -> rewrite(
                        text,
                        fields("one_of", "start").find(text, place.path()),
                        value -> names.getOrDefault(value, value)));
        rewriteClauses(clause -> !ClauseNames.isAbout(clause, Names.normalise(choice))
                ? clause
                : names.entrySet().stream()
                        .map(value -> ClauseNames.operand(clause, value.getKey(), value.getValue()))
                        .filter(renamed -> !renamed.equals(clause))
                        .findFirst()
                        .orElse(clause));
    }

    private void rewriteClauses(UnaryOperator<String> change) {
        Finder cases =
                (text, list) -> text.itemsAt(list).stream().flatMap(item -> text.itemsAt(below(item, "when")).stream());
        rewrite(Section.ACTIONS, fields("preconditions", "effects"), change);
        rewrite(
                Section.GOALS,
                (text, goal) -> Stream.concat(
                        fields("wants", "when").find(text, goal), cases.find(text, below(goal, "priority"))),
                change);
        rewrite(Section.COST_MODELS, cases, change);
    }

    private static Finder fields(String... keys) {
        return (text, part) -> Stream.of(keys).flatMap(key -> text.itemsAt(below(part, key)).stream());
    }

    private void rewrite(Section section, Finder finder, UnaryOperator<String> change) {
        section.partsOf(writes.domain()).stream()
                .flatMap(part -> writes.placeOf(section, part.toString()).stream())
                .collect(Collectors.groupingBy(Place::file, LinkedHashMap::new, Collectors.toList()))
                .forEach((file, places) -> writes.edit(
                        file,
                        text -> rewrite(
                                text, places.stream().flatMap(place -> finder.find(text, place.path())), change)));
    }

    /** Changes those of some scalars that a function changes. */
    static void rewrite(YamlText text, Stream<List<String>> paths, UnaryOperator<String> change) {
        Map<List<String>, Shape.Scalar> changed = new HashMap<>();
        paths.forEach(path -> text.scalarAt(path).map(ScalarText::text).ifPresent(old -> {
            if (!change.apply(old).equals(old)) changed.put(path, Shape.name(change.apply(old)));
        }));
        if (!changed.isEmpty()) text.rewrite(changed);
    }
}
