package dev.fovea;

import dev.fovea.detect.DefaultFamily;
import dev.fovea.model.Family;
import dev.fovea.store.ModelInput;
import dev.fovea.store.ModelOutput;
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
        return List.of(Method.CASCADE, Method.HASHING);
    }

    @Override
    public String toString() {
        return "default: colour, at any size and rotation";
    }

    @Override
    Family<?> family() {
        return new DefaultFamily();
    }

    @Override
    void writeSettings(ModelOutput out) {}

    @Override
    Preset readSettings(ModelInput in) {
        return this;
    }
}
