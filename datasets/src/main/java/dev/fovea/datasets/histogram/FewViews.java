package dev.fovea.datasets.histogram;

import dev.fovea.Preset;
import dev.fovea.Query;
import dev.fovea.View;
import dev.fovea.datasets.Coil;
import dev.fovea.datasets.Coil.Shot;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.Protocol;
import dev.fovea.datasets.histogram.Trials.Judge;
import dev.fovea.datasets.histogram.Trials.Trial;
import dev.fovea.datasets.report.Note;
import dev.fovea.datasets.report.Report;
import dev.fovea.datasets.report.Table;
import dev.fovea.datasets.report.Unit;
import dev.fovea.datasets.scene.Backgrounds;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import java.io.IOException;
import java.util.List;
import java.util.Random;

/**
 * The default preset beside colour histograms, on COIL-100 learned from a few views.
 *
 * @param views how many evenly spaced views of each object are learned
 * @param halfHidden whether half of each test image is replaced by a piece of a background
 */
record FewViews(int views, boolean halfHidden) implements Protocol {
    @Override
    public String name() {
        return halfHidden ? "half-hidden" : "views-" + views;
    }

    @Override
    public String summary() {
        return "COIL-100 learned from " + views + " views, identified from others"
                + (halfHidden ? " that are half hidden" : "");
    }

    @Override
    public Report run(Options options) throws IOException {
        Coil coil = Coil.coil100(options.data());
        Backgrounds backgrounds = halfHidden ? Backgrounds.open(options.data()) : null;
        List<View> training = coil.shots(object -> true, degrees -> degrees % (360 / views) == 0).stream()
                .map(coil::view)
                .toList();
        List<Shot> tests = options.subset(coil.shots(object -> true, degrees -> degrees % 45 != 0));
        Trials trials = new Trials(
                options,
                tests.size(),
                i -> {
                    Image image = coil.view(tests.get(i)).image();
                    return new Trial(
                            tests.get(i).label(),
                            backgrounds == null ? image : hideHalf(image, backgrounds, options.random(i)));
                },
                List.of(
                        Judge.of(options.train(Preset.named("default"), training), Query.DEFAULT),
                        new ColorHistograms(training)::identify));
        return Report.of(
                name(),
                new Note(trials.count() + " test images."),
                Table.of("Recognition", "method")
                        .withColumns(Unit.COUNT, "errors")
                        .withColumns(Unit.PERCENT, "identified")
                        .withRow("default", trials.errors(0), trials.accuracy(0))
                        .withRow("colour histograms", trials.errors(1), trials.accuracy(1)),
                trials.confusion("Answers", 0),
                trials.gallery("Mistakes", 0));
    }

    static Image hideHalf(Image image, Backgrounds backgrounds, Random random) {
        Image cover = backgrounds.crop(image.width(), image.height(), random);
        boolean upright = random.nextBoolean();
        boolean first = random.nextBoolean();
        byte[] rgb = new byte[image.width() * image.height() * 3];
        for (int y = 0, at = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                boolean inFirstHalf = upright ? x < image.width() / 2 : y < image.height() / 2;
                Image seen = inFirstHalf == first ? cover : image;
                rgb[at++] = (byte) seen.red(x, y);
                rgb[at++] = (byte) seen.green(x, y);
                rgb[at++] = (byte) seen.blue(x, y);
            }
        }
        return Image.of(rgb, image.width(), image.height(), PixelFormat.RGB);
    }
}
