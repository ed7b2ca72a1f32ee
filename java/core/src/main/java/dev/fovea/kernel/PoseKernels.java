package dev.fovea.kernel;

/**
 * The inner loops of the wavelet model.
 *
 * <p>A cell's two features travel as one <em>word</em>: an int with the first in its low half and the second in its
 * high half, each a logarithm in steps of {@link #UNIT}. A negative word stands for a cell that is absent.
 */
public interface PoseKernels {
    /** The natural logarithm that one step of a feature is worth: 1,024 steps make a doubling. */
    float UNIT = 0.6931472f / 1024;

    /** The largest feature. */
    int MAX_FEATURE = (1 << 14) - 1;

    /** Counts of positions are multiples of this. */
    int POSITION_ALIGNMENT = 64;

    /** Counts of cells are multiples of this. */
    int CELL_ALIGNMENT = 16;

    /** The plane of the region function ξ, which in a view is 0 or 1. Where it is 0, so is every other plane. */
    int REGION = 0;

    /** The plane of the first feature's mean. */
    int MEAN = 1;

    /** The plane of the second feature's mean. */
    int DETAIL = 2;

    /** The plane of 1/(σ√2) for the first feature. */
    int MEAN_WEIGHT = 3;

    /** The plane of 1/(σ√2) for the second feature. */
    int DETAIL_WEIGHT = 4;

    /** The plane of the logarithm of the density's peak. */
    int PEAK = 5;

    /** The number of planes of a view. */
    int PLANES = 6;

    /** The number of results of {@link #score} that sum over the cells. */
    int SUMS = 4;

    /** The first feature of white, which no light can raise. */
    float WHITE = 5.57f;

    /** The number of rounds in which the light is fitted. */
    int LIGHT_ROUNDS = 3;

    /** Returns 1/c² for the width c of the window in a round of fitting the light: 4, then 0.4, then 0.2. */
    static float lightWindow(int round) {
        return round == 0 ? 0.0625f : round == 1 ? 6.25f : 25;
    }

    /**
     * Computes the words of the square cells whose top left pixels fill {@code columns} × {@code rows}, reading
     * {@code 2 * half - 1} more columns and rows. All back ends give the same bits.
     *
     * <p>Let a, b, c and d be the sums of the top left, top right, bottom left and bottom right quarter, each being
     * {@code (p00 + p01) + (p10 + p11)} if {@code half} is 2, and s = 1/(4·half²). With no fused operations, the
     * features are the logarithms of |(a + b) + (c + d)|·s + meanFloor and of ((|(a + b) − (c + d)| + |(a − b) + (c −
     * d)|) + |(a − b) − (c − d)|)·s + detailFloor. The logarithm of v, with l = (bits(v) &gt;&gt;&gt; 13) − 127·1024 and m =
     * l &amp; 1023, is min(l + (355·m·(1024 − m) &gt;&gt; 20), {@link #MAX_FEATURE}).
     *
     * @param half half the side of a cell: 1 or 2
     * @param meanFloor at least 1
     * @param detailFloor at least 1
     */
    void haar(
            float[] grey,
            int offset,
            int stride,
            int half,
            int columns,
            int rows,
            float meanFloor,
            float detailFloor,
            int[] out,
            int outOffset,
            int outStride);

    /**
     * Finds the best template at each position p. Template t scores −128 plus the sum of {@code maps[p + offsets[from +
     * t * terms + k]]} over k below {@code terms}, a sum of bytes that are not negative and never exceeds 255. {@code best[p]} gets the highest
     * score, and {@code which[p]} the first t that has it. All back ends give the same bytes.
     *
     * @param maps is the same for many calls, but each scene refills it
     * @param positions a multiple of {@link #POSITION_ALIGNMENT}
     * @param templates from 1 to 128
     */
    void screen(
            byte[] maps, int positions, int[] offsets, int from, int templates, int terms, byte[] best, byte[] which);

    /**
     * Scores the first {@code cells} words against a blend of views. Back ends agree up to the order of sums.
     *
     * <ol>
     *   <li>Plane p of view v starts at {@code (v * PLANES + p) * stride}. ξ is the weighted sum of the views' {@link
     *       #REGION}, and a cell is in the region if ξ ≥ ½. Each other plane is its weighted sum over ξ. A cell counts
     *       if it is in the region and its word is not negative.
     *   <li>The light starts at 0. If {@code fitLight}, each round adds Σwr / (Σw + 0.001) over the cells that count,
     *       where r = first feature − MEAN − light and w = MEAN_WEIGHT · max(0, 1 − r²·{@link #lightWindow})².
     *   <li>A cell that counts gains PEAK − u² − v² − {@code background[cell]}, where u = (first feature − min(MEAN +
     *       light, {@link #WHITE}))·MEAN_WEIGHT and v = (second feature − DETAIL − light)·DETAIL_WEIGHT. It is the
     *       object's if the gain is positive.
     * </ol>
     *
     * @param cells a multiple of {@link #CELL_ALIGNMENT}, at most {@code stride}
     * @param blend the numbers of {@code terms} views, from 1 to 8 of them, which have {@code weights}
     * @param scratch at least {@code (PLANES + 2) * stride} floats, which mean nothing before or after
     * @param results gets the sum of the positive gains, the number of them, the number of cells in the region and the
     *     light. If it is longer than 4, it has {@code 4 + 2 * cells} entries, and also gets each cell's gain (0 unless
     *     positive), then each cell's MEAN (−1 outside the region).
     */
    void score(
            int[] words,
            float[] background,
            int cells,
            Resident<float[]> views,
            int stride,
            int[] blend,
            float[] weights,
            int terms,
            boolean fitLight,
            float[] scratch,
            float[] results);
}
