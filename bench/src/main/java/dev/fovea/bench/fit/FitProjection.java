package dev.fovea.bench.fit;

import dev.fovea.datasets.render.RenderedBackgrounds;
import dev.fovea.datasets.render.RenderedObject;
import dev.fovea.datasets.scene.Warp;
import dev.fovea.detect.PatchPairs;
import dev.fovea.detect.PatchPairs.Pair;
import dev.fovea.image.Affine;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import dev.fovea.kernel.DetectKernels;
import dev.fovea.work.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.StringJoiner;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/**
 * Fits the descriptor's projection on rendered objects: the directions in which patches differ most from each other,
 * relative to how one patch differs from itself when it is turned, warped, relit and put on another background.
 */
public final class FitProjection {
    private static final int OBJECTS = 200;
    private static final int SIZE = 176;
    private static final int CANVAS = 224;

    /** Added to the variance of every measurement's noise, relative to a gradient's, since renders are too clean. */
    private static final double GRADIENT_RIDGE = 0.3;

    private static final double COLOR_RIDGE = 10;

    /** Evens the directions out a little, so that the first few do not decide every distance. */
    private static final double EVENING = -0.2;

    private FitProjection() {}

    /** Writes the projection to the file that the one argument names. */
    public static void main(String[] args) throws IOException {
        List<Pair> pairs = pairs();
        int size = pairs.getFirst().first().length - 1;
        double[] mean = new double[size];
        for (Pair pair : pairs) {
            for (int i = 0; i < size; i++) {
                mean[i] += (double) pair.first()[i] / pairs.size();
            }
        }
        double[][] signal = new double[size][size];
        double[][] noise = new double[size][size];
        for (Pair pair : pairs) {
            for (int i = 0; i < size; i++) {
                for (int j = 0; j < size; j++) {
                    signal[i][j] += (pair.first()[i] - mean[i]) * (pair.first()[j] - mean[j]);
                    noise[i][j] += (double) (pair.first()[i] - pair.second()[i]) * (pair.first()[j] - pair.second()[j]);
                }
            }
        }
        double typical = 0;
        for (int i = 0; i < PatchPairs.GRADIENT_FEATURES; i++) {
            typical += noise[i][i] / PatchPairs.GRADIENT_FEATURES;
        }
        for (int i = 0; i < size; i++) {
            noise[i][i] += (i < PatchPairs.GRADIENT_FEATURES ? GRADIENT_RIDGE : COLOR_RIDGE) * typical;
        }
        RealMatrix whitening =
                MatrixUtils.inverse(new CholeskyDecomposition(MatrixUtils.createRealMatrix(noise)).getL());
        RealMatrix whitened =
                whitening.multiply(MatrixUtils.createRealMatrix(signal)).multiply(whitening.transpose());
        EigenDecomposition axes = new EigenDecomposition(whitened.add(whitened.transpose()));

        List<String> lines = new ArrayList<>(List.of("# Written by bench/fit. A row for each byte of a descriptor."));
        for (int d = 0; d < DetectKernels.DIMENSIONS; d++) {
            RealVector row = whitening
                    .preMultiply(axes.getEigenvector(d))
                    .mapMultiply(Math.sqrt(pairs.size()) * Math.pow(axes.getRealEigenvalue(d), EVENING));
            StringJoiner line = new StringJoiner(" ");
            for (double weight : row.append(-row.dotProduct(MatrixUtils.createRealVector(mean)))
                    .toArray()) {
                line.add(String.format(Locale.ROOT, "%.3f", weight));
            }
            lines.add(line.toString());
        }
        Files.write(Path.of(args[0]), lines);
        System.out.println("Fitted the projection on " + pairs.size() + " pairs of patches.");
    }

    private static List<Pair> pairs() {
        Random random = new Random(1);
        List<Pair> pairs = new ArrayList<>();
        for (RenderedObject object : RenderedObject.series(77, OBJECTS)) {
            double angle = 360 * random.nextDouble();
            Image before = object.view(angle, RenderedObject.ELEVATION, SIZE).image();
            Image after = object.view(angle + 3 * random.nextGaussian(), RenderedObject.ELEVATION, SIZE)
                    .image();
            Image background = new RenderedBackgrounds().crop(CANVAS, CANVAS, random);
            Image first = over(before, background);
            for (boolean moved : new boolean[] {false, true}) {
                Image second = over(after, moved ? new RenderedBackgrounds().crop(CANVAS, CANVAS, random) : background);
                Affine warp = Affine.translation(-CANVAS / 2.0, -CANVAS / 2.0)
                        .then(Affine.rotation(360 * random.nextDouble()))
                        .then(Affine.scaling(random.nextDouble(0.75, 1.1), random.nextDouble(0.75, 1.1)))
                        .then(Affine.translation(CANVAS / 2.0, CANVAS / 2.0));
                second = Relighting.of(Warp.opaque(second, warp, CANVAS, CANVAS), 1, random);
                PatchPairs.of(first, second, warp, Engine.standard()).stream()
                        .filter(pair -> !moved || cover(before, (int) pair.x(), (int) pair.y()) > 0)
                        .forEach(pairs::add);
            }
        }
        return pairs;
    }

    private static float cover(Image object, int x, int y) {
        int u = x - (CANVAS - SIZE) / 2;
        int v = y - (CANVAS - SIZE) / 2;
        return u < 0 || v < 0 || u >= SIZE || v >= SIZE ? 0 : object.alpha(u, v) / 255;
    }

    private static Image over(Image object, Image background) {
        byte[] rgb = ((byte[]) background.samples()).clone();
        int margin = (CANVAS - SIZE) / 2;
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                float[] color = {object.red(x, y), object.green(x, y), object.blue(x, y)};
                for (int c = 0, at = background.index(x + margin, y + margin); c < 3; c++, at++) {
                    rgb[at] = (byte)
                            Math.round((rgb[at] & 0xff) + object.alpha(x, y) / 255 * (color[c] - (rgb[at] & 0xff)));
                }
            }
        }
        return Image.of(rgb, CANVAS, CANVAS, PixelFormat.RGB);
    }
}
