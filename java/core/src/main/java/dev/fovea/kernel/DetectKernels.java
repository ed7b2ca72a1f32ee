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

    /** The largest size of a descriptor's value. Products of two such, in pairs, cannot overflow 16 bits. */
    int LARGEST_VALUE = 63;

    /**
     * The descriptors in a block. It holds the first two values of each, then the next two of each, and so on, every
     * one with {@link #OFFSET} added.
     */
    int BLOCK = 32;

    /** Makes a block's values unsigned, as the instruction that multiplies bytes needs. */
    int OFFSET = 64;

    /** The samples along each normal that {@link #findEdges} reads. */
    int PROFILE = 8;

    /** The unknowns of a pose. */
    int UNKNOWNS = 8;

    /** The rows that {@link #harmonics} writes for each position. */
    int HARMONICS = 9;

    /** The samples along the side of a cell that {@link #compareCells} reads. */
    int CELL_SIDE = 5;

    /** The gradients in a cell. */
    int CELL_GRADIENTS = (CELL_SIDE - 1) * (CELL_SIDE - 1);

    /** Returns where one value of a numbered descriptor lies among the blocks. */
    static int place(int number, int dimension) {
        return (number & -BLOCK) * DIMENSIONS + (dimension & -2) * BLOCK + 2 * (number & BLOCK - 1) + (dimension & 1);
    }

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
     * as its dot product above its number in 32 bits. An offer gets in only with a larger product
     * than the last one kept. Values must be within {@link #LARGEST_VALUE} and products fit 16 bits, or the products
     * are unspecified.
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
     * Finds an edge along the normal of a point in each lane, and gives that point's equation for the pose.
     *
     * <p>The difference between samples k and k + 1 lies k − 3 steps along the normal. Its response is the length of its
     * three channels times {@code any}, plus their dot product with {@code like}. Of the local maxima within two steps,
     * the first with the most response / (1 + softness·steps²) is taken, and placed at distance t by a parabola. Its
     * weight is response / (response + faint) / (1 + softness·t²), or 0 if there is none above 0.
     *
     * @param raster what {@link #sample} gave for {@link #PROFILE} samples in a row
     * @param edges four rows: {@code any}, and the three channels of {@code like}
     * @param out gets two rows: the distance, which is 0 where the weight is, and the weight
     */
    void findEdges(float[] raster, float[] edges, int lanes, float softness, float faint, float[] out);

    /**
     * Gives the normal equations of weighted least squares.
     *
     * @param terms {@link #UNKNOWNS} rows of coefficients
     * @param targets a row of right-hand sides, and a row of weights
     * @param out gets a row of {@code UNKNOWNS + 1} sums for each unknown: the matrix, then the right-hand side
     */
    void normalEquations(float[] terms, float[] targets, int lanes, float[] out);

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
