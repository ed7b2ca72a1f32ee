package dev.fovea.datasets.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fovea.View;
import dev.fovea.datasets.render.RenderedScenes;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.Mask;
import dev.fovea.image.PixelFormat;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;

class SceneComposerTest {
    private static final int SIDE = 120;
    private static final Image BLACK = Image.of(new byte[SIDE * SIDE], SIDE, SIDE, PixelFormat.GRAY);

    /** Returns an opaque tile of 40×20 in pure red, green or blue. */
    private static View tile(int channel) {
        byte[] rgb = new byte[40 * 20 * 3];
        for (int i = channel; i < rgb.length; i += 3) {
            rgb[i] = (byte) 200;
        }
        return View.of("tile " + channel, Image.of(rgb, 40, 20, PixelFormat.RGB));
    }

    private static Mask red(Image image) {
        return Mask.of(SIDE, SIDE, (x, y) -> image.red(x, y) > 100);
    }

    @Property(tries = 40, seed = "1")
    void theTrueBoxIsWhereTheObjectIs(
            @ForAll long seed,
            @ForAll @DoubleRange(max = 360) double rotation,
            @ForAll @DoubleRange(min = 0.8, max = 2) double scale) {
        SceneComposer scene = new SceneComposer(BLACK, new Random(seed));
        Truth truth = scene.scatter(Sprite.of(tile(0), rotation, scale), 1).orElseThrow();
        Box seen = red(scene.finish("", label -> true).image()).bounds();
        Box box = truth.box().orElseThrow();
        assertThat(box.grown(1).contains(seen) && seen.grown(1).contains(box)).isTrue();
        assertThat(truth.placement().orElseThrow().x(20, 10))
                .isCloseTo(box.center().x(), within(1.0));
    }

    @Property(tries = 20, seed = "1")
    void laterObjectsLeaveTheFirstVisible(@ForAll long seed) {
        SceneComposer composer = new SceneComposer(BLACK, new Random(seed));
        composer.scatter(Sprite.of(tile(0)), 0.7);
        for (int i = 0; i < 15; i++) {
            composer.scatter(Sprite.of(tile(1)), 0.7);
        }
        Scene scene = composer.finish("", "tile 0"::equals);
        assertThat(red(scene.image()).area()).isBetween(560, 800);
        assertThat(scene.objects()).hasSize(1);
    }

    @Property(tries = 10, seed = "1")
    void hidesTheShareThatIsAskedFor(@ForAll long seed) {
        SceneComposer scene = new SceneComposer(BLACK, new Random(seed));
        scene.paste(Sprite.of(tile(0)), 30, 30);
        scene.hideLast(0.25, BLACK);
        assertThat(red(scene.finish("", label -> true).image()).area()).isEqualTo(600);
    }

    @Example
    void aSceneDependsOnlyOnItsSeedAndNumber() {
        SceneSet set = RenderedScenes.of(1, 3, 1);
        Object first = set.scene(0).image().samples();
        assertThat(set.scene(1).image().samples()).isNotEqualTo(first);
        assertThat(RenderedScenes.of(1, 3, 1).scene(0).image().samples()).isEqualTo(first);
    }
}
