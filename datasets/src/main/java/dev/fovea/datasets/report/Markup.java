package dev.fovea.datasets.report;

import java.util.Locale;

/** Builds HTML and SVG from templates that are ours and values that may be anybody's. */
final class Markup {
    private final StringBuilder out = new StringBuilder();

    /** Appends a template in the style of {@link String#format}. Every value that is not a number is escaped. */
    @SuppressWarnings("AnnotateFormatMethod") // the annotation would be this module's only dependency
    Markup add(String template, Object... values) {
        Object[] safe = new Object[values.length];
        for (int i = 0; i < safe.length; i++) {
            safe[i] = values[i] instanceof Number ? values[i] : escape(values[i].toString());
        }
        out.append(String.format(Locale.ROOT, template, safe));
        return this;
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;");
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
