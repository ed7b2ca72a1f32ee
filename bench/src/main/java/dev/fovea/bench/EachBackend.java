package dev.fovea.bench;

import dev.fovea.Backend;
import java.util.Locale;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Has a benchmark run once for each back end. Peers leave it out, and so run once. */
@State(Scope.Benchmark)
public class EachBackend {
    @Param({"scalar", "vector", "native"})
    public String backend = "";

    public Backend get() {
        return Backend.valueOf(backend.toUpperCase(Locale.ROOT));
    }
}
