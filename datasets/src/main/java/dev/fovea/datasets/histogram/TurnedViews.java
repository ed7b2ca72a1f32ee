package dev.fovea.datasets.histogram;

import dev.fovea.HistogramPreset;
import dev.fovea.Recognizer;
import dev.fovea.View;
import dev.fovea.datasets.Coil;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.histogram.Trials.Trial;
import dev.fovea.datasets.scene.Warp;
import dev.fovea.image.Affine;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** One view of each of COIL-100's objects: learned by steering and by σ, and tested turned and resampled. */
final class TurnedViews {
    private static final int IMAGES = 2000;
    private static final int ROTATIONS = 18;
    private static final int SCALES = 6;
    private static final double LEAST_SCALE = 0.75;
    private static final double SCALE_RATIO = 2;

    private final Options options;
    private final List<View> views;

    TurnedViews(Options options) throws IOException {
        Coil coil = Coil.coil100(options.data());
        this.options = options;
        this.views = coil.shots(object -> true, degrees -> degrees == 0).stream()
                .map(coil::view)
                .toList();
    }

    Recognizer train() throws IOException {
        List<Double> scales = IntStream.range(0, SCALES)
                .mapToObj(i -> LEAST_SCALE * Math.pow(SCALE_RATIO, (i + 0.5) / SCALES))
                .toList();
        return options.train(HistogramPreset.dxdy().withRotations(ROTATIONS).withScales(scales), views);
    }

    int count() {
        return options.count(IMAGES);
    }

    Trial trial(int index) {
        Random random = options.random(index);
        View view = views.get(index % views.size());
        Image framed = framed(view.image());
        double scale = LEAST_SCALE * (1 + (SCALE_RATIO - 1) * random.nextDouble());
        int side = (int) Math.round(view.image().width() * scale);
        Affine map = Affine.translation(-framed.width() / 2.0, -framed.height() / 2.0)
                .then(Affine.rotation(360 * random.nextDouble()))
                .then(Affine.scaling(scale, scale))
                .then(Affine.translation(side / 2.0, side / 2.0));
        return new Trial(view.label(), Warp.opaque(framed, map, side, side));
    }

    /** Frames an image with the median of its corners, which the warp then spreads over all that lies beyond. */
    private static Image framed(Image image) {
        int right = image.width() - 1;
        int bottom = image.height() - 1;
        float[] fill = new float[3];
        for (int c = 0; c < 3; c++) {
            float[] corners = {
                sample(image, 0, 0, c), sample(image, right, 0, c),
                sample(image, 0, bottom, c), sample(image, right, bottom, c)
            };
            Arrays.sort(corners);
            fill[c] = (corners[1] + corners[2]) / 2;
        }
        float[] rgb = new float[(image.width() + 2) * (image.height() + 2) * 3];
        for (int y = -1, at = 0; y <= bottom + 1; y++) {
            for (int x = -1; x <= right + 1; x++) {
                for (int c = 0; c < 3; c++) {
                    rgb[at++] = x < 0 || y < 0 || x > right || y > bottom ? fill[c] : sample(image, x, y, c);
                }
            }
        }
        return Image.of(rgb, image.width() + 2, image.height() + 2, PixelFormat.RGB);
    }

    private static float sample(Image image, int x, int y, int channel) {
        return channel == 0 ? image.red(x, y) : channel == 1 ? image.green(x, y) : image.blue(x, y);
    }
}
