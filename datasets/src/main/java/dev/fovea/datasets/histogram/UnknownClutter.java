package dev.fovea.datasets.histogram;

import dev.fovea.datasets.Coil;
import dev.fovea.datasets.Coil.Shot;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.Protocol;
import dev.fovea.datasets.report.Note;
import dev.fovea.datasets.report.Report;
import dev.fovea.datasets.report.Table;
import dev.fovea.datasets.report.Unit;
import dev.fovea.datasets.scene.Backgrounds;
import dev.fovea.datasets.scene.Scene;
import dev.fovea.datasets.scene.SceneComposer;
import dev.fovea.datasets.scene.Sprite;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;

/** Schiele and Crowley's Figure 9. */
final class UnknownClutter implements Protocol {
    /** The paper's 6 × 6 half-overlapping regions of 64 pixels cover this much. */
    private static final int SIDE = 224;

    private static final int UNKNOWN = 3;

    /** The paper found the object first in three of its four images, and third in the other. */
    private static final double[] PAPER = {0.75, 0.75, 1, 1, 1, 1};

    @Override
    public String name() {
        return "unknown-clutter";
    }

    @Override
    public String summary() {
        return "one of 50 objects among unknown ones on a background, found by hashing";
    }

    @Override
    public List<String> parts() {
        return List.of("" + SIDE, "512");
    }

    @Override
    public Report run(Options options) throws IOException {
        Coil coil = Coil.coil100(options.data());
        Backgrounds backgrounds = Backgrounds.open(options.data());
        List<Shot> known = Rankings.unseen(coil, object -> object <= Rankings.KNOWN);
        List<Shot> unknown = Rankings.unseen(coil, object -> object > Rankings.KNOWN);
        Report report = Report.of(
                name(),
                new Note("Scenes made of COIL-100, " + SIDE + " pixels square as in the paper, and of the usual 512."
                        + " The paper has four photographs."));
        for (String side : options.partsOf(parts())) {
            IntFunction<Scene> scenes = i -> {
                Random random = options.random(i);
                int pixels = Integer.parseInt(side);
                SceneComposer composer = new SceneComposer(backgrounds.crop(pixels, pixels, random), random);
                for (Shot shot : Rankings.pick(unknown, UNKNOWN, random)) {
                    composer.scatter(Sprite.of(coil.cutOut(shot)), 0);
                }
                Shot shot = known.get(random.nextInt(known.size()));
                composer.scatter(Sprite.of(coil.cutOut(shot)), 0);
                return composer.finish(shot.label(), shot.label()::equals);
            };
            Rankings rankings = new Rankings(options, coil, scenes, true);
            Table table = Table.of("Found among the first matches, " + side + " pixels", "matches")
                    .withColumns(Unit.PERCENT, "found", "paper");
            for (int matches = 1; matches <= Rankings.MATCHES; matches++) {
                table = table.withRow("" + matches, rankings.objectsWithin(matches), PAPER[matches - 1]);
            }
            report = report.with(table).with(rankings.misses(Rankings.MATCHES));
        }
        return report;
    }
}
