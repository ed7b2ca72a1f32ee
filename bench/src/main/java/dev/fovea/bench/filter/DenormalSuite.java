package dev.fovea.bench.filter;

import dev.fovea.bench.EachBackend;
import dev.fovea.bench.Inputs;
import dev.fovea.bench.Ratio;
import dev.fovea.filter.Field;
import dev.fovea.filter.FilterBank;
import dev.fovea.image.Plane;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * An impulse on black, whose tails would decay into slow denormals, beside an ordinary picture. Both use the same array,
 * since where it lies changes the time by a tenth.
 */
@State(Scope.Benchmark)
@Warmup(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class DenormalSuite {
    private final Plane plane = Inputs.plane("512x512");
    private FilterBank bank;
    private List<Plane> out;

    @Setup
    public void setUp(EachBackend backend, BenchmarkParams run) {
        if (run.getBenchmark().endsWith("impulse")) {
            Arrays.fill(plane.data(), 0);
            plane.set(256, 256, 255);
        }
        bank = FilterBank.of(List.of(Field.DX, Field.DY), 2, 4, 8).withBackend(backend.get());
        out = bank.newOutputs(512, 512);
    }

    @Benchmark
    @Ratio(peer = "picture", scalar = 1, vector = 1, c = 1)
    public void impulse() {
        bank.apply(plane, out);
    }

    @Benchmark
    public void picture() {
        bank.apply(plane, out);
    }
}
