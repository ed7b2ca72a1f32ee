package dev.fovea.cli;

import dev.fovea.Preset;
import java.util.Iterator;
import picocli.CommandLine.Option;

/** The options that choose a preset and change its settings. */
final class PresetOptions {
    @Option(
            names = "--preset",
            paramLabel = "NAME",
            completionCandidates = Names.class,
            description = "The kind of model: ${COMPLETION-CANDIDATES}.")
    private String name = "default";

    /** Returns the preset, or throws {@link IllegalArgumentException} if the options do not suit it. */
    Preset preset() {
        return Preset.named(name);
    }

    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Preset.NAMES.iterator();
        }
    }
}
