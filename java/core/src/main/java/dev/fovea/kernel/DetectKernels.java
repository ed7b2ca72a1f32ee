package dev.fovea.kernel;

/**
 * The inner loops of the default detector.
 *
 * <p>Most work on many patches at once, with one patch to a <i>lane</i>: an array holds rows of {@code lanes} floats,
 * and {@code lanes} is a multiple of {@link #LANE_GROUP}. A <i>packed</i> pixel has eight times its luma in bits 20 to
 * 30, and 512 plus twice each of its two opponent channels in bits 10 to 19 and 0 to 9.
 */
public interface DetectKernels {
    /** What the number of lanes is a multiple of. */
    int LANE_GROUP = 16;

    /** The signed bytes in a descriptor. */
    int DIMENSIONS = 32;

    /** The descriptors in a block, which holds the first byte of each, then the second, and so on. */
    int BLOCK = 32;

    /** The rows that {@link #harmonics} writes for each position. */
    int HARMONICS = 9;

    /** The samples along the side of a cell that {@link #compareCells} reads. */
    int CELL_SIDE = 5;

    /** The gradients in a cell. */
    int CELL_GRADIENTS = (CELL_SIDE - 1) * (CELL_SIDE - 1);

    /**
     * Finds the values above a threshold that are no less than their four earlier neighbours and more than their four
     * later ones, leaving out the outermost rows and columns.
     *
     * @param found gets their indices in order, and has room for a quarter of the values
     * @return their number
     */
    int peaks(float[] values, int width, int height, float threshold, int[] found);

    /**
     * Samples a packed picture, of at least 2×2 pixels, bilinearly on a raster in each lane. Pixel centres lie at whole
     * numbers here, and positions beyond the outer centres are moved in.
     *
     * @param frames six rows: the x and y of the first sample, of the step along a raster's row, and of the step down
     * @param out gets {@code columns·rows} rows of luma, then as many of each opponent channel
     */
    void sample(
            Resident<int[]> picture,
            int width,
            int height,
            float[] frames,
            int lanes,
            int columns,
            int rows,
            float[] out);

    /**
     * Takes the gradient, of length m and direction θ, between each 2×2 samples of a square raster.
     *
     * @param out gets {@link #HARMONICS} rows for each: √m, then √m·cos kθ and √m·sin kθ for k from 1 to 4
     */
    void harmonics(float[] raster, int side, int lanes, float[] out);

    /** Multiplies rows by a matrix. */
    void multiply(SparseMatrix matrix, float[] in, int lanes, float[] out);

    /**
     * Offers each descriptor of some blocks to some queries. A query keeps its best {@code keep} offers in order, each
     * as its dot product, wrapped to 16 bits, above its number in 32 bits. An offer gets in only with a larger product
     * than the last one kept.
     *
     * @param which holds the queries' numbers from {@code from} up to {@code to}
     */
    void nearest(
            Resident<byte[]> blocks,
            int firstBlock,
            int endBlock,
            byte[] queries,
            int[] which,
            int from,
            int to,
            int keep,
            long[] best);

    /**
     * Compares a cell in each lane with a template's.
     *
     * @param raster what {@link #sample} gave
     * @param template three rows for each gradient position: a weight, and the weighted gradient along and down
     * @param out gets five rows of sums over the positions: of the luma gradient's dot product with the template's, and
     *     with the weights, of its squared length and of the mean of each channel
     */
    void compareCells(float[] raster, float[] template, int lanes, float[] out);
}
