package dev.fovea.filter;

/**
 * Deriche's recursive approximation of the Gaussian and its first two derivatives. All three share their poles, so one
 * recursion gives them all.
 */
final class Deriche {
    /** The σs after which a recursion has forgotten all but a millionth of its start. */
    static final double MEMORY = 10;

    private static final double[] DECAY = {1.3932, 1.3732};
    private static final double[] FREQUENCY = {0.6681, 2.0787};

    /** By order and section, the amplitudes of the damped cosine and sine. */
    private static final double[][][] AMPLITUDE = {
        {{1.3530, 1.8151}, {-0.3531, 0.0902}},
        {{-0.6724, -3.4327}, {0.6724, 0.6100}},
        {{-1.3563, 5.2318}, {0.3446, -2.2355}}
    };

    private final double sigma;

    /** By order, the multiples of the raw kernels of that order and of order 0 that give the right moments. */
    private final double[] gain = new double[3];

    private final double[] smoothingGain = new double[3];

    Deriche(double sigma) {
        this.sigma = sigma;
        double[] sum = new double[3];
        double[] first = new double[3];
        double[] second = new double[3];
        for (int order = 0; order < 3; order++) {
            for (int n = (int) (20 * sigma); n >= 0; n--) {
                double bothSides = (n == 0 ? 1 : 2) * (raw(order, 0, n) + raw(order, 1, n));
                sum[order] += bothSides;
                first[order] += bothSides * n;
                second[order] += bothSides * n * n;
            }
        }
        gain[0] = 1 / sum[0];
        gain[1] = -1 / first[1];
        // The second derivative must not respond to a constant.
        double leak = sum[2] / sum[0];
        gain[2] = 2 / (second[2] - leak * second[0]);
        smoothingGain[2] = -leak * gain[2];
    }

    /** Returns the kernels' weights for some orders, each output multiplied by {@code unit} to its order. */
    float[] weights(double unit, int... orders) {
        float[] weights = new float[4 + 8 * orders.length];
        for (int section = 0; section < 2; section++) {
            double radius = Math.exp(-DECAY[section] / sigma);
            double a = 2 * radius * Math.cos(FREQUENCY[section] / sigma) - 1;
            weights[2 * section] = (float) a;
            weights[2 * section + 1] = (float) (a - radius * radius);
            for (int i = 0; i < orders.length; i++) {
                // An impulse leaves the state (0, 1) and then (1, a), so two taps fix the two weights.
                for (int backward = 0; backward < 2; backward++) {
                    double factor = Math.pow(unit, orders[i]) * (backward == 1 && orders[i] == 1 ? -1 : 1);
                    double near = factor * tap(orders[i], section, backward);
                    double far = factor * tap(orders[i], section, backward + 1);
                    int at = 4 + 8 * i + 4 * backward + 2 * section;
                    weights[at] = (float) (far - a * near);
                    weights[at + 1] = (float) near;
                }
            }
        }
        return weights;
    }

    private double tap(int order, int section, int n) {
        return gain[order] * raw(order, section, n) + smoothingGain[order] * raw(0, section, n);
    }

    private double raw(int order, int section, int n) {
        double phase = FREQUENCY[section] * n / sigma;
        double[] amplitude = AMPLITUDE[order][section];
        return (amplitude[0] * Math.cos(phase) + amplitude[1] * Math.sin(phase))
                * Math.exp(-DECAY[section] * n / sigma);
    }
}
