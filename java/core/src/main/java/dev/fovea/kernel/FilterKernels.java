package dev.fovea.kernel;

/**
 * The inner loops of the filters. Unless a method says otherwise, what it writes must not overlap what it reads.
 *
 * <p>The recursion has two second-order sections, each with a level {@code y} and a slope {@code d}. A sample
 * {@code x} takes a section to {@code y' = y + d, d' = a·d + b·y + x}. This form stays accurate in floats at large σ,
 * where the direct form does not. Its {@code weights} are {@code a₀, b₀, a₁, b₁}, then eight for each output: the
 * weights of {@code y₀, d₀, y₁, d₁} going forwards, taken after the sample at the output's position, and the same going
 * backwards, taken before it. A <i>state</i> is four rows of {@code width} floats, in that order, with no gap.
 */
public interface FilterKernels {
    /** The number of rows that {@link #recurseAcross} filters at once. */
    int BAND = 16;

    /** Added to each sample of a recursion, so that its tails never decay into denormals, which are slow. */
    float BIAS = 1e-20f;

    /** Added to each slope where multiplies are not fused. A steady level then cancels exactly, and it would decay. */
    float SLOPE_BIAS = 1e-30f;

    /** How {@link #combine} makes one value from two, with the constants p and q. */
    enum Combination {
        /** p·a + q·b. */
        SUM,
        /** a·b. */
        PRODUCT,
        /** √(p·a² + q·b²). */
        HYPOT,
        /** a / √(|b| + p). */
        OVER_ROOT
    }

    /**
     * Writes a weighted sum of each pixel's unsigned bytes.
     *
     * @param weights one for each of the 1 to 4 samples in a pixel
     * @param alpha the sample that makes the result 0 when it is 0, or −1
     */
    void mix(byte[] pixels, int offset, int stride, float[] weights, int alpha, Rows out, int width, int height);

    /** Runs the recursion down {@code height} rows, from the state at {@code from} to one at {@code to}. */
    void advance(Rows in, int width, int height, float[] weights, float[] states, int from, int to);

    /**
     * Runs the recursion both ways through {@code height} rows, and writes each output at rows 0, step, 2·step and so
     * on.
     *
     * @param above the state that comes down into the first row
     * @param below the state that comes up into the last row
     * @param next where the state that goes down from the last row is written
     * @param spacing the distance in {@code out} from one output's first row to the next one's
     */
    void recurseDown(
            Rows in,
            int width,
            int height,
            int step,
            float[] weights,
            float[] states,
            int above,
            int below,
            int next,
            Rows out,
            int spacing);

    /**
     * Runs the recursion both ways along {@link #BAND} rows, starting in the steady state of each end, and writes one
     * output at {@code count} columns: first, first + step and so on.
     *
     * @param scratch at least {@link #scratchAcross} floats
     */
    void recurseAcross(Rows in, int width, float[] weights, int first, int step, int count, Rows out, float[] scratch);

    /** Returns the room that {@link #recurseAcross} needs. */
    static int scratchAcross(int width) {
        return Math.toIntExact((2L * width + 4 * BAND) * BAND);
    }

    /**
     * Writes {@code taps[0]·in[0] + Σ taps[k]·(in[k·reach] ± in[−k·reach])} for each position. The caller provides the
     * samples beyond the edges.
     *
     * @param reach the distance in the array between neighbouring samples
     * @param odd whether to subtract
     */
    void convolve(Rows in, int reach, float[] taps, boolean odd, Rows out, int width, int height);

    /** Combines two values at each position. The output may be exactly one of the inputs. */
    void combine(Combination how, float p, float q, Rows a, Rows b, Rows out, int width, int height);
}
