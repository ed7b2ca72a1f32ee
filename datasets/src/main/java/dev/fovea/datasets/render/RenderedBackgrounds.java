package dev.fovea.datasets.render;

import dev.fovea.datasets.scene.Backgrounds;
import dev.fovea.image.Image;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.Random;

/** Made-up wooden tables and tiled floors, with scraps of paper lying on them. */
public final class RenderedBackgrounds implements Backgrounds {
    private static final int WIDTH = 720;
    private static final int HEIGHT = 576;

    @Override
    public Image pick(Random random) {
        boolean wooden = random.nextBoolean();
        float hue = wooden ? 0.06f + 0.04f * random.nextFloat() : random.nextFloat();
        Artwork art = new Artwork(WIDTH, HEIGHT, Color.getHSBColor(hue, 0.3f, 0.4f), random);
        if (wooden) {
            planks(art, hue);
        } else {
            tiles(art, hue);
        }
        for (int i = 0; i < 36; i++) {
            double x = art.between(0, WIDTH);
            double y = art.between(0, HEIGHT);
            double radius = art.between(8, 44);
            art.emblem(x, y, radius, color(art, random.nextFloat(), 0.3, 0.75, 0.2));
            if (radius > 30) {
                art.word(x, y - 5, radius * 1.2, 10, color(art, hue, 0.2, 0.3, 0.1));
            }
        }
        return art.finish();
    }

    private static void planks(Artwork art, float hue) {
        double plank = art.between(0.12, 0.22);
        for (double top = 0; top < 1; top += plank) {
            art.band(top, top + plank - 0.004, color(art, hue, 0.45, 0.68, 0.07));
        }
        for (int i = 0; i < 160; i++) {
            art.ribbon(art.between(0, HEIGHT), art.between(1, 6), art.between(0.6, 3), new Color(70, 40, 15, 26));
        }
    }

    private static void tiles(Artwork art, float hue) {
        double side = art.between(40, 110);
        for (double y = 0; y < HEIGHT; y += side) {
            for (double x = 0; x < WIDTH; x += side) {
                art.fill(new Rectangle2D.Double(x, y, side - 2, side - 2), color(art, hue, 0.15, 0.68, 0.12));
            }
        }
    }

    private static Color color(Artwork art, float hue, double saturation, double brightness, double spread) {
        return Color.getHSBColor(hue, (float) saturation, (float) (brightness + art.between(-spread, spread)));
    }
}
