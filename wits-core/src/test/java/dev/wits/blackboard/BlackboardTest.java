package dev.wits.blackboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.Wits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BlackboardTest {
    private static final FlagKey ALERT = Key.flag("alert");
    private static final NumberKey HEALTH = Key.number("health");
    private static final NumberKey LIMIT = Key.number("limit");
    private static final ObjectKey<String> ENEMY = Key.object("enemy", String.class);

    private final Blackboard board = Blackboard.of(ALERT, HEALTH, LIMIT, ENEMY);
    private final List<String> heard = new ArrayList<>();

    @Test
    void unsetIsNeitherZeroNorFalse() {
        assertThat(List.of(ALERT.isNotTrue(), ALERT.isNot(false), HEALTH.isNot(0), HEALTH.is(LIMIT), ENEMY.isNotSet()))
                .allMatch(clause -> clause.holdsOn(board));
        assertThat(List.of(HEALTH.below(1), HEALTH.atLeast(LIMIT), ALERT.is(false), ALERT.isSet()))
                .noneMatch(clause -> clause.holdsOn(board));
        HEALTH.subtract(2).applyTo(board);
        assertThat(board.get(HEALTH)).isEqualTo(-2);
        HEALTH.to(LIMIT).applyTo(board);
        assertThat(board.isSet(HEALTH)).isFalse();
    }

    @Test
    void aListenerHearsEveryChangeButNoEqualValue() {
        board.listen(key -> heard.add(key + "=" + board.value(key)));
        board.set(HEALTH, 0);
        board.set(HEALTH, -0.0);
        board.set(ENEMY, "wolf");
        board.set(ENEMY, "WOLF".toLowerCase(Locale.ROOT));
        board.touch(ENEMY);
        board.unset(ENEMY);
        board.unset(ENEMY);
        assertThat(heard).containsExactly("health=0.0", "enemy=wolf", "enemy=wolf", "enemy=null");
    }

    @Test
    void aListenerThatThrowsOrLeavesKeepsNoOtherFromHearing() {
        Subscription[] second = new Subscription[1];
        board.listen(ALERT, key -> {
            second[0].cancel();
            throw new IllegalStateException("first");
        });
        second[0] = board.listen(ALERT, key -> heard.add("second"));
        board.listen(ALERT, key -> heard.add("third"));
        assertThatThrownBy(() -> board.set(ALERT, true)).hasMessage("first");
        assertThat(heard).containsExactly("third");
    }

    @Test
    void aKeyLivesOnTheNearestBoardThatDeclaresIt() {
        Blackboard child = board.child(HEALTH).child();
        child.set(HEALTH, 1);
        child.set(Key.flag("alert"), true);
        assertThat(board).hasToString("{alert=true, health=unset, limit=unset, enemy=unset}");
    }

    @Test
    void manyKeysKeepTheirValuesApartAsMoreAreDeclared() {
        Random random = new Random(1);
        Map<Key<?>, Object> expected = new HashMap<>();
        for (int step = 0; step < 2_000; step++) {
            int id = random.nextInt(60);
            Key<?> key = id < 40 ? Key.flag("k" + id) : Key.number("k" + id);
            Object value = id < 40 ? (Object) random.nextBoolean() : (Object) random.nextDouble();
            expected.put(key, random.nextInt(4) == 0 ? null : value);
            board.declare(key).setValue(key, expected.get(key));
            expected.forEach((each, held) -> assertThat(board.value(each)).isEqualTo(held));
        }
    }

    @Test
    void flagsThatShareAHomeAreToldApartAndOneThatIsNotDeclaredIsNeverTakenForAnother() {
        Blackboard below = board.child();
        for (boolean value : List.of(false, true)) {
            board.set(ALERT, value);
            for (int i = 0; i < 200; i++) {
                FlagKey other = Key.flag("other" + i);
                assertThatThrownBy(() -> board.set(other, value)).hasMessageContaining("not declared");
                Blackboard both = Blackboard.of(ALERT, other);
                both.set(ALERT, value);
                both.set(other, value);
                both.set(ALERT, !value);
                assertThat(both.value(other)).isEqualTo(value);
            }
            below.set(ALERT, !value);
            assertThat(board.get(ALERT)).isEqualTo(!value);
        }
    }

    @Test
    void aFlagThatOnlyOneKindOfBoardHasKnownIsStillLookedUpOnOthersAndCancelsItsExpiry() {
        FlagKey fresh = Key.flag("fresh");
        Blackboard first = Blackboard.of(fresh);
        Blackboard below = first.child(ALERT);
        below.set(fresh, true);
        first.set(fresh, false);
        below.set(fresh, true);
        assertThat(first.get(fresh)).isTrue();
        assertThatThrownBy(() -> board.set(fresh, true)).hasMessageContaining("not declared");
        try (Wits wits = Wits.create()) {
            first.expire(fresh, 1, wits.timers());
            first.set(fresh, true);
            wits.tick(2);
            assertThat(below.get(fresh)).isTrue();
        }
    }

    @Test
    void writingAFlagsOwnValueCancelsItsExpiry() {
        try (Wits wits = Wits.create()) {
            board.set(ALERT, true);
            board.expire(ALERT, 1, wits.timers());
            board.set(ALERT, true);
            wits.tick(2);
            board.expire(ALERT, 1, wits.timers());
            board.declare(Key.flag("calm")).set(ALERT, true);
            wits.tick(2);
            assertThat(board.get(ALERT)).isTrue();
        }
    }

    @Test
    void misuseSaysWhatIsWrong() {
        assertThatThrownBy(() -> board.get(Key.number("helth"))).hasMessageContaining("did you mean 'health'");
        assertThatThrownBy(() -> board.get(Key.flag("health"))).hasMessageContaining("declared with kind number");
        assertThatThrownBy(() -> board.set(HEALTH, Double.NaN)).hasMessageContaining("finite");
        assertThatThrownBy(() -> board.setValue(ENEMY, 3)).hasMessageContaining("holds a String");
        assertThatThrownBy(() -> Key.flag("not")).hasMessageContaining("cannot name a key");
        assertThatThrownBy(() -> Key.flag("2nd")).hasMessageContaining("start with a letter");
    }

    @Test
    void observersAreCalledInTheOrderAddedAndOnlyForAValueThatDiffers() {
        Wits wits = Wits.create();
        wits.observe(board, ALERT, () -> heard.add("alert"));
        wits.observe(board, HEALTH, () -> {
            heard.add("health");
            board.set(HEALTH, board.get(HEALTH) + 1);
        });
        wits.observe(board, LIMIT, () -> heard.add("limit"));
        board.set(LIMIT, 1);
        board.unset(LIMIT);
        board.set(HEALTH, 1);
        board.set(ALERT, true);
        wits.tick(1);
        assertThat(heard).containsExactly("alert", "health", "health");
        wits.close();
        assertThat(board.listenerCount()).isZero();
    }

    @Test
    void aListenersFailedAssertionKeepsNoOtherFromHearing() {
        board.listen(ALERT, key -> {
            throw new AssertionError("first");
        });
        board.listen(key -> heard.add("second"));
        assertThatThrownBy(() -> board.set(ALERT, true)).isInstanceOf(AssertionError.class);
        assertThat(heard).containsExactly("second");
    }
}
