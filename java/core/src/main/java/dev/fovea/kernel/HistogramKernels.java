package dev.fovea.kernel;

/** The inner loops of histograms and of probabilistic hashing. All but the dense comparisons agree exactly. */
public interface HistogramKernels {
    /** Adding this to a small float leaves the nearest whole number in the low bits of the sum. */
    float ROUNDER = 0x1.8p23f;

    /** This many ints may be read beyond the end of a run of postings. */
    int SLACK = 16;

    /** Keeps 0/0 out of χ² without changing any other term. */
    float TINY = 1e-30f;

    /**
     * How responses fall into bins. A response x becomes y = x, or y = sign(x)·√|x| if companded. Its bin is
     * {@code (y * scale + shift) + ROUNDER}, each step rounded to float (no fused multiply-add), read as the bits of a
     * signed int, clamped from the bits of {@code ROUNDER} to those plus {@code count - 1}, less the former.
     */
    record Bins(int count, float scale, float shift, boolean companded) {}

    /**
     * What each cell adds to each model's score, from 0 to 240. Scores are laid out in {@code width = 8 * rowLength}
     * ints, where {@code rowLength} is a multiple of 16.
     *
     * @param rows for common cells, {@code rowLength} ints each: bits 4k to 4k + 3 of int j are a sixteenth of the
     *     weight of model {@code k * rowLength + j}
     * @param postings for rare cells, runs of {@code model << 8 | weight}, of different models below {@code width};
     *     the last run is followed by {@link #SLACK} zeros
     */
    record Weights(int rowLength, Resident<int[]> rows, Resident<int[]> postings) {
        /** Checks once what C could not afford to check on every call. */
        public Weights {
            if (rowLength < 16 || rowLength % 16 != 0 || rowLength > 1 << 21) {
                throw new IllegalArgumentException("rows of " + rowLength + " ints are not whole vectors");
            }
            for (int posting : postings.array()) {
                if (posting >>> 8 >= 8 * rowLength) {
                    throw new IllegalArgumentException("there is no model " + (posting >>> 8));
                }
            }
        }

        public int width() {
            return 8 * rowLength;
        }
    }

    /**
     * The cells that some tiles of samples hit. Tile t has the entries from {@code ends[t - 1]}, or from 0, up to
     * {@code ends[t]}.
     *
     * @param rows where each common cell's row starts in {@link Weights#rows}
     * @param runs each rare cell's {@code start << 32 | length} in {@link Weights#postings}
     *
     */
    record Hits(int[] rows, int[] rowEnds, long[] runs, int[] runEnds) {}

    /** Appends an axis to cell numbers: {@code cells[at + i] = cells[at + i] * bins.count + bin(values[from + i])}. */
    void quantize(float[] values, int from, int count, Bins bins, int[] cells, int at);

    /** Returns Σ min(a, b) over two arrays of one length, whose values lie from 0 to 1. */
    float intersection(Resident<float[]> a, Resident<float[]> b);

    /**
     * Returns Σ (q − v)² / (queryWeight · q + v + prior) over two arrays of one length, whose values lie from 0 to 1.
     * The prior is at least {@link #TINY}. The quotients may be off by one part in 10⁶.
     */
    float chiSquare(Resident<float[]> q, Resident<float[]> v, float queryWeight, float prior);

    /**
     * For each tile t below {@code tiles}, overwrites the {@code width} ints of {@code sums} from
     * {@code at + t * width} with each model's total weight over the tile's hits.
     */
    void sumWeights(Weights weights, Hits hits, int tiles, int[] sums, int at);

    /**
     * Finds the models that come near the best in each of some windows. With {@code width = bias.length}, a multiple
     * of 128, model m's score in window w is {@code bias[m]} plus {@code sums[tiles[k] + m]} for every k from
     * {@code tileEnds[w - 1]}, or from 0, up to {@code tileEnds[w]}. No score or difference of scores overflows.
     *
     * <p>Each model within {@code margin} of the window's best score is appended, in ascending order, to
     * {@code near} as two ints: m, and how far it is below the best. {@code nearEnds[w]} is the number of ints written
     * once window w is done. {@code near} has room for {@code 2 * width * windows} ints.
     *
     * @param scores exactly {@code width} ints of scratch space
     */
    void nearBest(
            int[] sums,
            int[] tiles,
            int[] tileEnds,
            int windows,
            int[] bias,
            int margin,
            int[] scores,
            int[] near,
            int[] nearEnds);
}
