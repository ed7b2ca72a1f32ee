package dev.fovea.datasets.report;

import dev.fovea.datasets.report.Gallery.Mark;
import dev.fovea.datasets.report.Gallery.Picture;
import dev.fovea.io.Images;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Locale;

/** Writes a report as one page that has no scripts and loads nothing else. */
public final class HtmlReport {
    private static final String HEAD = """
        <!DOCTYPE html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>%s</title>
        <style>
        body { font: 15px/1.45 system-ui, sans-serif; color: #1d2330; background: #fff; max-width: 72rem;
               margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
        h1 { font-size: 1.5rem }
        h2 { font-size: 1.1rem; margin-top: 2.2rem }
        .wide { overflow-x: auto }
        table { border-collapse: collapse; font-variant-numeric: tabular-nums }
        th, td { padding: .25rem .7rem; border-bottom: 1px solid #dde1e8; text-align: right }
        th:first-child { text-align: left }
        .matrix td { text-align: center; padding: .15rem .3rem; min-width: 1.3rem; border: 1px solid #eef0f4 }
        .matrix th { font-weight: 400; padding: .15rem .3rem; border: 0 }
        .matrix thead th + th { writing-mode: vertical-rl; max-height: 12rem }
        .chart { max-width: 44rem; font-size: 13px; display: block }
        .legend { list-style: none; padding: 0; display: flex; flex-wrap: wrap; gap: .2rem 1.2rem }
        .gallery { display: grid; grid-template-columns: repeat(auto-fill, minmax(20rem, 1fr)); gap: 1rem }
        figure { margin: 0; font-size: 13px }
        figure div { position: relative }
        figure img { display: block; width: 100%% }
        figure svg { position: absolute; inset: 0 }
        figure rect { fill: none; stroke: currentColor; stroke-width: 2px; vector-effect: non-scaling-stroke }
        figure text { fill: currentColor; stroke: #000; stroke-width: .2em; paint-order: stroke }
        .right { color: #35d07f }
        .wrong { color: #ff5d5d }
        .missed { color: #ffc83d }
        .missed rect { stroke-dasharray: 6 4 }
        </style>
        </head>
        <body>
        <h1>%s</h1>
        """;

    private HtmlReport() {}

    /** Returns the page, to be saved as UTF-8. */
    public static String of(Report report) throws IOException {
        Markup page = new Markup().add(HEAD, report.title(), report.title());
        for (Section section : report.sections()) {
            switch (section) {
                case Note note -> page.add("<p>%s</p>\n", note.text());
                case Table table -> table(table, page);
                case Chart chart -> SvgChart.write(chart, page);
                case Confusion confusion -> ConfusionMatrix.write(confusion, page);
                case Gallery gallery -> gallery(gallery, page);
            }
        }
        return page.add("</body>\n</html>\n").toString();
    }

    private static void table(Table table, Markup page) {
        List<List<String>> lines = table.cells();
        page.add("<h2>%s</h2>\n<div class=\"wide\"><table>\n<tr>", table.title());
        lines.getFirst().forEach(heading -> page.add("<th scope=\"col\">%s</th>", heading));
        for (List<String> line : lines.subList(1, lines.size())) {
            page.add("</tr>\n<tr><th scope=\"row\">%s</th>", line.getFirst());
            line.subList(1, line.size()).forEach(cell -> page.add("<td>%s</td>", cell));
        }
        page.add("</tr>\n</table></div>\n");
    }

    private static void gallery(Gallery gallery, Markup page) throws IOException {
        page.add("<h2>%s</h2>\n", gallery.title());
        if (gallery.pictures().isEmpty()) {
            page.add("<p>None.</p>\n");
        } else if (gallery.pictures().stream()
                .anyMatch(picture -> !picture.marks().isEmpty())) {
            page.add("<p>Green boxes are right, red ones false, and dashed yellow ones were missed.</p>\n");
        }
        page.add("<div class=\"gallery\">\n");
        for (Picture picture : gallery.pictures()) {
            int width = picture.image().width();
            page.add(
                    "<figure><div><img alt=\"%s\" src=\"data:image/jpeg;base64,%s\"><svg viewBox=\"0 0 %d %d\">",
                    picture.caption(),
                    Base64.getEncoder().encodeToString(Images.encode(picture.image(), "jpg")),
                    width,
                    picture.image().height());
            picture.marks().forEach(mark -> mark(mark, width / 30.0, page));
            page.add("</svg></div><figcaption>%s</figcaption></figure>\n", picture.caption());
        }
        page.add("</div>\n");
    }

    private static void mark(Mark mark, double fontSize, Markup page) {
        // A miss is labelled at its foot, since a false detection often has the same box.
        double baseline = mark.verdict() == Gallery.Verdict.MISSED
                ? mark.box().bottom() - fontSize / 3
                : mark.box().y() + fontSize;
        page.add("<g class=\"%s\">", mark.verdict().name().toLowerCase(Locale.ROOT))
                .add("<rect x=\"%d\" y=\"%d\"", mark.box().x(), mark.box().y())
                .add(
                        " width=\"%d\" height=\"%d\"/>",
                        mark.box().width(), mark.box().height())
                .add("<text x=\"%.1f\" y=\"%.1f\"", mark.box().x() + fontSize / 4, baseline)
                .add(" font-size=\"%.1f\">%s</text></g>", fontSize, mark.label());
    }
}
