package dev.fovea.pose;

import dev.fovea.Backend;
import dev.fovea.Progress;
import dev.fovea.View;
import dev.fovea.image.Affine;
import dev.fovea.image.Mask;
import dev.fovea.model.Catalog;
import dev.fovea.model.Family;
import dev.fovea.model.Model;
import dev.fovea.segment.Cutout;
import dev.fovea.store.ModelInput;
import dev.fovea.work.Engine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * How the wavelet presets learn.
 *
 * @param densities the paper's or ours
 * @param cellSize the side of a cell in pixels, or 0 to choose one for each object
 */
public record WaveletFamily(Densities densities, int cellSize) implements Family<Sample> {
    @Override
    public Learned<Sample> learn(View view, Engine engine) {
        Mask mask = view.mask().orElseGet(() -> cutOut(view, engine));
        return new Learned<>(Sample.of(view.image(), mask, cellSize), mask.outline());
    }

    private static Mask cutOut(View view, Engine engine) {
        Cutout cutout = Cutout.of(view, engine);
        Affine back = cutout.toView().inverse();
        return Mask.of(
                view.image().width(),
                view.image().height(),
                (x, y) -> cutout.mask().contains((int) Math.floor(back.x(x + 0.5, y + 0.5)), (int)
                        Math.floor(back.y(x + 0.5, y + 0.5))));
    }

    @Override
    public Model<Sample> pool(Catalog catalog, List<Sample> samples, Engine engine) {
        return new WaveletModel(this, catalog, samples, engine);
    }

    @Override
    public Model<Sample> read(Catalog catalog, ModelInput in) throws IOException {
        List<Sample> samples = new ArrayList<>();
        for (int i = 0; i < catalog.views().size(); i++) {
            samples.add(Sample.read(in));
        }
        // Every back end gives the same features, and this one needs no warming up.
        return pool(catalog, samples, new Engine(Backend.SCALAR, 1, Progress.NONE));
    }
}
