package dev.fovea.datasets.report;

import dev.fovea.datasets.report.Confusion.Answer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Draws a confusion matrix into a page. */
final class ConfusionMatrix {
    /** A larger matrix cannot be read, so only the objects with the most mistakes are shown. */
    private static final int MAX_LABELS = 30;

    private ConfusionMatrix() {}

    static void write(Confusion confusion, Markup page) {
        Map<Answer, Integer> counts = new HashMap<>();
        Map<String, Integer> mistakes = new TreeMap<>();
        for (Answer answer : confusion.answers()) {
            counts.merge(answer, 1, Integer::sum);
            int wrong = answer.truth().equals(answer.reported()) ? 0 : 1;
            mistakes.merge(answer.truth(), wrong, Integer::sum);
            mistakes.merge(answer.reported(), wrong, Integer::sum);
        }
        boolean hasNothing = mistakes.remove(Confusion.NOTHING) != null;
        List<String> labels = new ArrayList<>(mistakes.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(MAX_LABELS)
                .map(Map.Entry::getKey)
                .sorted()
                .toList());
        if (hasNothing) {
            labels.add(Confusion.NOTHING);
        }
        page.add("<h2>%s</h2>\n", confusion.title());
        if (mistakes.size() > MAX_LABELS) {
            page.add("<p>The %d of %d objects with the most mistakes.</p>\n", MAX_LABELS, mistakes.size());
        }
        page.add("<div class=\"wide\"><table class=\"matrix\">\n<thead><tr><th>true ↓, reported →</th>");
        labels.forEach(label -> heading("col", label, page));
        page.add("</tr></thead>\n");
        for (String truth : labels) {
            page.add("<tr>");
            heading("row", truth, page);
            for (String reported : labels) {
                cell(counts.getOrDefault(new Answer(truth, reported), 0), truth.equals(reported), page);
            }
            page.add("</tr>\n");
        }
        page.add("</table></div>\n");
    }

    private static void heading(String scope, String label, Markup page) {
        if (label.equals(Confusion.NOTHING)) {
            page.add("<th scope=\"%s\"><em>nothing</em></th>", scope);
        } else {
            page.add("<th scope=\"%s\">%s</th>", scope, label);
        }
    }

    private static void cell(int count, boolean right, Markup page) {
        if (count == 0) {
            page.add("<td></td>");
        } else {
            double strength = Math.min(0.7, 0.15 + 0.12 * Math.log(count));
            page.add(
                    "<td style=\"background:rgba(%s,%.2f)\">%d</td>",
                    right ? "0,158,115" : "213,94,0", strength, count);
        }
    }
}
