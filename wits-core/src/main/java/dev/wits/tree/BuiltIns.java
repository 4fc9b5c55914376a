package dev.wits.tree;

import dev.wits.behaviour.Saveable;
import dev.wits.behaviour.StateReader;
import dev.wits.behaviour.StateWriter;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The built-in rules that need nothing but the interfaces that games have. */
final class BuiltIns {
    private BuiltIns() {}

    record TimeLimit<A>(double seconds) implements Decorator<A> {
        @Override
        public Verdict enter(Scope<A> scope) {
            scope.setTimer(seconds);
            return Verdict.CONTINUE;
        }

        @Override
        public Verdict childEnded(Scope<A> scope, boolean succeeded) {
            return Verdict.of(succeeded);
        }

        @Override
        public Verdict timerFired(Scope<A> scope) {
            return Verdict.FAIL;
        }
    }

    /** A loop goes on while rounds succeed, a retry while they fail. Remembers the rounds so far. */
    record Repeat<A>(boolean whileSucceeding, long rounds) implements Decorator<A> {
        static final long FOREVER = -1;

        @Override
        public Verdict enter(Scope<A> scope) {
            scope.remember(0);
            return Verdict.CONTINUE;
        }

        @Override
        public Verdict childEnded(Scope<A> scope, boolean succeeded) {
            scope.remember(scope.memory() + 1);
            return succeeded == whileSucceeding && (rounds == FOREVER || scope.memory() < rounds)
                    ? Verdict.CONTINUE
                    : Verdict.of(succeeded);
        }
    }

    /** Shuffles as it goes: each pick is drawn from the children not yet tried. */
    static final class RandomSelector<A> implements Composite<A>, Saveable {
        private final int[] order;
        private int tried;

        RandomSelector(int children) {
            order = IntStream.range(0, children).toArray();
        }

        @Override
        public int first(Scope<A> scope, int children) {
            tried = 0;
            return draw(scope);
        }

        @Override
        public int next(Scope<A> scope, int children, int lastChild, boolean succeeded) {
            if (succeeded) return SUCCEED;
            return tried == children ? FAIL : draw(scope);
        }

        private int draw(Scope<A> scope) {
            int drawn = tried + (int) (scope.random() * (order.length - tried));
            int child = order[drawn];
            order[drawn] = order[tried];
            order[tried++] = child;
            return child;
        }

        @Override
        public void save(StateWriter out) {
            out.writeInt(order.length);
            out.writeInt(tried);
            for (int child : order) out.writeInt(child);
        }

        @Override
        public void restore(StateReader in) {
            int children = in.readInt();
            int savedTried = in.readInt();
            int[] saved = IntStream.range(0, Math.min(children, order.length))
                    .map(unused -> in.readInt())
                    .toArray();
            if (children != order.length
                    || savedTried < 0
                    || savedTried > children
                    || !Arrays.equals(IntStream.of(saved).sorted().toArray(), order)) {
                throw new IllegalArgumentException("its children have changed");
            }
            tried = savedTried;
            System.arraycopy(saved, 0, order, 0, children);
        }
    }

    /** Writes a duration for a label: "2 s", "2 s ± 0.5". */
    static String seconds(double seconds, double deviation) {
        return plain(seconds) + " s" + (deviation == 0 ? "" : " ± " + plain(deviation));
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    static String list(List<?> items) {
        return items.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }
}
