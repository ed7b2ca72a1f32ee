package dev.fovea.datasets.render;

import dev.fovea.View;
import dev.fovea.Viewpoint;
import dev.fovea.datasets.Seeds;
import dev.fovea.image.Image;
import java.awt.Color;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.IntStream;

/** A made-up household object that can be pictured from any side. Immutable. */
public final class RenderedObject {
    /** The elevation of turntable views, in degrees. */
    public static final double ELEVATION = 15;

    private static final int TEXTURE_WIDTH = 512;
    private static final int TEXTURE_HEIGHT = 288;
    private static final double GOLDEN = 0.6180339887;

    private final String label;
    private final Mesh[] meshes;
    private final double radius;
    private final Image skin;
    private final Image trim;
    private final float gloss;

    private RenderedObject(long seed, int number, boolean plain) {
        Random random = Seeds.random(seed, number);
        Shape shape = Shape.values()[number % Shape.values().length];
        label = shape.name().toLowerCase(Locale.ROOT) + "-" + (number + 1);
        meshes = shape.meshes(random);
        radius = Arrays.stream(meshes).mapToDouble(Mesh::radius).max().orElseThrow();
        gloss = 25 + 70 * random.nextFloat();
        // Steps of the golden ratio keep the hues of any few neighbours far apart.
        float hue = (float) ((seed % 97 * 0.37 + number * GOLDEN) % 1);
        Color main = Color.getHSBColor(hue, 0.55f + 0.4f * random.nextFloat(), 0.65f + 0.33f * random.nextFloat());
        Color accent =
                Color.getHSBColor(hue + 0.25f + 0.5f * random.nextFloat(), 0.8f, 0.6f + 0.4f * random.nextFloat());
        Color[] inks = {
            main,
            accent,
            Color.getHSBColor(random.nextFloat(), 0.12f, 0.97f),
            Color.getHSBColor(hue + 0.1f, 0.7f, 0.22f)
        };
        Artwork art = new Artwork(TEXTURE_WIDTH, TEXTURE_HEIGHT, main, random);
        if (plain) {
            double top = art.between(0.3, 0.75);
            art.band(top, top + art.between(0.03, 0.12), inks[1 + random.nextInt(3)]);
        } else {
            print(art, inks, random);
        }
        art.band(0, Shape.LID + art.between(0.02, 0.12), inks[1 + random.nextInt(3)]);
        skin = art.finish();
        trim = new Artwork(1, 1, random.nextBoolean() ? main : accent, random).finish();
    }

    /** Returns the object that has a number, counted from 0, in the series of a seed. Every fifth is plain. */
    public static RenderedObject of(long seed, int number) {
        return new RenderedObject(seed, number, number % 5 == 4);
    }

    /** Returns the first objects of a series. */
    public static List<RenderedObject> series(long seed, int count) {
        return IntStream.range(0, count).mapToObj(number -> of(seed, number)).toList();
    }

    private static void print(Artwork art, Color[] inks, Random random) {
        for (int i = random.nextInt(3); i >= 0; i--) {
            art.ribbon(art.between(70, 250), art.between(0, 24), art.between(8, 44), inks[1 + random.nextInt(3)]);
        }
        for (int i = random.nextInt(30); i >= 0; i--) {
            art.emblem(art.between(10, 502), art.between(60, 255), art.between(5, 12), inks[1 + random.nextInt(3)]);
        }
        for (int side = 0; side <= 4; side++) {
            double x = side * TEXTURE_WIDTH / 4.0;
            double y = art.between(125, 165);
            int ground = 1 + random.nextInt(3);
            art.emblem(x + art.between(-10, 10), y, art.between(34, 54), inks[ground]);
            art.emblem(x + art.between(-14, 14), y + art.between(-8, 8), art.between(14, 26), inks[(ground + 2) % 4]);
            art.word(
                    x, y + art.between(38, 52), art.between(70, 120), art.between(18, 30), inks[2 + random.nextInt(2)]);
            art.word(
                    x, y - art.between(55, 70), art.between(50, 100), art.between(12, 18), inks[2 + random.nextInt(2)]);
        }
    }

    /** Returns the object's name, such as {@code mug-3}. */
    public String label() {
        return label;
    }

    /** Renders the object as a square RGBA picture, at a turntable angle and an elevation in degrees. */
    public View view(double angle, double elevation, int size) {
        Rasterizer picture = new Rasterizer(size, radius, angle, elevation, gloss);
        for (int i = 0; i < meshes.length; i++) {
            picture.draw(meshes[i], i == 0 ? skin : trim);
        }
        return View.of(label, picture.finish())
                .withSource(String.format(Locale.ROOT, "%s/%.0f-%.0f", label, angle, elevation))
                .withViewpoint(
                        new Viewpoint(OptionalDouble.of(angle), OptionalDouble.of(elevation), OptionalDouble.empty()));
    }

    /** Renders some views at equal steps of a full turn from 0°, at {@link #ELEVATION}. */
    public List<View> turntable(int views, int size) {
        return IntStream.range(0, views)
                .mapToObj(i -> view(360.0 * i / views, ELEVATION, size))
                .toList();
    }
}
