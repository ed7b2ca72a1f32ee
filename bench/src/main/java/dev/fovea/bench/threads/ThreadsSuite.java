package dev.fovea.bench.threads;

import dev.fovea.Preset;
import dev.fovea.Recognizer;
import dev.fovea.View;
import dev.fovea.bench.Inputs;
import dev.fovea.bench.Ratio;
import dev.fovea.datasets.render.RenderedObject;
import dev.fovea.datasets.render.RenderedScenes;
import dev.fovea.datasets.scene.SceneSet;
import dev.fovea.filter.Field;
import dev.fovea.filter.FilterBank;
import dev.fovea.image.Image;
import dev.fovea.image.Plane;
import dev.fovea.work.Engine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Two threads beside one, on the default back end. The warm-up is long, as the compiler needs a core too. */
@State(Scope.Benchmark)
@Warmup(iterations = 5, time = 2, timeUnit = TimeUnit.SECONDS)
@Measurement(time = 1000, timeUnit = TimeUnit.MILLISECONDS)
public class ThreadsSuite {
    @Param({"filter", "frame", "batch", "training"})
    public String work = "";

    private IntConsumer job;

    @Setup
    public void setUp() {
        if (work.equals("filter")) {
            Plane plane = Inputs.plane("1920x1080");
            FilterBank bank = FilterBank.of(List.of(Field.DX, Field.DY), 2, 4, 8);
            List<Plane> out = bank.newOutputs(1920, 1080);
            job = threads -> bank.withThreads(threads).apply(plane, out);
            return;
        }
        SceneSet set = RenderedScenes.of(1, 8, 6);
        Recognizer recognizer = train(set.training(), 2);
        Image frame = RenderedScenes.scene("", RenderedObject.series(1, 8), 1920, 1080, new Random(1))
                .image();
        List<Image> batch =
                IntStream.range(0, 8).mapToObj(i -> set.scene(i).image()).toList();
        job = switch (work) {
            case "frame" -> threads -> recognizer.withThreads(threads).detect(frame);
            case "batch" ->
                threads ->
                        Engine.standard().withThreads(threads).map(batch.size(), i -> recognizer.detect(batch.get(i)));
            default -> threads -> train(set.training(), threads);
        };
    }

    private static Recognizer train(List<View> views, int threads) {
        try {
            return Inputs.options().withThreads(threads).train(Preset.named("default"), views);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Benchmark
    @Ratio(peer = "one", c = 1.7)
    public void two() {
        job.accept(2);
    }

    @Benchmark
    public void one() {
        job.accept(1);
    }
}
