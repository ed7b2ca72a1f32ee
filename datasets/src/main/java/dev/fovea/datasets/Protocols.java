package dev.fovea.datasets;

import dev.fovea.datasets.detection.DetectionProtocols;
import dev.fovea.datasets.histogram.HistogramProtocols;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Every protocol, by name. */
public final class Protocols {
    private Protocols() {}

    /** Returns all the protocols. */
    public static List<Protocol> all() {
        return Stream.concat(HistogramProtocols.all().stream(), DetectionProtocols.all().stream())
                .toList();
    }

    /** Returns the protocol that has a name, if there is one. */
    public static Optional<Protocol> named(String name) {
        return all().stream().filter(protocol -> protocol.name().equals(name)).findFirst();
    }
}
