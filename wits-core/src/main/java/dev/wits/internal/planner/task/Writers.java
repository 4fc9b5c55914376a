package dev.wits.internal.planner.task;

import dev.wits.domain.Action;
import dev.wits.domain.Counter;
import dev.wits.domain.Domain;
import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A domain's actions by what they change. Immutable, and shared by all the domain's goals. */
public final class Writers {
    private final Map<Effect, List<Action>> byValue = new HashMap<>();
    private final Map<Fact, List<Action>> byCounter = new HashMap<>();

    public Writers(Domain domain) {
        for (Action action : domain.actions()) {
            for (Effect effect : action.effects()) {
                List<Action> list = effect.fact() instanceof Counter
                        ? byCounter.computeIfAbsent(effect.fact(), fact -> new ArrayList<>())
                        : byValue.computeIfAbsent(effect, value -> new ArrayList<>());
                list.add(action);
            }
        }
    }

    /** Returns the actions that give a flag or a choice that value. */
    List<Action> setting(Fact fact, int code) {
        return byValue.getOrDefault(fact.setCode(code), List.of());
    }

    List<Action> changing(Counter counter) {
        return byCounter.getOrDefault(counter, List.of());
    }
}
