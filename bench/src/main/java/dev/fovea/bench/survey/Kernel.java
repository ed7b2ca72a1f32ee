package dev.fovea.bench.survey;

import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What the suites of single kernel calls share. The width is a row's pixels, the lanes, or a like measure of size. */
@State(Scope.Benchmark)
// The Vector API is so slow at first that it would take seconds to become hot, and to be compiled in the background.
@Fork(jvmArgsPrepend = {"-Xbatch", "-XX:CompileThresholdScaling=0.1"})
@Warmup(iterations = 3, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(time = 40, timeUnit = TimeUnit.MILLISECONDS)
public abstract class Kernel {
    static final int ROWS = 16;

    @Param({"64", "512", "2048"})
    public int width;

    final Random random = new Random(1);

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
