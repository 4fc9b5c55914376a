package dev.wits.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.text.Normalizer;
import org.junit.jupiter.api.Test;

class DomainBuilderTest {
    enum Place {
        FOREST,
        CAMP
    }

    private final Domain.Builder builder = Domain.builder();
    private final Flag axe = builder.flag("has_axe");
    private final Counter wood = builder.counter("wood", 0, 3);

    @Test
    void aMistakeThrowsAtTheCallThatMakesIt() {
        Action.Builder chop = builder.action("Chop").effects(wood.add(1));

        assertThatThrownBy(() -> builder.action("Chop")).hasMessageContaining("two actions are named 'Chop'");
        assertThatThrownBy(() -> builder.flag("wood")).hasMessageContaining("two facts are named 'wood'");
        assertThatThrownBy(() -> builder.flag("has axe")).hasMessageContaining("only letters");
        assertThatThrownBy(() -> chop.cost(Double.NaN)).hasMessageContaining("the cost of Chop");
        assertThatThrownBy(() -> chop.effects(axe.set(), wood.set(0))).hasMessageContaining("two effects on 'wood'");
        assertThatThrownBy(() -> wood.set(4)).hasMessageContaining("outside the range of 'wood'");
        assertThatThrownBy(() -> chop.requires(Domain.builder().flag("x").isTrue()))
                .hasMessageContaining("another domain");
        assertThat(builder.build().action("Chop").effects()).containsExactly(wood.add(1));
    }

    @Test
    void aBuiltDomainCannotChange() {
        Action.Builder chop = builder.action("Chop");
        builder.build();

        assertThatThrownBy(() -> builder.flag("late")).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> chop.cost(2)).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aMisspeltNameGetsASuggestion() {
        Domain domain = builder.build();

        assertThatThrownBy(() -> domain.flag("has_ax")).hasMessageEndingWith("did you mean 'has_axe'?");
        assertThatThrownBy(() -> domain.flag("wood")).hasMessage("'wood' is a counter, not a flag");
    }

    @Test
    void namesAreComparedAfterNormalisation() {
        Flag composed = builder.flag("caf\u00e9");

        assertThat(builder.build().flag("cafe\u0301")).isEqualTo(composed);
    }

    @Test
    void aNameIsFoundHoweverMuchNormalisingShortensIt() {
        for (String letter : new String[] {"\u1f82", "\ud7a3", "\u1ec7"}) {
            String name = letter.repeat(20);
            Domain.Builder only = Domain.builder();
            only.action(name);

            assertThat(only.build().findAction(Normalizer.normalize(name, Normalizer.Form.NFD)))
                    .map(Action::name)
                    .contains(name);
        }
    }

    @Test
    void aTextFarLongerThanAnyNameIsNotNormalised() {
        builder.action("Chop");
        Domain domain = builder.build();
        String huge = "e\u0301".repeat(500_000);
        assertThat(domain.findAction("Chip")).isEmpty();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        long before = threads.getCurrentThreadAllocatedBytes();
        boolean isFound = domain.findAction(huge).isPresent();

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(100_000);
        assertThat(isFound).isFalse();
    }

    @Test
    void aChoiceOfTextCanBeReadAsAnEnumInAnyOrder() {
        builder.choice("place", "camp", "forest");
        Domain domain = builder.build();
        WorldState state = domain.start().set(domain.choice("place", Place.values()), Place.FOREST);

        assertThat(state.get(domain.choice("place"))).isEqualTo("forest");
    }

    @Test
    void anActionCannotCostLessThanItsModelPromises() {
        builder.action("Walk").cost(1).costModel(CostModel.fromGame("distance").atLeast(2));

        assertThatThrownBy(builder::build).hasMessageContaining("Walk costs 1.0, below the minimum");
    }

    @Test
    void goalsAreTriedByPriorityThenName() {
        builder.goal("Met").wants(axe.isFalse()).priority(9);
        builder.goal("Invalid").wants(axe.isTrue()).when(wood.is(3)).priority(9);
        builder.goal("NoCase").wants(axe.isTrue()).priority(Cases.of(9, wood.is(3)));
        builder.goal("B").wants(axe.isTrue());
        builder.goal("A").wants(axe.isTrue());
        builder.goal("Z").wants(axe.isTrue()).priority(Cases.of(9, wood.is(3)).orElse(2));
        Domain domain = builder.build();

        assertThat(domain.goalsToTry(domain.start())).map(Goal::name).containsExactly("Z", "A", "B");
    }
}
