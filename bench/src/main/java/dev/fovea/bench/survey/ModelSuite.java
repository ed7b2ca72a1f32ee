package dev.fovea.bench.survey;

import dev.fovea.Preset;
import dev.fovea.Recognizer;
import dev.fovea.View;
import dev.fovea.bench.Inputs;
import dev.fovea.datasets.render.RenderedObject;
import dev.fovea.datasets.render.RenderedScenes;
import dev.fovea.image.Image;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What users do with a default model of rendered objects, two views of each, on the default back end. */
@State(Scope.Benchmark)
@Warmup(iterations = 3, time = 1, timeUnit = TimeUnit.SECONDS)
@Measurement(time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class ModelSuite {
    @Param({"1", "100", "1000"})
    public int objects;

    private List<View> views;
    private Recognizer recognizer;
    private byte[] saved;
    private View another;

    @Setup
    public void setUp() throws IOException {
        views = RenderedScenes.of(1, objects, 2).training();
        another = RenderedObject.of(1, objects).view(0, RenderedObject.ELEVATION, RenderedScenes.VIEW_SIZE);
        saved = Files.readAllBytes(Inputs.model("objects-" + objects, "default", () -> views));
        recognizer = Recognizer.load(saved);
    }

    @State(Scope.Benchmark)
    public static class Frame {
        @Param({"640x480", "1920x1080", "4000x3000"})
        public String frame = "";

        Image image;

        @Setup
        public void setUp() {
            Image size = Inputs.picture(frame);
            image = RenderedScenes.scene("", RenderedObject.series(1, 5), size.width(), size.height(), new Random(1))
                    .image();
        }
    }

    @Benchmark
    public Object detect(Frame frame) {
        return recognizer.detect(frame.image);
    }

    @Benchmark
    public Object identify() {
        return recognizer.identify(views.getFirst().image());
    }

    @Benchmark
    public Object load() throws IOException {
        return Recognizer.load(saved);
    }

    @Benchmark
    @Warmup(iterations = 1, time = 1, timeUnit = TimeUnit.SECONDS)
    public Object add() {
        return recognizer.toTrainer().add(another).train();
    }

    @Benchmark
    @Warmup(iterations = 1, time = 1, timeUnit = TimeUnit.SECONDS)
    public Object train() throws IOException {
        return Inputs.options().train(Preset.named("default"), views);
    }
}
