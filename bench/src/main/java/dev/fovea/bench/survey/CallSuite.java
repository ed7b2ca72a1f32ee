package dev.fovea.bench.survey;

import dev.fovea.bench.EachBackend;
import dev.fovea.kernel.Backends;
import dev.fovea.kernel.FilterKernels;
import dev.fovea.kernel.Rows;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One row of a seven-tap convolution. The shortest shows the cost of a call; the others, where C makes it up. */
@State(Scope.Benchmark)
@Warmup(iterations = 6, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(time = 60, timeUnit = TimeUnit.MILLISECONDS)
public class CallSuite {
    @Param({"16", "32", "64", "128", "256", "512", "1024", "4096"})
    public int length;

    private final float[] taps = {0.4f, 0.24f, 0.05f, 0.01f};
    private final Rows in = new Rows();
    private final Rows out = new Rows();
    private FilterKernels kernels;

    @Setup
    public void setUp(EachBackend backend) {
        kernels = Backends.kernels(backend.get()).filter();
        in.at(new float[length + 6], 3, length);
        out.at(new float[length], 0, length);
    }

    @Benchmark
    public void convolve() {
        kernels.convolve(in, 1, taps, false, out, length, 1);
    }
}
