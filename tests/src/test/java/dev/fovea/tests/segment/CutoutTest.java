package dev.fovea.tests.segment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.fovea.View;
import dev.fovea.datasets.render.RenderedObject;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.Mask;
import dev.fovea.image.PixelFormat;
import dev.fovea.io.Images;
import dev.fovea.segment.Cutout;
import dev.fovea.tests.Outside;
import dev.fovea.work.Engine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CutoutTest {
    private static final int SIDE = 400;

    private static Cutout cut(View view) {
        return Cutout.of(view, Engine.standard());
    }

    private static Cutout cut(Path file) throws IOException {
        return cut(View.of("photo", Images.read(file)));
    }

    /** Lays an object, with a shadow to its right, on a grained backdrop in uneven light. */
    private static Image photograph(Image object, int backdrop, double grain) {
        Random random = new Random(1);
        byte[] rgb = new byte[SIDE * SIDE * 3];
        for (int y = 0, at = 0; y < SIDE; y++) {
            double stripe = 1 + grain * random.nextGaussian();
            for (int x = 0; x < SIDE; x++) {
                double shade = 0;
                for (int back = 1; back <= 20; back++) {
                    shade += object.alpha(Math.max(0, x - back), y) / 255 / 20;
                }
                double light = stripe * (1 - 0.4 * shade) * (1 - 0.2 * x / SIDE);
                float[] color = {object.red(x, y), object.green(x, y), object.blue(x, y)};
                double alpha = object.alpha(x, y) / 255;
                for (int c = 0; c < 3; c++) {
                    double value = alpha * color[c] + (1 - alpha) * light * ((backdrop >> (16 - 8 * c)) & 0xff);
                    rgb[at++] = (byte) Math.clamp(Math.round(value + random.nextGaussian()), 0, 255);
                }
            }
        }
        return Image.of(rgb, SIDE, SIDE, PixelFormat.RGB);
    }

    @ParameterizedTest
    @CsvSource({"0, 0xf0eee8, 0.005", "1, 0xb08050, 0.06", "2, 0x202028, 0.1", "3, 0x705840, 0.06"})
    void cutsAnObjectOutOfItsBackdropAndShadow(int number, int backdrop, double grain) {
        Image object = RenderedObject.of(5, number).view(20, 30, SIDE).image();
        Mask truth = Mask.ofPolygon(SIDE, SIDE, Mask.ofAlpha(object).outline());
        View view = View.of("thing", photograph(object, backdrop, grain));
        for (View given : new View[] {view, view.withBox(truth.bounds().grown(10))}) {
            Cutout cutout = cut(given);
            Mask found = Mask.ofPolygon(SIDE, SIDE, cutout.outline());
            int wrong = Mask.of(SIDE, SIDE, (x, y) -> found.contains(x, y) != truth.contains(x, y))
                    .area();
            assertThat(cutout.hasBoundary()).isTrue();
            assertThat(wrong).isLessThan(truth.area() / 10);
        }
    }

    @Test
    void aMaskWinsAndIsShrunkToTheWorkingSize() {
        Box box = new Box(300, 200, 1280, 400);
        Cutout cutout = cut(View.of("thing", Image.of(new byte[2000 * 900], 2000, 900, PixelFormat.GRAY))
                .withMask(Mask.of(2000, 900, (x, y) -> box.contains(new Box(x, y, 1, 1)))));
        assertThat(cutout.mask().bounds().width()).isEqualTo(Cutout.WORKING_SIZE);
        assertThat(Box.around(cutout.outline())).isEqualTo(box);
    }

    @Test
    void saysWhyNothingIsUsable() {
        View blank = View.of("thing", Image.of(new byte[900], 30, 30, PixelFormat.GRAY));
        assertThatIllegalArgumentException().isThrownBy(() -> cut(blank)).withMessageContaining("one colour");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> cut(blank.withMask(Mask.of(30, 30, (x, y) -> false))))
                .withMessageContaining("marks no pixel");
    }

    @Property(tries = 60, seed = "1")
    void noiseOfAnyShapeGivesSomePartOfThePicture(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 40) int width,
            @ForAll @IntRange(min = 3, max = 4000) int height) {
        byte[] noise = new byte[width * height * 3];
        new Random(seed).nextBytes(noise);
        Image image = Image.of(noise, width, height, PixelFormat.RGB);
        Cutout cutout = cut(View.of("noise", image));
        assertThat(cutout.mask().area()).isPositive();
        assertThat(image.bounds().contains(Box.around(cutout.outline()))).isTrue();
    }

    /** The boxes are model-labelled, in hundredths of the picture. */
    @ParameterizedTest
    @CsvSource({
        "tabletop/train/O1.jpg, 33, 35, 18, 28",
        "tabletop/train/O2.jpg, 32, 13, 17, 52",
        "tabletop/train/O3.jpg, 34, 6, 15, 75",
        "tabletop/train/O7.jpg, 32, 18, 30, 54",
        "tabletop/train/O8.jpg, 44, 19, 11, 61",
        "tabletop/train/O10.jpg, 37, 30, 19, 25",
        "desk/train/thumb/thumb01.jpg, 31, 35, 26, 46",
        "desk/train/owl/owl01.jpg, 6, 23, 89, 56"
    })
    void findsTheObjectInAPhotograph(String file, int x, int y, int width, int height) throws IOException {
        Image image = Images.read(Outside.data(file));
        int across = image.width();
        int down = image.height();
        Box expected = new Box(x * across / 100, y * down / 100, width * across / 100, height * down / 100);
        assertThat(Box.around(cut(View.of("photo", image)).outline()).overlap(expected))
                .isGreaterThan(0.8);
    }

    @Test
    void takesCoversAndCropsWhole() throws IOException {
        for (Path cover : Images.list(Outside.data("covers/train"))) {
            assertThat(cut(cover).hasBoundary()).as("%s", cover).isFalse();
        }
        assertThat(cut(Outside.data("box/box.png")).hasBoundary()).isFalse();
    }

    @Test
    void keepsAllOfAProductOnWhite() throws IOException {
        for (Path product : Images.list(Outside.data("pantry/train"))) {
            Image image = Images.read(product);
            assertThat(Box.around(cut(View.of("product", image)).outline()).height())
                    .as("%s", product)
                    .isGreaterThan(image.height() * 4 / 5);
        }
    }
}
