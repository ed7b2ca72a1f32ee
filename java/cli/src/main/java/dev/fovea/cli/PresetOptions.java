package dev.fovea.cli;

import dev.fovea.HistogramPreset;
import dev.fovea.Preset;
import dev.fovea.WaveletPreset;
import dev.fovea.filter.Field;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;

/** The options that choose a preset and change its settings. */
final class PresetOptions {
    @Option(
            names = "--preset",
            paramLabel = "NAME",
            completionCandidates = Names.class,
            description = "The kind of model: ${COMPLETION-CANDIDATES}.")
    private String name = "default";

    @ArgGroup(exclusive = false, order = 200, heading = "%nFor dxdy and maglap:%n")
    private @Nullable Histograms histograms;

    @ArgGroup(exclusive = false, order = 201, heading = "%nFor wavelet and wavelet-paper:%n")
    private @Nullable Wavelets wavelets;

    /** Returns the preset, or throws {@link IllegalArgumentException} if the options do not suit it. */
    Preset preset() {
        Preset preset = Preset.named(name);
        if (histograms != null) {
            preset = histograms.change(require(preset, HistogramPreset.class, "dxdy or maglap"));
        }
        if (wavelets != null) {
            preset = require(preset, WaveletPreset.class, "wavelet or wavelet-paper")
                    .withCellSize(wavelets.cellSize);
        }
        return preset;
    }

    private static <P> P require(Preset preset, Class<P> kind, String names) {
        if (!kind.isInstance(preset)) {
            throw new IllegalArgumentException("these options need --preset " + names);
        }
        return kind.cast(preset);
    }

    private static <P, T> P ifGiven(P preset, @Nullable T value, BiFunction<P, T, P> change) {
        return value == null ? preset : change.apply(preset, value);
    }

    static final class Histograms {
        @Option(names = "--fields", split = ",", paramLabel = "NAME", description = "Some of ${COMPLETION-CANDIDATES}.")
        private @Nullable List<Field> fields;

        @Option(names = "--sigmas", split = ",", paramLabel = "S", description = "The filters' scales. Default: 2,4,8.")
        private @Nullable List<Double> sigmas;

        @Option(names = "--bins", paramLabel = "N", description = "The bins on each axis. Default: 24.")
        private @Nullable Integer bins;

        @Option(names = "--rotations", paramLabel = "N", description = "Learns each view at this many rotations.")
        private @Nullable Integer rotations;

        @Option(names = "--scales", split = ",", paramLabel = "F", description = "Learns each view at these sizes.")
        private @Nullable List<Double> scales;

        @Option(names = "--energy-normalization", description = "Divides responses by the local energy.")
        private boolean normalized;

        @Option(names = "--support", paramLabel = "R", description = "Learns only within R times σ of the centre.")
        private @Nullable Double support;

        @Option(names = "--cell-prior", paramLabel = "P", description = "The probability of an empty cell.")
        private @Nullable Double prior;

        HistogramPreset change(HistogramPreset base) {
            // Many axes fit a cell's number only with few bins, so no step may have the old bins and the new axes.
            HistogramPreset preset = bins == null ? base : base.withBins(2);
            preset = ifGiven(preset, sigmas, HistogramPreset::withSigmas);
            preset = ifGiven(preset, fields, HistogramPreset::withFields);
            preset = ifGiven(preset, bins, HistogramPreset::withBins);
            preset = ifGiven(preset, rotations, HistogramPreset::withRotations);
            preset = ifGiven(preset, scales, HistogramPreset::withScales);
            preset = ifGiven(preset, support, HistogramPreset::withSupport);
            preset = ifGiven(preset, prior, HistogramPreset::withPrior);
            return preset.withEnergyNormalization(normalized);
        }
    }

    static final class Wavelets {
        @Option(
                names = "--cell-size",
                paramLabel = "PIXELS",
                description = "A power of two. Default: suits each object.")
        private int cellSize;
    }

    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Preset.NAMES.iterator();
        }
    }
}
