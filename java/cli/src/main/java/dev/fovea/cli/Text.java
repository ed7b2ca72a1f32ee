package dev.fovea.cli;

import dev.fovea.Detection;
import dev.fovea.Match;
import dev.fovea.Recognizer;
import java.math.BigDecimal;
import java.util.List;
import java.util.OptionalDouble;

/** Results for people: a line for the image, then an indented one for each object. */
final class Text {
    private Text() {}

    static String matches(Input input, List<Match> matches) {
        StringBuilder text = heading(input.title(), matches.isEmpty());
        int width =
                matches.stream().mapToInt(match -> match.label().length()).max().orElse(0);
        matches.forEach(match -> appendScore(text, match.label(), width, match.score()));
        return text.toString();
    }

    static String detections(String title, List<Detection> detections) {
        StringBuilder text = heading(title, detections.isEmpty());
        int width = detections.stream()
                .mapToInt(found -> found.label().length())
                .max()
                .orElse(0);
        for (Detection found : detections) {
            appendScore(text, found.label(), width, found.score());
            text.append("  box ").append(found.box());
            appendRounded(text, "rotation", found.rotation(), 1, "°");
            appendRounded(text, "scale", found.scale(), 100, "%");
            appendRounded(text, "view", found.view(), 1, "°");
            appendRounded(text, "elevation", found.elevation(), 1, "°");
            appendRounded(text, "visible", found.visible(), 100, "%");
        }
        return text.toString();
    }

    /** Returns the likes of "3 objects, 12 views". */
    static String size(Recognizer recognizer) {
        return count(recognizer.labels().size(), "object") + ", "
                + count(recognizer.views().size(), "view");
    }

    static String count(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    private static StringBuilder heading(String title, boolean isEmpty) {
        return new StringBuilder(Console.printable(title)).append(isEmpty ? ": nothing found" : ":");
    }

    private static void appendScore(StringBuilder text, String label, int width, double score) {
        text.append("\n  ").append(Console.printable(label)).repeat(' ', width - label.length() + 2);
        text.append(BigDecimal.valueOf(Math.round(score * 1000), 3));
    }

    private static void appendRounded(StringBuilder text, String name, OptionalDouble value, int factor, String unit) {
        if (value.isPresent()) {
            text.append("  ")
                    .append(name)
                    .append(' ')
                    .append(Math.round(value.getAsDouble() * factor))
                    .append(unit);
        }
    }
}
