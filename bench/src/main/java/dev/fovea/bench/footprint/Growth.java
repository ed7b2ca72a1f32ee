package dev.fovea.bench.footprint;

import dev.fovea.Preset;
import dev.fovea.Recognizer;
import dev.fovea.Trainer;
import dev.fovea.View;
import dev.fovea.datasets.render.RenderedObject;
import dev.fovea.datasets.render.RenderedScenes;
import dev.fovea.image.Image;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;

/** Prints the time and memory of each job at a usual size and at ten times the objects or pixels. Argument: PRESET. */
public final class Growth {
    private static final int OBJECTS = 20;
    private static final int VIEWS_EACH = 4;
    private static final long NANOS_EACH = 2_000_000_000L;

    private Growth() {}

    public static void main(String[] args) throws Exception {
        Preset preset = Preset.named(args[0]);
        List<RenderedObject> few = RenderedObject.series(1, 5);
        Image usual =
                RenderedScenes.scene("usual", few, 640, 480, new Random(1)).image();
        Image large =
                RenderedScenes.scene("large", few, 2024, 1518, new Random(1)).image();
        for (int objects : new int[] {OBJECTS, 10 * OBJECTS}) {
            List<View> views = RenderedScenes.of(1, objects, VIEWS_EACH).training();
            Recognizer recognizer = measure("train " + objects + " objects", () -> {
                Trainer trainer = Recognizer.trainer(preset);
                views.forEach(trainer::add);
                return trainer.train();
            });
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            recognizer.save(out);
            byte[] file = out.toByteArray();
            measure(String.format("  load %.1f MB", file.length / 1e6), () -> Recognizer.load(file));
            measure("  detect in 640×480", () -> recognizer.detect(usual));
            measure("  detect in 2024×1518", () -> recognizer.detect(large));
        }
    }

    /** Repeats a job for a while, and prints its best time. */
    private static <T> T measure(String name, Callable<T> job) throws Exception {
        long end = System.nanoTime() + NANOS_EACH;
        long best = Long.MAX_VALUE;
        while (true) {
            double before = Memory.allocatedByThisThread();
            long start = System.nanoTime();
            T result = job.call();
            best = Math.min(best, System.nanoTime() - start);
            if (System.nanoTime() - end > 0) {
                double allocated = Memory.allocatedByThisThread() - before;
                System.out.printf(
                        "%-24s %9.1f ms, allocating %7.1f MB, with %6.1f MB live%n",
                        name, best / 1e6, allocated, Memory.liveHeap());
                return result;
            }
        }
    }
}
