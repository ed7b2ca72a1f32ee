package dev.fovea;

import dev.fovea.model.Family;
import dev.fovea.store.ModelInput;
import dev.fovea.store.ModelOutput;
import java.io.IOException;
import java.util.List;

/** A kind of model, with the settings that are fixed when it is trained. Immutable. */
public abstract sealed class Preset permits DefaultPreset, HistogramPreset, WaveletPreset {
    /** The names that {@link #named} takes. */
    public static final List<String> NAMES = List.of("default", "dxdy", "maglap", "wavelet", "wavelet-paper");

    Preset() {}

    /** Returns one of the presets in {@link #NAMES}. */
    public static Preset named(String name) {
        return switch (name) {
            case "default" -> new DefaultPreset();
            case "dxdy" -> HistogramPreset.dxdy();
            case "maglap" -> HistogramPreset.maglap();
            case "wavelet" -> WaveletPreset.improved();
            case "wavelet-paper" -> WaveletPreset.paper();
            default ->
                throw new IllegalArgumentException(
                        "there is no preset '" + name + "': choose from " + String.join(", ", NAMES));
        };
    }

    /** Returns the name of the preset that these settings started from. */
    public abstract String name();

    /** Returns the methods that can identify, the default first. */
    public abstract List<Method> identifyMethods();

    /** Returns the methods that can detect, the default first. */
    public abstract List<Method> detectMethods();

    abstract Family<?> family();

    abstract void writeSettings(ModelOutput out) throws IOException;

    /** Returns this preset with the settings that {@link #writeSettings} wrote. */
    abstract Preset readSettings(ModelInput in) throws IOException;
}
