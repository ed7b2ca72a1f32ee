package dev.fovea.bench.fit;

import dev.fovea.detect.Cue;
import dev.fovea.detect.Decision;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;

/** Logistic regression on the cues by Newton's method, with a ridge, and with each weight kept to its cue's sign. */
final class Logistic {
    private static final int SIZE = Cue.values().length + 1;
    private static final int STEPS = 18;

    private Logistic() {}

    record Example(float[] cues, boolean right, double weight) {}

    /** Returns a weight for each cue, and then the bias. */
    static double[] fit(List<Example> examples, double ridge) {
        double[] weights = new double[SIZE];
        for (int step = 0; step < STEPS; step++) {
            double[][] curvature = new double[SIZE][SIZE];
            double[] target = new double[SIZE];
            for (Example example : examples) {
                float[] x = Arrays.copyOf(example.cues, SIZE);
                x[SIZE - 1] = 1;
                double logit = new Decision(weights).logit(example.cues);
                double p = 1 / (1 + Math.exp(-logit));
                double slope = example.weight * p * (1 - p);
                for (int i = 0; i < SIZE; i++) {
                    target[i] += x[i] * (example.weight * ((example.right ? 1 : 0) - p) + slope * logit);
                    for (int j = 0; j < SIZE; j++) {
                        curvature[i][j] += slope * x[i] * x[j];
                    }
                }
            }
            IntStream.range(0, SIZE - 1).forEach(i -> curvature[i][i] += ridge);
            weights = solveWithSigns(curvature, target);
        }
        return weights;
    }

    /** Holds the weight that has most clearly the wrong sign at 0 and solves again, until none has. */
    private static double[] solveWithSigns(double[][] matrix, double[] target) {
        while (true) {
            double[] weights = new LUDecomposition(MatrixUtils.createRealMatrix(matrix))
                    .getSolver()
                    .solve(MatrixUtils.createRealVector(target))
                    .toArray();
            int worst = -1;
            double most = -1e-9;
            for (Cue cue : Cue.values()) {
                int i = cue.ordinal();
                if (cue.sign() * weights[i] * Math.sqrt(matrix[i][i]) < most) {
                    most = cue.sign() * weights[i] * Math.sqrt(matrix[i][i]);
                    worst = i;
                }
            }
            if (worst < 0) {
                return weights;
            }
            for (int i = 0; i < SIZE; i++) {
                matrix[worst][i] = i == worst ? 1 : 0;
                matrix[i][worst] = i == worst ? 1 : 0;
            }
            target[worst] = 0;
        }
    }
}
