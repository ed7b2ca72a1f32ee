package dev.fovea.datasets.render;

import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.Random;

/** A canvas for made-up packaging and backdrops. It draws its own lettering, so that no font is needed. */
final class Artwork {
    /** The strokes of a letter, as x and y of both ends in a cell of 2 by 4. */
    private static final int[][] STROKES = {
        {0, 0, 0, 4}, {2, 0, 2, 4}, {0, 0, 2, 0}, {0, 2, 2, 2}, {0, 4, 2, 4}, {0, 0, 2, 4},
        {1, 0, 1, 4}, {0, 4, 1, 0}, {1, 0, 2, 4}, {2, 0, 0, 4}, {0, 2, 2, 4}, {2, 0, 2, 2}
    };

    /** Each letter's strokes, as bits. */
    private static final int[] LETTERS = {29, 13, 11, 17, 35, 68, 392, 532, 544, 2061, 3085, 23, 19, 21};

    private final BufferedImage canvas;
    private final Graphics2D pen;
    private final Random random;

    Artwork(int width, int height, Color ground, Random random) {
        this.canvas = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
        this.pen = canvas.createGraphics();
        this.random = random;
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        band(0, 1, ground);
    }

    double between(double least, double most) {
        return least + (most - least) * random.nextDouble();
    }

    /** Fills the whole width between two shares of the height. */
    void band(double from, double to, Color color) {
        fill(
                new Rectangle2D.Double(
                        0, from * canvas.getHeight(), canvas.getWidth(), (to - from) * canvas.getHeight()),
                color);
    }

    void fill(java.awt.Shape shape, Color color) {
        pen.setColor(color);
        pen.fill(shape);
    }

    /** Draws a wavy ribbon across the whole width, whose ends meet. */
    void ribbon(double y, double swing, double thickness, Color color) {
        int waves = 1 + random.nextInt(4);
        double phase = between(0, 2 * Math.PI);
        Path2D path = new Path2D.Double();
        path.moveTo(-8, y + swing * Math.sin(phase));
        for (int x = 0; x <= canvas.getWidth() + 8; x += 4) {
            path.lineTo(x, y + swing * Math.sin(phase + 2 * Math.PI * waves * x / canvas.getWidth()));
        }
        fill(new BasicStroke((float) thickness).createStrokedShape(path), color);
    }

    /** Draws a disc, a tile, a polygon or a star. */
    void emblem(double x, double y, double radius, Color color) {
        int kind = random.nextInt(4);
        if (kind == 0) {
            fill(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius), color);
        } else if (kind == 1) {
            fill(
                    new RoundRectangle2D.Double(
                            x - radius, y - radius * 0.7, 2 * radius, 1.4 * radius, radius / 2, radius / 2),
                    color);
        } else {
            int corners = kind == 2 ? 3 + random.nextInt(4) : 8 + 2 * random.nextInt(4);
            double phase = between(0, 2 * Math.PI);
            Path2D path = new Path2D.Double();
            path.moveTo(x + radius * Math.cos(phase), y + radius * Math.sin(phase));
            for (int i = 1; i < corners; i++) {
                double reach = kind == 3 && i % 2 == 1 ? radius / 2 : radius;
                double angle = phase + 2 * Math.PI * i / corners;
                path.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
            }
            fill(path, color);
        }
    }

    /** Writes random capitals across a width, centred on x. */
    void word(double x, double top, double width, double height, Color color) {
        double unit = height / 4;
        int letters = Math.max(1, (int) (width / (3.4 * unit)));
        pen.setColor(color);
        pen.setStroke(new BasicStroke((float) (0.8 * unit), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        for (int i = 0; i < letters; i++) {
            double left = x + (i - letters / 2.0 + 0.2) * 3.4 * unit;
            int letter = LETTERS[random.nextInt(LETTERS.length)];
            for (int bit = 0; bit < STROKES.length; bit++) {
                int[] s = STROKES[bit];
                if ((letter >> bit & 1) != 0) {
                    pen.draw(new Line2D.Double(
                            left + s[0] * unit, top + s[1] * unit, left + s[2] * unit, top + s[3] * unit));
                }
            }
        }
    }

    /** Ends the drawing and returns it, as 8-bit BGR. */
    Image finish() {
        pen.dispose();
        byte[] samples = ((DataBufferByte) canvas.getRaster().getDataBuffer()).getData();
        return Image.of(samples, canvas.getWidth(), canvas.getHeight(), PixelFormat.BGR);
    }
}
