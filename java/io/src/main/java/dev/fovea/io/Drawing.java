package dev.fovea.io;

import dev.fovea.Detection;
import dev.fovea.LearnedView;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.Point;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;

/** Draws results for people to look at. On a system without fonts, captions are left out. */
public final class Drawing {
    private static final int CELL = 112;
    private static final int ZOOM = 2;
    private static final int CAPTION = 16;
    private static final int MIN_COLUMNS = 8;
    private static final Color SHEET = new Color(0x8090a0);

    private Drawing() {}

    /** Returns a copy of an image with the outline, label and score of each detection. */
    public static Image detections(Image image, List<Detection> detections) {
        BufferedImage canvas = Rasters.toBufferedImage(image, false);
        float pen = Math.max(2, Math.max(image.width(), image.height()) / 400f);
        Graphics2D graphics = graphics(canvas);
        graphics.setStroke(new BasicStroke(pen, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        for (Detection found : detections) {
            graphics.setColor(color(found.label()));
            graphics.draw(shape(found));
        }
        for (Detection found : detections.reversed()) {
            String text = String.format(Locale.ROOT, "%s %.2f", found.label(), found.score());
            caption(graphics, text, color(found.label()), Math.round(6.5f * pen), found.box(), image.bounds());
        }
        graphics.dispose();
        return Rasters.toImage(canvas);
    }

    /** Returns a contact sheet of what was learned from some views, each above the name of its picture. */
    public static Image views(List<LearnedView> views) {
        int count = Math.max(1, views.size());
        int columns = Math.min(count, Math.max(MIN_COLUMNS, (int) Math.ceil(Math.sqrt(count))));
        int rows = Math.ceilDiv(count, columns);
        BufferedImage canvas = new BufferedImage(columns * CELL, rows * (CELL + CAPTION), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = graphics(canvas);
        graphics.setColor(SHEET);
        graphics.fillRect(0, 0, canvas.getWidth(), canvas.getHeight());
        for (int i = 0; i < views.size(); i++) {
            Box cell = new Box(i % columns * CELL, i / columns * (CELL + CAPTION), CELL, CELL + CAPTION);
            Image thumbnail = views.get(i).thumbnail();
            int width = ZOOM * thumbnail.width();
            int height = ZOOM * thumbnail.height();
            graphics.setClip(cell.x(), cell.y(), cell.width(), cell.height());
            graphics.drawImage(
                    Rasters.toBufferedImage(thumbnail),
                    cell.x() + (CELL - width) / 2,
                    cell.y() + (CELL - height) / 2,
                    width,
                    height,
                    null);
            String source = views.get(i).source();
            Box below = new Box(cell.x() + 4, cell.bottom(), CELL, 0);
            caption(graphics, source.substring(source.lastIndexOf('/') + 1), SHEET, 10, below, cell);
        }
        graphics.dispose();
        return Rasters.toImage(canvas);
    }

    private static Graphics2D graphics(BufferedImage canvas) {
        Graphics2D graphics = canvas.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        return graphics;
    }

    private static Shape shape(Detection found) {
        List<Point> outline = found.outline();
        if (outline.size() < 3) {
            return new Rectangle(
                    found.box().x(),
                    found.box().y(),
                    found.box().width(),
                    found.box().height());
        }
        Path2D polygon = new Path2D.Double();
        polygon.moveTo(outline.getLast().x(), outline.getLast().y());
        outline.forEach(point -> polygon.lineTo(point.x(), point.y()));
        return polygon;
    }

    /** Writes above a box, moved as needed to stay within some bounds. */
    private static void caption(Graphics2D graphics, String text, Color paper, int size, Box box, Box bounds) {
        if (!Fonts.AVAILABLE) {
            return;
        }
        graphics.setFont(new Font(Font.SANS_SERIF, Font.BOLD, size));
        FontMetrics metrics = graphics.getFontMetrics();
        int width = metrics.stringWidth(text) + size / 2;
        int left = Math.max(bounds.x(), Math.min(box.x(), bounds.right() - width));
        int top = Math.max(bounds.y(), box.y() - metrics.getHeight());
        graphics.setColor(paper);
        graphics.fillRect(left, top, width, metrics.getHeight());
        graphics.setColor(Color.BLACK);
        graphics.drawString(text, left + size / 4, top + metrics.getAscent());
    }

    private static Color color(String label) {
        // Steps of the golden ratio keep similar labels far apart in hue.
        return Color.getHSBColor((float) (label.hashCode() * 0.6180339887498949 % 1), 0.65f, 1);
    }

    private static final class Fonts {
        static final boolean AVAILABLE = probe();

        private static boolean probe() {
            try {
                Graphics2D graphics = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
                return graphics.getFontMetrics().stringWidth("m") > 0;
            } catch (RuntimeException | LinkageError | InternalError e) {
                return false;
            }
        }
    }
}
