package dev.fovea.bench.footprint;

import dev.fovea.Preset;
import dev.fovea.Recognizer;
import dev.fovea.Trainer;
import dev.fovea.datasets.render.RenderedScenes;
import dev.fovea.datasets.scene.SceneSet;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;

/**
 * Detects in many frames of changing size, each on a new virtual thread, and fails if memory grows after the first
 * fifth of them. Arguments: PRESET FRAMES. Needs Linux, and a heap that is all resident.
 */
public final class Soak {
    private static final int CHECKPOINTS = 10;
    private static final int SIDE = 192;
    private static final double HEAP_SLACK = 2;
    private static final double RESIDENT_SLACK = 32;

    private Soak() {}

    public static void main(String[] args) throws IOException, InterruptedException, ExecutionException {
        if (!ManagementFactory.getRuntimeMXBean().getInputArguments().contains("-XX:+AlwaysPreTouch")) {
            throw new IllegalStateException("set JDK_JAVA_OPTIONS='-Xms1g -Xmx1g -XX:+AlwaysPreTouch'");
        }
        SceneSet set = RenderedScenes.of(1, 10, 8);
        Trainer trainer = Recognizer.trainer(Preset.named(args[0]));
        set.training().forEach(trainer::add);
        Recognizer recognizer = trainer.train();
        List<Image> scenes =
                IntStream.range(0, 7).mapToObj(i -> set.scene(i).image()).toList();
        int step = Integer.parseInt(args[1]) / CHECKPOINTS;

        double[] heap = new double[CHECKPOINTS];
        double[] resident = new double[CHECKPOINTS];
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int point = 0; point < CHECKPOINTS; point++) {
                for (int i = 0; i < step; i++) {
                    Image frame =
                            scenes.get(i % scenes.size()).region(new Box(i % 401, i % 251, SIDE + i % 5, SIDE + i % 3));
                    threads.submit(() -> recognizer.detect(frame)).get();
                }
                heap[point] = Memory.liveHeap();
                resident[point] = Memory.outsideHeap();
                System.out.printf(
                        "%7d frames on %s: heap %.1f MB, outside it %.1f MB%n",
                        (point + 1) * step, recognizer.backend(), heap[point], resident[point]);
            }
        }
        if (heap[CHECKPOINTS - 1] > heap[1] + HEAP_SLACK || resident[CHECKPOINTS - 1] > resident[1] + RESIDENT_SLACK) {
            throw new IllegalStateException("memory grew");
        }
    }
}
