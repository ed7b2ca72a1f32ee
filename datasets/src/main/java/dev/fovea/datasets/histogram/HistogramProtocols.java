package dev.fovea.datasets.histogram;

import dev.fovea.datasets.Protocol;
import java.util.List;

/** The protocols that identify objects by their histograms. */
public final class HistogramProtocols {
    private HistogramProtocols() {}

    /** Returns them all. */
    public static List<Protocol> all() {
        return List.of(
                new OcclusionTable(),
                new Occlusion103(),
                new RotationScale(),
                new ThreeObjects(),
                new UnknownClutter(),
                new FewViews(4, false),
                new FewViews(8, false),
                new FewViews(8, true));
    }
}
