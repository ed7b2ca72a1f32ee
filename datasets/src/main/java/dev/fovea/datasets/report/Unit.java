package dev.fovea.datasets.report;

import java.util.Locale;

/** How a figure is printed. */
public enum Unit {
    /** A whole number. */
    COUNT("%.0f", 1),
    /** A share from 0 to 1, printed as a percentage. */
    PERCENT("%.1f%%", 100),
    /** A number with three decimals, such as F1. */
    RATIO("%.3f", 1),
    /** A number with one decimal, such as degrees or milliseconds. */
    DECIMAL("%.1f", 1);

    private final String pattern;
    private final int factor;

    Unit(String pattern, int factor) {
        this.pattern = pattern;
        this.factor = factor;
    }

    /** Prints a figure. NaN, which stands for none, is a dash. */
    public String format(double value) {
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, pattern, value * factor);
    }
}
