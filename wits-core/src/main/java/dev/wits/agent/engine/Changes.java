package dev.wits.agent.engine;

import dev.wits.domain.Action;
import dev.wits.domain.Effect;
import dev.wits.domain.Fact;
import dev.wits.domain.Facts;
import dev.wits.domain.WorldState;
import dev.wits.internal.access.Internals;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every write to an agent's facts goes through here, so that what depends on a fact hears of it. */
final class Changes {
    private Changes() {}

    /** Writes one fact of the agent's own domain, for the game. */
    static void write(LiveAgent<?> agent, Fact fact, int code) {
        WorldState before = before(agent);
        store(agent, fact, code, false);
        announce(agent, before);
    }

    static void replace(LiveAgent<?> agent, Facts other) {
        WorldState own = other instanceof WorldState state
                ? state
                : other instanceof LiveAgent<?> live ? live.facts : other.copy();
        if (!other.domain().equals(agent.domain())) {
            checkKin(agent, other);
            own = Internals.moved(own, agent.mind.start);
        }
        WorldState before = before(agent);
        for (Fact fact = Internals.nextDifference(agent.facts, own, null);
                fact != null;
                fact = Internals.nextDifference(agent.facts, own, fact)) {
            store(agent, fact, own.code(fact), false);
        }
        announce(agent, before);
    }

    private static void checkKin(LiveAgent<?> agent, Facts other) {
        if (other.domain().facts().stream().allMatch(fact -> Internals.find(agent.facts, fact) == null)) {
            throw new IllegalArgumentException("these facts belong to another domain; start from agent.copy()");
        }
    }

    static void applyEffects(LiveAgent<?> agent, Action action) {
        WorldState before = before(agent);
        List<Effect> effects = action.effects();
        for (int i = 0; i < effects.size(); i++) {
            Fact fact = effects.get(i).fact();
            store(agent, fact, effects.get(i).applyTo(agent.facts.code(fact)), true);
        }
        announce(agent, before);
    }

    /** Begins one change of any number of facts. Returns what {@link #announce} needs, if anyone is listening. */
    static @Nullable WorldState before(LiveAgent<?> agent) {
        return agent.crowd.audience.follows(agent) ? agent.facts.copy() : null;
    }

    /** Writes a fact, and calls no code of the game's. A change is <em>planned</em> if a step's effect makes it. */
    static void store(LiveAgent<?> agent, Fact fact, int code, boolean planned) {
        if (agent.facts.code(fact) == code) return;
        if (!planned) agent.step.noteChangeOf(fact);
        agent.facts.setCode(fact, code);
        if (agent.senseTable != null) agent.senseTable.forgetAnswers(agent);
        agent.crowd.deliberation.factChanged(agent, fact, planned);
    }

    /** Tells the listeners of a change, now that it is whole. */
    static void announce(LiveAgent<?> agent, @Nullable WorldState before) {
        if (before == null || before.equals(agent.facts)) return;
        WorldState after = agent.facts.copy();
        agent.crowd.guard(() -> {
            for (Fact next = Internals.nextDifference(before, after, null);
                    next != null;
                    next = Internals.nextDifference(before, after, next)) {
                Fact fact = next;
                agent.crowd.audience.tell(
                        listener -> listener.factChanged(agent, fact, before.code(fact), after.code(fact)));
            }
        });
    }
}
