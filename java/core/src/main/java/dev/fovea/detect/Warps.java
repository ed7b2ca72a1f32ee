package dev.fovea.detect;

import dev.fovea.image.Affine;
import dev.fovea.model.Catalog;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The tilts, sizes and backdrops under which one view is described. They depend on the rest of the model.
 *
 * @param turn the view's number among its object's, which keeps their warps apart
 * @param ownBackdrop whether every other warp has the colour that the view was taken on
 */
record Warps(int count, int turn, boolean ownBackdrop) {
    /** An object's views share this many warps, and a model's views the next many, within the limits for a view. */
    private static final int AN_OBJECT = 48;

    private static final int A_MODEL = 1700;

    private static final int FEWEST = 2;
    private static final int MOST = 16;

    private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;

    /** How much the strongest warp squashes one direction. */
    private static final double TILT = 1.7;

    private static final int[] GREYS = {0x808080, 0x303030, 0xd0d0d0};

    /** Returns each view's warps. */
    static List<Warps> of(Catalog catalog) {
        int views = catalog.views().size();
        int[] siblings = new int[catalog.labels().size()];
        int[] turns = new int[views];
        for (int view = 0; view < views; view++) {
            turns[view] = siblings[catalog.objectOf(view)]++;
        }
        return IntStream.range(0, views)
                .mapToObj(view -> {
                    int ofObject = siblings[catalog.objectOf(view)];
                    int count = Math.clamp(Math.min(AN_OBJECT / ofObject, A_MODEL / views), FEWEST, MOST);
                    return new Warps(count, turns[view], ofObject < 4);
                })
                .toList();
    }

    /** Spreads the warps evenly over tilts, their directions, and the sizes between two levels of a pyramid. */
    Affine map(int number) {
        double tilt = Math.pow(TILT, Math.sqrt((double) number / MOST));
        double zoom = Math.pow(2, 0.25f - 0.5 * ((number + turn * count) * Math.sqrt(2) % 1));
        return Affine.rotation(180 * GOLDEN * (number + turn * count) * Math.min(1, number))
                .then(Affine.scaling(zoom / tilt, zoom));
    }

    /** Returns a warp's backdrop as 0xRRGGBB, given the view's own. */
    int backdrop(int number, int own) {
        return number % 2 == 0 && ownBackdrop ? own : GREYS[(number + turn * count) % GREYS.length];
    }
}
