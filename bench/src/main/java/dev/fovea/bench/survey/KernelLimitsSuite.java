package dev.fovea.bench.survey;

import java.util.concurrent.TimeUnit;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The processor's peak rates, which the kernels are measured against. */
@State(Scope.Benchmark)
@Warmup(iterations = 3, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(time = 100, timeUnit = TimeUnit.MILLISECONDS)
public class KernelLimitsSuite {
    public static final int OPERATIONS = 12 << 16;

    /** Read and written by a copy: about a kernel's data, which fit the second-level cache but not the first. */
    public static final int BYTES = 128 << 10;

    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;

    private final float[] from = new float[BYTES / 8];
    private final float[] to = new float[BYTES / 8];

    /** Twelve independent chains of fused multiply-adds, which fill the units that have them. */
    @Benchmark
    public void arithmetic() {
        FloatVector x = FloatVector.fromArray(FLOATS, from, 0);
        FloatVector a = x.add(1);
        FloatVector b = x.add(2);
        FloatVector c = x.add(3);
        FloatVector d = x.add(4);
        FloatVector e = x.add(5);
        FloatVector f = x.add(6);
        FloatVector g = x.add(7);
        FloatVector h = x.add(8);
        FloatVector i = x.add(9);
        FloatVector j = x.add(10);
        FloatVector k = x.add(11);
        FloatVector l = x.add(12);
        for (int done = 0; done < OPERATIONS; done += 12 * FLOATS.length()) {
            a = x.fma(x, a);
            b = x.fma(x, b);
            c = x.fma(x, c);
            d = x.fma(x, d);
            e = x.fma(x, e);
            f = x.fma(x, f);
            g = x.fma(x, g);
            h = x.fma(x, h);
            i = x.fma(x, i);
            j = x.fma(x, j);
            k = x.fma(x, k);
            l = x.fma(x, l);
        }
        a.add(b)
                .add(c)
                .add(d)
                .add(e)
                .add(f)
                .add(g)
                .add(h)
                .add(i)
                .add(j)
                .add(k)
                .add(l)
                .intoArray(to, 0);
    }

    @Benchmark
    public void copy() {
        System.arraycopy(from, 0, to, 0, from.length);
    }
}
