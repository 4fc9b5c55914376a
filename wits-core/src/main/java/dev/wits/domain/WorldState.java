package dev.wits.domain;

import dev.wits.internal.access.WorldStateBase;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A changeable value for every fact of one domain, packed into a few words. Get one from {@link Domain#start()}.
 *
 * <p>It is for one thread at a time. Reading and writing allocate nothing.
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc allows @hidden on a method; Error Prone does not know that.
public final class WorldState extends WorldStateBase<WorldState, Fact, Domain> implements Facts {
    private final Domain domain;
    private final long[] words;
    private final EarlierDomains earlierDomains;

    WorldState(Domain domain, long[] words) {
        this(domain, words, EarlierDomains.NONE);
    }

    private WorldState(Domain domain, long[] words, EarlierDomains earlierDomains) {
        this.earlierDomains = earlierDomains;
        this.domain = domain;
        this.words = words;
    }

    @Override
    public Domain domain() {
        return domain;
    }

    @Override
    public int code(Fact fact) {
        if (fact.owner == domain.factTable) return fact.read(words);
        Fact own = require(fact);
        return own instanceof Counter ? code(own) : fact.codeFrom(own, code(own));
    }

    @Override
    public boolean satisfies(List<Condition> conditions) {
        if (conditions instanceof Conditions own && (own.owner == domain.factTable || own.owner == null))
            return own.holdIn(words);
        return Facts.super.satisfies(conditions);
    }

    /** @hidden */
    @Override
    protected @Nullable Fact find(Fact fact) {
        if (fact.owner == domain.factTable) return fact;
        return earlierDomains.includes(fact.owner) ? EarlierDomains.namesake(fact, domain) : null;
    }

    /** @hidden */
    @Override
    protected Fact require(Fact fact) {
        Fact own = find(fact);
        if (own != null) return own;
        if (!earlierDomains.includes(fact.owner)) throw Domain.foreign(fact.kind(), fact.name());
        throw new IllegalArgumentException("the " + fact.kind() + " '" + fact
                + "' belongs to an earlier domain, and the present one has no " + fact.kind() + " of that name");
    }

    /** @hidden */
    @Override
    protected WorldState movedTo(WorldState start) {
        Domain next = start.domain;
        WorldState moved = new WorldState(
                next,
                start.words.clone(),
                start.earlierDomains.with(earlierDomains).with(domain));
        for (Fact fact : domain.facts()) {
            Fact successor = EarlierDomains.namesake(fact, next);
            int code = successor == null ? 0 : successor.codeFrom(fact, code(fact));
            if (successor != null && code >= successor.min()) moved.write(successor, code);
        }
        return moved;
    }

    /** @hidden */
    @Override
    protected WorldState startOf(Domain next) {
        return new WorldState(
                next, next.start().words, earlierDomains.with(domain).withHeldHandles());
    }

    /** @hidden */
    @Override
    protected List<String> handlesLostIn(Domain next) {
        return earlierDomains.with(domain).handlesLostIn(next);
    }

    /** @hidden */
    @Override
    protected @Nullable Fact nextDifference(WorldState other, @Nullable Fact after) {
        return domain.layout.nextDifference(words, other.words, after);
    }

    /** @hidden */
    @Override
    protected long flags(Fact first, int count) {
        domain.indexOf(first);
        return BitLayout.readFlags(words, (Flag) first, count);
    }

    /** @hidden */
    @Override
    protected void setFlags(Fact first, int count, long bits) {
        domain.indexOf(first);
        BitLayout.writeFlags(words, (Flag) first, count, bits);
    }

    /** Sets a flag. */
    public WorldState set(Flag flag, boolean value) {
        return write(flag, value ? 1 : 0);
    }

    /** Sets a counter. A value outside its range is stored as the nearer end. */
    public WorldState set(Counter counter, int value) {
        return write(counter, ((Counter) require(counter)).clamp(value));
    }

    /** Sets a choice. */
    public <T> WorldState set(Choice<T> choice, T value) {
        return write(choice, choice.codeOf(value));
    }

    /** Sets a fact of any kind by its {@linkplain Fact code}, which must be in range. */
    public WorldState setCode(Fact fact, int code) {
        fact.requireInRange(code);
        return write(fact, code);
    }

    /** Applies one effect. A counter stops at its ends. */
    public WorldState apply(Effect effect) {
        return write(effect);
    }

    /** Applies the effects in order. Counters stop at their ends. */
    public WorldState merge(List<Effect> effects) {
        for (int i = 0; i < effects.size(); i++) require(effects.get(i).fact());
        for (int i = 0; i < effects.size(); i++) write(effects.get(i));
        return this;
    }

    /** Takes every value from other facts of the same domain. */
    public WorldState replaceWith(Facts other) {
        if (other.domain() != domain) {
            throw new IllegalArgumentException("these facts belong to another domain; start from domain.start()");
        }
        if (other instanceof WorldState state) {
            for (int i = 0; i < words.length; i++) words[i] = state.words[i];
        } else {
            List<Fact> facts = domain.facts();
            for (int i = 0; i < facts.size(); i++) write(facts.get(i), other.code(facts.get(i)));
        }
        return this;
    }

    /** Returns an independent copy. */
    @Override
    public WorldState copy() {
        // Most domains fit one word, and cloning so short an array costs more than making it.
        return new WorldState(domain, words.length == 1 ? new long[] {words[0]} : words.clone(), earlierDomains);
    }

    private WorldState write(Effect effect) {
        if (!effect.adds()) return write(effect.fact(), effect.value());
        Counter own = (Counter) require(effect.fact());
        return write(own, own.clamp((long) code(own) + effect.value()));
    }

    private WorldState write(Fact fact, int code) {
        if (fact.owner == domain.factTable) {
            fact.write(words, code);
            return this;
        }
        Fact own = require(fact);
        int ownCode = own.codeFrom(fact, code);
        if (ownCode >= own.min()) return write(own, ownCode);
        throw new IllegalArgumentException(
                "choice '" + fact + "' no longer has the value '" + fact.describe(code) + "'");
    }

    /** Two states are equal if they have one domain and the same values. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WorldState that && domain == that.domain && Arrays.equals(words, that.words);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(words);
    }

    @Override
    public String toString() {
        return domain.facts().stream()
                .map(fact -> fact.setCode(code(fact)).toString())
                .collect(Collectors.joining(", ", "[", "]"));
    }
}
