package dev.fovea.datasets.detection;

import dev.fovea.Preset;
import dev.fovea.Recognizer;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.Protocol;
import dev.fovea.datasets.report.Report;
import dev.fovea.datasets.scene.SceneSet;
import dev.fovea.datasets.score.DetectionReport;
import dev.fovea.datasets.score.Evaluation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The protocols that find objects in scenes. */
public final class DetectionProtocols {
    private DetectionProtocols() {}

    /** Returns them all. */
    public static List<Protocol> all() {
        return List.of(
                new PosesProtocol(),
                composed("clutter", "known and unknown objects at any rotation and size", CoilScenes::clutter),
                composed("shelf", "60 touching objects in a 1080p frame", CoilScenes::shelf),
                composed("bin", "15 overlapping copies of one object", CoilScenes::bin),
                new DefaultDetection("photos", "real photographs of six sets of objects", Photos.NAMES, Photos::open));
    }

    private interface Composer {
        SceneSet open(Options options) throws IOException;
    }

    private interface Source {
        SceneSet open(String part, Options options) throws IOException;
    }

    private static Protocol composed(String name, String summary, Composer composer) {
        return new DefaultDetection(name, summary, List.of(name), (part, options) -> composer.open(options));
    }

    /** Trains the default preset on each part, and detects with no options. */
    private record DefaultDetection(String name, String summary, List<String> parts, Source source)
            implements Protocol {
        @Override
        public Report run(Options options) throws IOException {
            List<Evaluation> runs = new ArrayList<>();
            for (String part : options.partsOf(parts)) {
                SceneSet set = source.open(part, options);
                Recognizer recognizer = options.train(Preset.named("default"), set.training());
                runs.add(Evaluation.run(part, set, recognizer::detect, options));
            }
            return DetectionReport.of(name + ": " + summary, runs);
        }
    }
}
