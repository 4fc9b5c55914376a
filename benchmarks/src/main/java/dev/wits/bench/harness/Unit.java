package dev.wits.bench.harness;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** What a figure counts. */
public enum Unit {
    NANOSECONDS("ns", "µs", "ms", "s"),
    BYTES("B", "kB", "MB", "GB"),
    NUMBER("");

    @SuppressWarnings("ImmutableEnumChecker") // The list comes from List.of, which is immutable.
    private final List<String> symbols;

    Unit(String... symbols) {
        this.symbols = List.of(symbols);
    }

    /** Returns the symbol of the unscaled figure. */
    public String symbol() {
        return symbols.get(0);
    }

    /** Returns a figure for a person: {@code 12.5 ms}. */
    public String format(double figure) {
        double scaled = figure;
        int scale = 0;
        for (; scaled >= 999.5 && scale < symbols.size() - 1; scale++) scaled /= 1000;
        String digits = scaled >= 100 || !Double.isFinite(scaled)
                ? String.format(Locale.ROOT, "%,.0f", scaled)
                : new BigDecimal(scaled, new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString();
        return (digits + " " + symbols.get(scale)).strip();
    }
}
