package dev.fovea.bench.survey;

import java.lang.reflect.Method;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** What the suites of single kernel calls share. The width is a row's pixels, the lanes, or a like measure of size. */
@State(Scope.Benchmark)
@Warmup(iterations = 2, time = 250, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(time = 40, timeUnit = TimeUnit.MILLISECONDS)
public abstract class Kernel {
    static final int ROWS = 16;

    /** Past the optimising compiler's threshold, unless that takes longer than it can still be compiling. */
    private static final int CALLS = 6000;

    private static final long MOST_NANOS = 3_000_000_000L;

    @Param({"64", "512", "2048"})
    public int width;

    final Random random = new Random(1);

    private boolean compiled;

    /** Warms up by the number of calls. The Vector API is so slow at first that a set time may not be enough. */
    @Setup(Level.Iteration)
    public void compile(BenchmarkParams run) throws ReflectiveOperationException {
        Method benchmark = getClass().getMethod(run.getBenchmark().replaceAll(".*\\.", ""));
        int calls = !compiled && run.getParam("backend").equals("vector") ? CALLS : 0;
        long start = System.nanoTime();
        for (int call = 0; call < calls && System.nanoTime() - start < MOST_NANOS; call++) {
            benchmark.invoke(this);
        }
        compiled = true;
    }

    final float[] floats(int length, float most) {
        float[] values = new float[length];
        for (int i = 0; i < length; i++) {
            values[i] = random.nextFloat(most);
        }
        return values;
    }

    final byte[] bytes(int length, int least, int bound) {
        byte[] values = new byte[length];
        for (int i = 0; i < length; i++) {
            values[i] = (byte) random.nextInt(least, bound);
        }
        return values;
    }
}
