package dev.wits.bench.harness;

/**
 * What a figure is held to.
 *
 * @param floor what it must reach
 * @param target where it is going
 * @param moreIsBetter which way that is
 */
public record Thresholds(double floor, double target, boolean moreIsBetter) {
    /** How a figure stands, from worst to best. */
    public enum Verdict {
        BELOW_FLOOR("MISSES FLOOR"),
        FLOOR("meets floor"),
        TARGET("meets target");

        private final String words;

        Verdict(String words) {
            this.words = words;
        }

        @Override
        public String toString() {
            return words;
        }
    }

    /** Returns a bar for a figure that should be high. */
    public static Thresholds atLeast(double floor, double target) {
        return new Thresholds(floor, target, true);
    }

    /** Returns a bar for a figure that should be low. */
    public static Thresholds atMost(double floor, double target) {
        return new Thresholds(floor, target, false);
    }

    /** Returns how a figure stands. */
    public Verdict judge(double figure) {
        if (!reaches(figure, floor)) return Verdict.BELOW_FLOOR;
        return reaches(figure, target) ? Verdict.TARGET : Verdict.FLOOR;
    }

    private boolean reaches(double figure, double mark) {
        return moreIsBetter ? figure >= mark : figure <= mark;
    }
}
