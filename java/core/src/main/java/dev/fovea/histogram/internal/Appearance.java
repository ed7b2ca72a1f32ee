package dev.fovea.histogram.internal;

import dev.fovea.histogram.Descriptor;
import dev.fovea.histogram.Histogram;
import dev.fovea.histogram.internal.Glance.Palette;
import dev.fovea.histogram.internal.Models.Variant;
import dev.fovea.model.Catalog;
import dev.fovea.model.Model;
import dev.fovea.segment.Cutout;
import dev.fovea.store.ModelInput;
import dev.fovea.work.Engine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The histograms of the default preset, which identify by every histogram method and detect by hashing. A view has the
 * colour tables of its object, then of its backdrop, and then the grey tables likewise. A grey view's colour tables
 * are empty.
 */
public final class Appearance {
    /** The tables have few cells, so each is likelier than in the paper's. */
    private static final double PRIOR = 1e-5;

    private static final List<Descriptor> TABLES = Stream.of(Glance.COLOR, Glance.COLOR, Glance.GRAY, Glance.GRAY)
            .flatMap(palette -> palette.tables().stream())
            .toList();

    private Appearance() {}

    /** Learns one view. */
    public static ViewHistograms learn(Cutout cutout, Engine engine) {
        Glance glance = new Glance(cutout.image(), cutout.mask());
        List<Histogram> tables = new ArrayList<>();
        for (Palette palette : List.of(Glance.COLOR, Glance.GRAY)) {
            boolean blank = palette.equals(Glance.COLOR) && glance.isGray();
            glance.count(
                            palette,
                            blank
                                    ? List.of((x, y) -> false, (x, y) -> false)
                                    : List.of(glance.object(), glance.backdrop()),
                            engine)
                    .forEach(tables::addAll);
        }
        return new ViewHistograms(List.of(tables));
    }

    /** Pools the statistics of a catalog's views, given in its order. */
    public static Model<ViewHistograms> pool(Catalog catalog, List<ViewHistograms> statistics, Engine engine) {
        return new AppearanceModel(Tables.pool(models(catalog), TABLES.size(), statistics, PRIOR, engine));
    }

    /** Reads what the model wrote. */
    public static Model<ViewHistograms> read(Catalog catalog, ModelInput in) throws IOException {
        return new AppearanceModel(Tables.read(models(catalog), TABLES, PRIOR, in));
    }

    private static Models models(Catalog catalog) {
        return new Models(catalog, List.of(Variant.AS_SEEN));
    }
}
