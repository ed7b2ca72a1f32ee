package dev.fovea.tests.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fovea.cli.Main;
import dev.fovea.io.Images;
import dev.fovea.tests.Outside;
import dev.fovea.tests.Run;
import dev.fovea.tests.Toys;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StreamTest {
    private static final byte[] FRAME = (byte[]) Toys.SCENE.samples();
    private static final String SIZE = Toys.SCENE.width() + "x" + Toys.SCENE.height();

    @TempDir
    Path folder;

    private Path model;

    @BeforeEach
    void writeAModel() throws IOException {
        model = folder.resolve("toys.fovea");
        Toys.model("maglap").save(model);
    }

    @Test
    void answersTheFramesOfARealFfmpegInOrder() throws Exception {
        Path ffmpeg = Outside.tool("ffmpeg");
        for (int i = 0; i < 9; i++) {
            Images.write(Toys.SCENE.region(Toys.place(Toys.LABELS.get(i % 3))), folder.resolve(i + ".png"));
        }
        Path video = folder.resolve("clip.mkv");
        Run.of(Run.command(ffmpeg, "-i", folder.resolve("%d.png"), "-c:v", "mpeg4", "-q:v", 2, video))
                .succeeded();
        List<Process> pipe = ProcessBuilder.startPipeline(List.of(
                Run.command(ffmpeg, "-nostdin", "-v", "quiet", "-i", video, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"),
                Run.main(Main.class, "detect", model, "--stream", "96x96", "--json", "--threads", 3)));
        List<JsonNode> lines = Run.of(pipe.getLast()).succeeded().json();
        assertThat(lines).hasSize(9);
        for (int i = 0; i < lines.size(); i++) {
            assertThat(lines.get(i).get("image").numberValue()).isEqualTo(i);
            assertThat(lines.get(i).at("/objects/0/label").asText()).isEqualTo(Toys.LABELS.get(i % 3));
        }
    }

    @Test
    void answersEachFrameAsItComesAndEndsQuietlyWhenItsReaderDoes() throws Exception {
        Process fovea = Run.main(Main.class, "detect", model, "--stream", SIZE, "--json", "--threads", 2)
                .start();
        try (OutputStream frames = fovea.getOutputStream()) {
            for (int i = 0; i < 3; i++) {
                frames.write(FRAME);
                frames.flush();
                assertThat(fovea.inputReader(UTF_8).readLine()).startsWith("{\"image\":" + i + ",\"objects\":[{");
            }
            fovea.getInputStream().close();
            frames.write(FRAME);
            frames.flush();
            assertThat(fovea.errorReader(UTF_8).lines()).isEmpty();
            assertThat(fovea.waitFor()).isZero();
        }
    }

    @Test
    void shortLastFrameIsAnErrorAfterTheWholeOnes() throws IOException {
        Run run = Run.foveaReading(
                Arrays.copyOf(FRAME, 2 * FRAME.length + 10), "detect", model, "--stream", SIZE, "--json");
        run.failed(1, "frame 2 is cut off after 10 of");
        assertThat(run.json()).extracting(line -> line.has("objects")).containsExactly(true, true, false);
        assertThat(Run.fovea("detect", model, "--stream", SIZE).succeeded().out())
                .isEmpty();
    }
}
