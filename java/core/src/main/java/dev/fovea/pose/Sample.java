package dev.fovea.pose;

import dev.fovea.filter.Channel;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.Mask;
import dev.fovea.image.Plane;
import dev.fovea.image.Point;
import dev.fovea.image.Resampler;
import dev.fovea.store.ModelInput;
import dev.fovea.store.ModelOutput;
import dev.fovea.work.Engine;
import java.io.IOException;

/**
 * What the wavelet model keeps of one view: the object's grey pixels, shrunk as far as its cells allow. Features are
 * computed from them when the views are pooled, because deviations depend on the neighbouring views.
 */
public final class Sample {
    /** The most pixels of an object once it is shrunk, if the cell size is left to us: 1,600 cells. */
    private static final int MAX_AREA = 160 * 160;

    private static final int MAX_REDUCTION = 256;

    /** The fewest cells that an object must cover. */
    private static final int MIN_CELLS = 16;

    /** How many of the picture's pixels make one here, along a side; a power of two. */
    final int reduction;

    /** The object's box in the picture, cut to whole multiples of the reduction. */
    final Box box;

    /** Grey levels from 1 to 255, and 0 outside the object. */
    private final byte[] grey;

    private Sample(int reduction, Box box, byte[] grey) {
        this.reduction = reduction;
        this.box = box;
        this.grey = grey;
    }

    /** Samples the part of an image that a mask marks, for cells of a size, or of a size to suit it if that is 0. */
    static Sample of(Image image, Mask mask, int cellSize) {
        int area = mask.area();
        int reduction = Math.max(1, cellSize / 4);
        while (cellSize == 0 && area / reduction / reduction > MAX_AREA) {
            reduction *= 2;
        }
        int cell = cellSize == 0 ? 2 * reduction : cellSize;
        Box bounds = mask.bounds();
        if (area < MIN_CELLS * cell * cell || Math.min(bounds.width(), bounds.height()) < 2 * cell) {
            throw new IllegalArgumentException("the object is too small for cells of " + cell + " pixels");
        }
        int columns = bounds.width() / reduction;
        int rows = bounds.height() / reduction;
        Box box = new Box(bounds.x(), bounds.y(), columns * reduction, rows * reduction);
        Plane small = Resampler.resize(Channel.LUMA.read(image.region(box)), columns, rows);
        Mask inside = Resampler.resize(
                Mask.of(box.width(), box.height(), (x, y) -> mask.contains(box.x() + x, box.y() + y)), columns, rows);
        byte[] grey = new byte[columns * rows];
        for (int i = 0; i < grey.length; i++) {
            if (inside.contains(i % columns, i / columns)) {
                grey[i] = (byte) Math.clamp(Math.round(small.get(i % columns, i / columns)), 1, 255);
            }
        }
        return new Sample(reduction, box, grey);
    }

    /** Counts the picture's pixels that the object covers. */
    long area() {
        long area = 0;
        for (byte level : grey) {
            area += level == 0 ? 0 : 1;
        }
        return area * reduction * reduction;
    }

    /** Returns the point of the picture that the object's grid is centred on, at a reduction. */
    Point anchor(int to) {
        return new Point(box.x() + box.width() / to / 2 * to, box.y() + box.height() / to / 2 * to);
    }

    /**
     * Returns the features at a reduction no less than this one's, with the anchor in the middle. Cells that are not
     * wholly the object's are absent.
     */
    FeatureMap features(int to, int cell, Densities densities, Engine engine) {
        int step = to / reduction;
        int columns = box.width() / reduction;
        Plane plane = Plane.create(Math.max(1, box.width() / to), Math.max(1, box.height() / to));
        boolean[] outside = new boolean[plane.data().length];
        for (int y = 0; y < Math.min(plane.height() * step, grey.length / columns); y++) {
            for (int x = 0; x < Math.min(plane.width() * step, columns); x++) {
                int at = plane.index(x / step, y / step);
                plane.data()[at] += (grey[y * columns + x] & 0xff) / (float) (step * step);
                outside[at] |= grey[y * columns + x] == 0;
            }
        }
        FeatureMap features = new FeatureMap().compute(plane, cell, densities, engine);
        for (int at = 0; at < outside.length; at++) {
            if (outside[at]) {
                features.remove(at % plane.width() - cell / 2 + 1, at / plane.width() - cell / 2 + 1, cell);
            }
        }
        return features;
    }

    void write(ModelOutput out) throws IOException {
        for (int value : new int[] {reduction, box.x(), box.y(), box.width(), box.height()}) {
            out.writeInt(value);
        }
        out.writeBytes(grey);
    }

    static Sample read(ModelInput in) throws IOException {
        int reduction = in.readInt(1, MAX_REDUCTION);
        int x = in.readInt(0, Image.MAX_PIXELS);
        int y = in.readInt(0, Image.MAX_PIXELS);
        Box box = new Box(x, y, in.readInt(reduction, Image.MAX_PIXELS), in.readInt(reduction, Image.MAX_PIXELS));
        byte[] grey = in.readBytes();
        in.require(
                Integer.bitCount(reduction) == 1
                        && box.width() % reduction == 0
                        && box.height() % reduction == 0
                        && box.area() == (long) grey.length * reduction * reduction,
                "the size of a view");
        return new Sample(reduction, box, grey);
    }
}
