package dev.fovea;

import dev.fovea.histogram.internal.Appearance;
import dev.fovea.histogram.internal.ViewHistograms;
import dev.fovea.model.Catalog;
import dev.fovea.model.Family;
import dev.fovea.model.Model;
import dev.fovea.segment.Cutout;
import dev.fovea.store.ModelInput;
import dev.fovea.store.ModelOutput;
import dev.fovea.work.Engine;
import java.io.IOException;
import java.util.List;

/** Learns from ordinary photos, in colour and of any size, by cutting each object out. It has no settings. */
public final class DefaultPreset extends Preset {
    DefaultPreset() {}

    @Override
    public String name() {
        return "default";
    }

    @Override
    public List<Method> identifyMethods() {
        return List.of(Method.ROBUST, Method.BAYES, Method.INTERSECTION, Method.CHI2, Method.CHI2_MODEL, Method.KL);
    }

    @Override
    public List<Method> detectMethods() {
        return List.of(Method.HASHING);
    }

    @Override
    Family<?> family() {
        return new Family<ViewHistograms>() {
            @Override
            public Learned<ViewHistograms> learn(View view, Engine engine) {
                Cutout cutout = Cutout.of(view, engine);
                return new Learned<>(Appearance.learn(cutout, engine), cutout.outline());
            }

            @Override
            public Model<ViewHistograms> pool(Catalog catalog, List<ViewHistograms> statistics, Engine engine) {
                return Appearance.pool(catalog, statistics, engine);
            }

            @Override
            public Model<ViewHistograms> read(Catalog catalog, ModelInput in) throws IOException {
                return Appearance.read(catalog, in);
            }
        };
    }

    @Override
    void writeSettings(ModelOutput out) {}

    @Override
    Preset readSettings(ModelInput in) {
        return this;
    }
}
