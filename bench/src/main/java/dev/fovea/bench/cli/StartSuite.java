package dev.fovea.bench.cli;

import dev.fovea.bench.Inputs;
import dev.fovea.bench.Ratio;
import dev.fovea.datasets.render.RenderedScenes;
import dev.fovea.datasets.scene.SceneSet;
import dev.fovea.io.Images;
import java.io.IOException;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A whole run of {@code fovea detect} on one 640×480 JPEG, with five objects. The warm-up makes the class cache. */
@State(Scope.Benchmark)
@Warmup(iterations = 4, time = 2)
@Measurement(time = 1)
public class StartSuite {
    @Param({"usual", "one-core", "no-cache"})
    public String setting = "";

    private ProcessBuilder command;

    @Setup
    public void setUp() throws IOException {
        SceneSet set = RenderedScenes.of(1, 5, 4);
        Path model = Inputs.model("small", "default", set::training);
        Path photo = model.resolveSibling("photo.jpg");
        Images.write(set.scene(0).image(), photo);
        command = Command.detect(model, photo.toString()).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        command.environment()
                .put(
                        "FOVEA_CACHE",
                        setting.equals("no-cache")
                                ? ""
                                : model.resolveSibling("cache").toString());
        if (setting.equals("one-core")) {
            Command.onOneCore(command);
        }
    }

    @Benchmark
    @Ratio(peer = "one second", peerMillis = 1000, c = 1)
    public void detect() throws IOException, InterruptedException {
        if (command.start().waitFor() != 0) {
            throw new IOException("the command failed");
        }
    }
}
