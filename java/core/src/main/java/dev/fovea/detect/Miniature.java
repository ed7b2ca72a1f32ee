package dev.fovea.detect;

import dev.fovea.filter.Field;
import dev.fovea.filter.FilterBank;
import dev.fovea.image.Affine;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.Plane;
import dev.fovea.image.Resampler;
import dev.fovea.work.Engine;
import java.util.ArrayList;
import java.util.List;

/** A view shrunk to a template's resolution, about as blurred as a level, with its colours carried past its outline. */
final class Miniature {
    private static final FilterBank BLUR = FilterBank.of(Field.SMOOTH, 0.6);
    private static final int MARGIN = 3;

    /** The cover from which a pixel is clear of the backdrop. */
    private static final float INTERIOR = 0.93f;

    final int width;
    final int height;
    final Affine toObject;
    final List<Plane> channels = new ArrayList<>();

    /** How much of each pixel the object covers. */
    final Plane cover;

    final Level level;

    Miniature(Image picture, Affine toPicture, float resolution, Engine engine, Scratch scratch) {
        double zoom = resolution / toPicture.scale();
        Box inner = new Box(MARGIN, MARGIN, Math.max(1, (int) Math.round(zoom * picture.width())), Math.max(1, (int)
                Math.round(zoom * picture.height())));
        width = inner.width() + 2 * MARGIN;
        height = inner.height() + 2 * MARGIN;
        toObject = Affine.translation(-MARGIN, -MARGIN)
                .then(Affine.scaling(
                        (double) picture.width() / inner.width(), (double) picture.height() / inner.height()))
                .then(toPicture.inverse());
        List<Plane> large = scratch.channels(picture.width(), picture.height());
        byte[] rgba = (byte[]) picture.samples();
        for (int i = 0; i < rgba.length / 4; i++) {
            large.getFirst().data()[i] = rgba[4 * i + 3] == 0 ? 0 : 1;
        }
        cover = shrink(large.getFirst(), inner, engine);
        Pyramid.read(picture, large, engine.backend());
        for (Plane channel : large) {
            Plane small = shrink(channel, inner, engine);
            for (int i = 0; i < width * height; i++) {
                small.data()[i] /= Math.max(1e-4f, cover.data()[i]);
            }
            channels.add(small);
        }
        level = Level.blank(width, height, 1, 0.5);
        level.write(0, channels, scratch);
    }

    private Plane shrink(Plane large, Box inner, Engine engine) {
        Plane small = Resampler.resize(large, inner.width(), inner.height());
        Plane padded = Plane.create(width, height);
        for (int y = 0; y < inner.height(); y++) {
            System.arraycopy(
                    small.data(), y * inner.width(), padded.data(), padded.index(MARGIN, MARGIN + y), inner.width());
        }
        return BLUR.withBackend(engine.backend()).apply(padded).getFirst();
    }

    boolean isInterior(int x, int y) {
        return x < width && y < height && cover.get(x, y) > INTERIOR;
    }
}
