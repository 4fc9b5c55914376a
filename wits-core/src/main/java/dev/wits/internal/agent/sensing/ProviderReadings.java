package dev.wits.internal.agent.sensing;

import dev.wits.agent.Readings;
import dev.wits.blackboard.Blackboard;
import dev.wits.domain.Choice;
import dev.wits.domain.Counter;
import dev.wits.domain.Fact;
import dev.wits.domain.Flag;
import dev.wits.internal.agent.core.AgentCore;
import dev.wits.internal.agent.core.GameQuery;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What one provider said in one call: pairs of a fact, by its place among those declared, and a code. */
final class ProviderReadings implements Readings {
    int[] pairs = new int[8];
    int length;
    boolean threw;

    private @Nullable ProviderSource source;
    private @Nullable AgentCore<?> observer;
    private @Nullable Object subject;

    /** Asks a provider. Only an actor provider is told of the subject and the board. */
    ProviderReadings record(ProviderSource asked, AgentCore<?> agent, @Nullable Object goalSubject) {
        source = asked;
        observer = asked.world == null ? agent : null;
        subject = asked.world == null ? goalSubject : null;
        length = 0;
        threw = false;
        try {
            asked.provider.report(agent.actor(), this);
        } catch (Throwable thrown) {
            threw = true;
            agent.report("the provider of " + Arrays.toString(asked.facts), thrown);
        }
        source = null;
        observer = null;
        subject = null;
        return this;
    }

    boolean isRecording() {
        return source != null;
    }

    @Override
    public void set(Flag flag, boolean value) {
        add(flag, value ? 1 : 0);
    }

    @Override
    public void set(Counter counter, int value) {
        add(counter, value);
    }

    @Override
    public <T> void set(Choice<T> choice, T value) {
        add(choice, choice.codeOf(value));
    }

    private void add(Fact fact, int code) {
        Fact[] declared = GameQuery.require(source, "this observation is over; don't keep its readings").facts;
        int place = 0;
        while (place < declared.length && !declared[place].equals(fact)) place++;
        if (place == declared.length)
            throw new IllegalArgumentException(
                    "a provider reported '" + fact + "' without declaring it; add it to its facts");
        if (length == pairs.length) pairs = Arrays.copyOf(pairs, 2 * length);
        pairs[length++] = place;
        pairs[length++] = code;
    }

    @Override
    public <T> @Nullable T subject(Class<T> type) {
        return GameQuery.as(type, subject);
    }

    @Override
    public Blackboard board() {
        return GameQuery.requireBoard(observer == null ? null : observer.board().orElse(null));
    }
}
