package dev.wits.internal.agent.deciding;

import java.math.BigDecimal;
import java.math.MathContext;

/** Writes costs and priorities for people. */
final class Numbers {
    private Numbers() {}

    static String inWords(double value) {
        if (Double.isInfinite(value)) return "infinite";
        return new BigDecimal(value, new MathContext(6)).stripTrailingZeros().toPlainString();
    }
}
