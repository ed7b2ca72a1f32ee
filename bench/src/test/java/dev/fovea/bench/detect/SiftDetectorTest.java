package dev.fovea.bench.detect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fovea.bench.Peers;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.render.RenderedScenes;
import dev.fovea.datasets.scene.SceneSet;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SiftDetectorTest {
    @Test
    void thePeerDoesTheJobThatItIsTimedOn() {
        Peers.requireOpenCv();
        SceneSet all = RenderedScenes.of(1, 4, 18);
        SceneSet few = new SceneSet(all.name(), all.training(), 5, all.scenes());
        assertThat(CompareWithSift.sift("rendered", few, SiftSettings.STOCK, Options.of(Path.of("")))
                        .score()
                        .f1())
                .isGreaterThan(0.9);
        Image flat = Image.of(new byte[64 * 64], 64, 64, PixelFormat.GRAY);
        assertThat(new SiftDetector(all.training().subList(0, 2), SiftSettings.TUNED).detect(flat))
                .isEmpty();
    }
}
