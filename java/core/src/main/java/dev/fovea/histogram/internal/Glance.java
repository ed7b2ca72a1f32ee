package dev.fovea.histogram.internal;

import static dev.fovea.filter.Channel.LUMA;
import static dev.fovea.filter.Channel.RED_GREEN;
import static dev.fovea.filter.Channel.YELLOW_BLUE;

import dev.fovea.filter.Channel;
import dev.fovea.filter.Field;
import dev.fovea.filter.Grid;
import dev.fovea.filter.ReceptiveField;
import dev.fovea.histogram.Axis;
import dev.fovea.histogram.Descriptor;
import dev.fovea.histogram.Histogram;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.Mask;
import dev.fovea.image.Resampler;
import dev.fovea.work.Engine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An object or a query at the one small size at which the default preset counts, whatever its resolution. */
final class Glance {
    /** Three tables that do not change when the picture turns, and one that knows up from down. */
    static final Palette COLOR = new Palette(
            List.of(0.35, 0.15, 0.3, 0.2),
            List.of(
                    table(brightness(16), hue(RED_GREEN, 31), hue(YELLOW_BLUE, 31)),
                    table(brightness(8), magnitude(1, 8), hue(RED_GREEN, 19), hue(YELLOW_BLUE, 19)),
                    table(
                            signed(LUMA, Field.LAP, 3, 13),
                            magnitude(1, 8),
                            signed(RED_GREEN, Field.LAP, 3, 13),
                            signed(YELLOW_BLUE, Field.LAP, 3, 13)),
                    table(brightness(10), signed(LUMA, Field.DY, 1, 11), hue(RED_GREEN, 21), hue(YELLOW_BLUE, 21))));

    /** For when the query or a view has no colour. */
    static final Palette GRAY = new Palette(
            List.of(0.5, 0.5),
            List.of(
                    table(brightness(10), magnitude(1, 10), signed(LUMA, Field.LAP, 3, 11), magnitude(3, 8)),
                    table(
                            brightness(10),
                            signed(LUMA, Field.DY, 1, 11),
                            signed(LUMA, Field.DY, 3, 11),
                            signed(LUMA, Field.DX, 3, 7))));

    /** The longer side of an object, in pixels, and the pixels between samples. */
    private static final int SIZE = 128;

    private static final int STEP = 2;

    /** Compression leaves this many levels between the channels of a grey picture. */
    private static final int GRAY_TOLERANCE = 2;

    private final Image image;
    private final @Nullable Mask mask;
    private final Grid grid;

    /** Some tables that are used together, their parts in the robust measure, and their filters. */
    record Palette(List<Double> weights, List<Descriptor> tables, Sampler sampler) {
        Palette(List<Double> weights, List<Descriptor> tables) {
            this(weights, tables, Sampler.of(tables, 1, false));
        }
    }

    private static Descriptor table(Axis... axes) {
        return Descriptor.of(List.of(axes));
    }

    private static Axis brightness(int bins) {
        return Axis.linear(LUMA, new ReceptiveField(Field.SMOOTH, 1), bins, -0.5, 255.5);
    }

    private static Axis hue(Channel channel, int bins) {
        return Axis.centered(channel, new ReceptiveField(Field.SMOOTH, 1), bins, 200)
                .compand();
    }

    private static Axis magnitude(double sigma, int bins) {
        return Axis.linear(LUMA, new ReceptiveField(Field.MAG, sigma), bins, 0, 64)
                .compand();
    }

    private static Axis signed(Channel channel, Field field, double sigma, int bins) {
        return Axis.centered(channel, new ReceptiveField(field, sigma), bins, 64)
                .compand();
    }

    /** Resizes a picture so that the mask, which is not empty, or else all of it, has the standard size. */
    Glance(Image picture, @Nullable Mask object) {
        Box bounds = object == null ? picture.bounds() : object.bounds();
        image = resized(picture, (double) SIZE / Math.max(bounds.width(), bounds.height()));
        Mask small = object == null ? null : Resampler.resize(object, image.width(), image.height());
        grid = Grid.over(image.bounds(), STEP);
        // A wire or a net may be too thin to cover any sample.
        mask = small != null && coversSample(small) ? small : null;
    }

    static Image resized(Image image, double factor) {
        return Resampler.resize(image, (int) Math.max(1, Math.round(image.width() * factor)), (int)
                Math.max(1, Math.round(image.height() * factor)));
    }

    private boolean coversSample(Mask object) {
        return Mask.of(grid.columns(), grid.rows(), Sampler.onGrid(object, grid))
                        .area()
                > 0;
    }

    boolean isGray() {
        return isGray(image);
    }

    /** Returns whether a resized image has no colour. */
    static boolean isGray(Image resized) {
        byte[] samples = (byte[]) resized.samples();
        for (int at = 0; at < samples.length; at += resized.format().samples()) {
            int green = samples[at + 1] & 0xff;
            if (Math.abs((samples[at] & 0xff) - green) > GRAY_TOLERANCE
                    || Math.abs((samples[at + 2] & 0xff) - green) > GRAY_TOLERANCE) {
                return false;
            }
        }
        return true;
    }

    /** Accepts the object's samples. */
    Mask.Rule object() {
        return Sampler.onGrid(mask, grid);
    }

    /** Accepts the other samples. */
    Mask.Rule backdrop() {
        Mask.Rule object = object();
        return (x, y) -> !object.test(x, y);
    }

    /** Returns the whole and each half, one of which is likely to be clear of whatever hides the object. */
    List<Mask.Rule> parts() {
        int middle = grid.columns() / 2;
        int waist = grid.rows() / 2;
        return List.of(
                object(), (x, y) -> x < middle, (x, y) -> x >= middle, (x, y) -> y < waist, (x, y) -> y >= waist);
    }

    /** Returns for each of some sets of samples the histogram of each table. */
    List<List<Histogram>> count(Palette palette, List<Mask.Rule> sets, Engine engine) {
        return palette.sampler()
                .sample(
                        image,
                        grid,
                        engine,
                        responses -> sets.stream()
                                .map(set -> responses.histograms(0, set, engine))
                                .toList());
    }
}
