package dev.wits.files.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** A domain as plain lists and maps, which a test changes by hand and writes in a random style. */
final class PlainDomain {
    static final List<String> NAMES = List.of(
            "Chop",
            "a: b",
            "#x",
            "../x",
            "true",
            "null",
            "1.5",
            "木を切る",
            "Café 🌲",
            "it's \"so\"",
            "- [x], {y}",
            "*a",
            "con",
            " edge ",
            "two\nlines",
            "back\\slash",
            "~",
            "? q",
            "x #y",
            "CHOP");
    private static final List<String> FLAGS = List.of("hungry", "échec", "has:axe", "true", "火");

    final Map<String, Object> facts = new LinkedHashMap<>();
    final Map<String, Map<String, Object>> actions = new LinkedHashMap<>();
    final Map<String, Object> models = new LinkedHashMap<>();
    final Map<String, Map<String, Object>> goals = new LinkedHashMap<>();
    private final Random random;

    PlainDomain(Random random) {
        this.random = random;
        FLAGS.forEach(flag -> facts.put(flag, random.nextBoolean()));
        facts.put("wood", Map.of("max", 9.0));
        facts.put("place", Map.of("one_of", List.of("camp", "wald")));
        for (int i = random.nextInt(3); i > 0; i--) models.put("model" + i, written(cases()));
        for (int i = random.nextInt(4); i > 0; i--) {
            Map<String, Object> action = new LinkedHashMap<>();
            if (random.nextBoolean()) action.put("cost", number());
            if (random.nextBoolean()) action.put("preconditions", conditions());
            if (random.nextBoolean()) action.put("effects", effects());
            if (random.nextBoolean()) action.put("with", arguments());
            if (random.nextBoolean() && !models.isEmpty()) action.put("cost_model", "model1");
            actions.put(pick(NAMES), action);
        }
        for (int i = random.nextInt(3); i > 0; i--) {
            Map<String, Object> goal = new LinkedHashMap<>(Map.of("wants", conditions()));
            if (random.nextBoolean()) goal.put("priority", random.nextBoolean() ? number() : written(cases()));
            goals.put(pick(NAMES), goal);
        }
    }

    Map<String, Object> whole() {
        Map<String, Object> whole = new LinkedHashMap<>(Map.of("facts", facts));
        if (!actions.isEmpty() || random.nextBoolean()) whole.put("actions", actions);
        if (!models.isEmpty() || random.nextBoolean()) whole.put("cost_models", models);
        if (!goals.isEmpty() || random.nextBoolean()) whole.put("goals", goals);
        return whole;
    }

    <T> T pick(Collection<T> among) {
        return List.copyOf(among).get(random.nextInt(among.size()));
    }

    double number() {
        return pick(List.of(0.0, 1.0, 0.2, 35.0, 1e-7, 3e25));
    }

    List<String> conditions() {
        return clauses(List.of("wood >= 2", "wood < 7"), List.of("place == camp", "place != wald"));
    }

    List<String> effects() {
        return clauses(List.of("wood += 2", "wood -= 1", "wood = 0"), List.of("place = wald"));
    }

    private List<String> clauses(List<String> onWood, List<String> onPlace) {
        List<String> all = new ArrayList<>(List.of(pick(onWood), pick(onPlace)));
        FLAGS.forEach(flag -> all.add(random.nextBoolean() ? flag : "not " + flag));
        Collections.shuffle(all, random);
        return all.subList(0, random.nextInt(5));
    }

    Map<String, Object> arguments() {
        Map<String, Object> arguments = new LinkedHashMap<>();
        for (int i = random.nextInt(4); i > 0; i--) {
            arguments.put(pick(NAMES), pick(List.of(pick(NAMES), number(), random.nextBoolean())));
        }
        return arguments;
    }

    List<Edit.Case> cases() {
        return Stream.generate(() -> new Edit.Case(conditions(), number()))
                .limit(random.nextInt(4))
                .toList();
    }

    static List<Object> written(List<Edit.Case> cases) {
        List<Object> list = new ArrayList<>();
        for (Edit.Case each : cases) {
            Map<String, Object> fields = new LinkedHashMap<>();
            if (!each.when().isEmpty()) fields.put("when", each.when());
            fields.put("value", each.value());
            list.add(fields);
        }
        return list;
    }
}
