package dev.fovea.datasets.report;

import java.util.List;

/** Prints a report's notes and tables for a terminal. */
public final class TextReport {
    private TextReport() {}

    /** Returns the text, which ends with a line break. */
    public static String of(Report report) {
        StringBuilder out = new StringBuilder(report.title()).append('\n');
        for (Section section : report.sections()) {
            if (section instanceof Note note) {
                out.append('\n').append(note.text()).append('\n');
            } else if (section instanceof Table table) {
                out.append('\n').append(table.title()).append('\n');
                append(table.cells(), out);
            }
        }
        return out.toString();
    }

    private static void append(List<List<String>> lines, StringBuilder out) {
        int[] widths = new int[lines.getFirst().size()];
        for (List<String> line : lines) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.max(widths[i], line.get(i).length());
            }
        }
        for (List<String> line : lines) {
            for (int i = 0; i < widths.length; i++) {
                String padding = " ".repeat(widths[i] - line.get(i).length());
                out.append("  ").append(i == 0 ? line.get(i) + padding : padding + line.get(i));
            }
            out.append('\n');
        }
    }
}
