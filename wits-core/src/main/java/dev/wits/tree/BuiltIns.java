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

    /** Shuffles as it goes: each pick is drawn, by weight, from the children not yet tried. */
    static final class RandomSelector<A> implements Composite<A>, Saveable {
        private final double[] weights;
        private final int[] order;

        /** Then a draw takes constant time. */
        private final boolean isEven;

        private int tried;

        RandomSelector(double[] weights) {
            this.weights = weights;
            isEven = Arrays.stream(weights).allMatch(weight -> weight == 1);
            order = IntStream.range(0, weights.length).toArray();
        }

        @Override
        public int first(Scope<A> scope, int children) {
            tried = 0;
            return draw(scope);
        }

        @Override
        public int next(Scope<A> scope, int children, int lastChild, boolean succeeded) {
            return succeeded ? SUCCEED : draw(scope);
        }

        private int draw(Scope<A> scope) {
            int drawn = isEven ? drawEvenly(scope) : drawByWeight(scope);
            if (drawn == order.length) return FAIL;
            int child = order[drawn];
            order[drawn] = order[tried];
            order[tried++] = child;
            return child;
        }

        private int drawEvenly(Scope<A> scope) {
            return tried == order.length ? tried : tried + (int) (scope.random() * (order.length - tried));
        }

        /** Returns a place in the order, or its length if no child with any weight is left. */
        private int drawByWeight(Scope<A> scope) {
            double total = 0;
            for (int at = tried; at < order.length; at++) total += weights[order[at]];
            double point = total == 0 ? 0 : scope.random() * total;
            int drawn = order.length;
            for (int at = tried; at < order.length && point >= 0; at++) {
                if (weights[order[at]] > 0) drawn = at;
                point -= weights[order[at]];
            }
            return drawn;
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

    static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    static String list(List<?> items) {
        return items.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }
}
