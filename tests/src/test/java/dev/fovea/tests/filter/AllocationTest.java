package dev.fovea.tests.filter;

import com.sun.management.ThreadMXBean;
import dev.fovea.Backend;
import dev.fovea.filter.Field;
import dev.fovea.filter.FilterBank;
import dev.fovea.filter.Gabor;
import dev.fovea.filter.Grid;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import dev.fovea.image.Plane;
import dev.fovea.tests.Outside;
import dev.fovea.tests.Run;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each back end gets a new JVM, so that what the compiler does owes nothing to other tests. */
class AllocationTest {
    private static final int WIDTH = 200;
    private static final int HEIGHT = 100;
    private static final int ROUNDS_A_COUNT = 50;

    /** Many times what the compiler needs to finish. */
    private static final int PATIENCE_SECONDS = 60;

    @ParameterizedTest
    @EnumSource
    void filteringIntoReusedOutputsAllocatesNothingOnceCompiled(Backend backend)
            throws IOException, InterruptedException {
        Outside.require(backend.isAvailable(), "the " + backend + " back end: " + backend.status());
        ProcessBuilder probe = Run.main(AllocationTest.class, backend.name());
        probe.command().add(1, "--add-modules=jdk.incubator.vector");
        Run.of(probe).succeeded();
    }

    public static void main(String[] args) {
        everyKindOfFilter(Backend.valueOf(args[0])).forEach(AllocationTest::repeatUntilNothingIsAllocated);
    }

    private static void repeatUntilNothingIsAllocated(Runnable round) {
        Instant end = Instant.now().plusSeconds(PATIENCE_SECONDS);
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long bytes = -1;
        while (bytes != 0 && Instant.now().isBefore(end)) {
            long before = thread.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < ROUNDS_A_COUNT; i++) {
                round.run();
            }
            bytes = thread.getCurrentThreadAllocatedBytes() - before;
        }
        if (bytes != 0) {
            throw new AssertionError("each round still allocates " + bytes / ROUNDS_A_COUNT + " bytes");
        }
    }

    private static List<Runnable> everyKindOfFilter(Backend backend) {
        Plane plane = Reference.picture(WIDTH, HEIGHT, 1);
        Image image = Image.of(new byte[3 * WIDTH * HEIGHT], WIDTH, HEIGHT, PixelFormat.RGB);
        FilterBank bank = FilterBank.of(List.of(Field.values()), 1, 4).withBackend(backend);
        FilterBank normalized = bank.energyNormalized(20);
        Gabor gabor = Gabor.of(3, 8, 30).withBackend(backend);
        Grid grid = Grid.over(image.bounds(), 4);
        List<Plane> dense = bank.newOutputs(WIDTH, HEIGHT);
        List<Plane> sampled = bank.newOutputs(grid.columns(), grid.rows());
        return List.of(
                () -> bank.apply(image, dense),
                () -> normalized.apply(image, dense),
                () -> normalized.apply(plane, grid, sampled),
                () -> gabor.apply(plane, dense.get(0), dense.get(1)));
    }
}
