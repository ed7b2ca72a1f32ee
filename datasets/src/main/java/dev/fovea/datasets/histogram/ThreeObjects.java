package dev.fovea.datasets.histogram;

import dev.fovea.datasets.Coil;
import dev.fovea.datasets.Coil.Shot;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.Protocol;
import dev.fovea.datasets.report.Note;
import dev.fovea.datasets.report.Report;
import dev.fovea.datasets.report.Table;
import dev.fovea.datasets.report.Unit;
import dev.fovea.datasets.scene.Scene;
import dev.fovea.datasets.scene.Truth;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Schiele and Crowley's Table 2. */
final class ThreeObjects implements Protocol {
    private static final int OBJECTS = 3;
    private static final int SIDE = 128;

    /** The paper's share of the objects within 1 to 6 matches; it gives none for fewer than three. */
    private static final double[] PAPER = {Double.NaN, Double.NaN, 126 / 150.0, 145 / 150.0, 148 / 150.0, 149 / 150.0};

    @Override
    public String name() {
        return "three-objects";
    }

    @Override
    public String summary() {
        return "three of 50 objects side by side in unseen views, found by hashing";
    }

    @Override
    public Report run(Options options) throws IOException {
        Coil coil = Coil.coil100(options.data());
        List<Shot> shots = Rankings.unseen(coil, object -> object <= Rankings.KNOWN);
        Rankings rankings =
                new Rankings(options, coil, i -> row(coil, Rankings.pick(shots, OBJECTS, options.random(i))), false);
        Table table = Table.of("Found among the first matches", "matches")
                .withColumns(Unit.PERCENT, "1 object", "2 objects", "3 objects", "overall", "paper's overall");
        for (int matches = 1; matches <= Rankings.MATCHES; matches++) {
            table = table.withRow(
                    "" + matches,
                    rankings.scenesWith(1, matches),
                    rankings.scenesWith(2, matches),
                    rankings.scenesWith(3, matches),
                    rankings.objectsWithin(matches),
                    PAPER[matches - 1]);
        }
        return Report.of(
                name(),
                new Note(
                        rankings.scenes() + " scenes made of COIL-100. The paper has 50 photographs of other objects."),
                table,
                rankings.misses(OBJECTS));
    }

    private static Scene row(Coil coil, List<Shot> shots) {
        int width = shots.size() * SIDE;
        byte[] rgb = new byte[width * SIDE * 3];
        List<Truth> objects = new ArrayList<>();
        for (Shot shot : shots) {
            Image image = coil.view(shot).image();
            for (int y = 0; y < SIDE; y++) {
                for (int x = 0, at = (y * width + objects.size() * SIDE) * 3; x < SIDE; x++) {
                    rgb[at++] = (byte) image.red(x, y);
                    rgb[at++] = (byte) image.green(x, y);
                    rgb[at++] = (byte) image.blue(x, y);
                }
            }
            objects.add(new Truth(shot.label(), Optional.empty(), OptionalDouble.empty(), Optional.empty()));
        }
        String name = String.join(", ", shots.stream().map(Shot::label).toList());
        return new Scene(name, Image.of(rgb, width, SIDE, PixelFormat.RGB), objects);
    }
}
