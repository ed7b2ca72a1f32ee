package dev.fovea.detect;

import dev.fovea.Backend;
import dev.fovea.filter.Channel;
import dev.fovea.filter.Field;
import dev.fovea.filter.FilterBank;
import dev.fovea.filter.Grid;
import dev.fovea.image.Affine;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.Plane;
import dev.fovea.work.Engine;
import java.util.ArrayList;
import java.util.List;

/** A picture at sizes that fall in steps of √2. It is built in strips, so that the floats stay in the cache. */
final class Pyramid {
    /** The shortest side of a picture that can be sampled. */
    static final int SMALLEST = 4;

    private static final List<Channel> CHANNELS = List.of(Channel.LUMA, Channel.RED_GREEN, Channel.YELLOW_BLUE);
    private static final double ROOT_2 = Math.sqrt(2);

    /** The blur before halving, which leaves each level about as sharp as the base. */
    private static final FilterBank HALVING = FilterBank.of(Field.SMOOTH, 1);

    private static final int HALVING_REACH = 4;

    private final List<Level> levels = new ArrayList<>();

    /** Builds the pyramid of a picture of at least {@link #SMALLEST} pixels each way. */
    Pyramid(Image image, Engine engine) {
        this(base(image, engine), engine);
    }

    Pyramid(Level base, Engine engine) {
        Level shrunk = Level.blank((int) (base.width() / ROOT_2), (int) (base.height() / ROOT_2), ROOT_2, ROOT_2 / 2);
        resample(base, shrunk, Affine.scaling(ROOT_2, ROOT_2), engine);
        levels.add(base);
        levels.add(shrunk);
        for (Level last = levels.getFirst();
                Math.min(last.width(), last.height()) >= 4 * SMALLEST;
                last = levels.get(levels.size() - 2)) {
            levels.add(halved(last, engine));
        }
    }

    List<Level> levels() {
        return levels;
    }

    /** Returns the level whose pixels are nearest to a size. */
    Level nearest(double step) {
        return levels.get(Math.clamp(Math.round(Math.log(step) / Math.log(ROOT_2)), 0, levels.size() - 1));
    }

    /** Returns the rows in a strip: a multiple of 16. */
    static int stripHeight(int width) {
        return Math.max(64, (1 << 15) / width / 16 * 16);
    }

    private interface StripWork {
        void fill(int top, int rows, Scratch scratch);
    }

    private static void inStrips(Level level, Engine engine, StripWork work) {
        int height = stripHeight(level.width());
        engine.forEach(Math.ceilDiv(level.height(), height), strip -> {
            try (Scratch scratch = Scratch.take()) {
                work.fill(strip * height, Math.min(height, level.height() - strip * height), scratch);
            }
        });
    }

    static Level base(Image image, Engine engine) {
        Level level = Level.blank(image.width(), image.height(), 1, 0.5);
        inStrips(level, engine, (top, rows, scratch) -> {
            List<Plane> channels = scratch.channels(level.width(), rows);
            read(image.region(new Box(0, top, level.width(), rows)), channels, engine.backend());
            level.write(top, channels, scratch);
        });
        return level;
    }

    static void read(Image image, List<Plane> channels, Backend backend) {
        for (int c = 0; c < 3; c++) {
            CHANNELS.get(c).read(image, channels.get(c), backend);
        }
    }

    /** Fills a level from a base, given the map from the level's pixels to the base's. */
    static void resample(Level base, Level level, Affine toBase, Engine engine) {
        inStrips(level, engine, (top, rows, scratch) -> {
            Rasters columns = new Rasters(level.width(), 1, rows, scratch);
            double middle = top + rows / 2.0;
            for (int x = 0; x < level.width(); x++) {
                columns.place(
                        x,
                        base.fromBase(toBase.x(x + 0.5, middle)),
                        base.fromBase(toBase.y(x + 0.5, middle)),
                        0,
                        0,
                        (float) toBase.xy(),
                        (float) toBase.yy());
            }
            float[] samples = columns.sample(base, engine.kernels().detect());
            List<Plane> channels = scratch.channels(level.width(), rows);
            for (int row = 0; row < 3 * rows; row++) {
                System.arraycopy(
                        samples,
                        row * columns.lanes,
                        channels.get(row / rows).data(),
                        row % rows * level.width(),
                        level.width());
            }
            level.write(top, channels, scratch);
        });
    }

    private static Level halved(Level source, Engine engine) {
        Level level =
                Level.blank((source.width() + 1) / 2, (source.height() + 1) / 2, 2 * source.step(), source.origin());
        FilterBank blur = HALVING.withBackend(engine.backend());
        inStrips(level, engine, (top, rows, scratch) -> {
            int from = Math.max(0, 2 * top - HALVING_REACH);
            int to = Math.min(source.height(), 2 * (top + rows) + HALVING_REACH);
            List<Plane> channels = scratch.channels(source.width(), to - from);
            List<Plane> smaller = scratch.responses(level.width(), rows);
            source.read(from, channels, scratch);
            for (int c = 0; c < 3; c++) {
                blur.apply(
                        channels.get(c), new Grid(0, 2 * top - from, 2, level.width(), rows), List.of(smaller.get(c)));
            }
            level.write(top, smaller, scratch);
        });
        return level;
    }
}
