package dev.fovea.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fovea.image.Image;
import java.awt.image.BufferedImage;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BufferedImageTest {
    static IntStream colourTypes() {
        return IntStream.rangeClosed(BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_BYTE_INDEXED)
                .filter(type -> type != BufferedImage.TYPE_BYTE_GRAY && type != BufferedImage.TYPE_USHORT_GRAY);
    }

    @ParameterizedTest
    @MethodSource("colourTypes")
    void everyTypeAndSubImageAgreesWithGetRgb(int type) {
        BufferedImage whole = new BufferedImage(21, 9, type);
        whole.setRGB(0, 0, 21, 9, new Random(type).ints(21 * 9).toArray(), 0, 21);
        for (BufferedImage source :
                new BufferedImage[] {whole, whole.getSubimage(3, 2, 15, 6).getSubimage(2, 1, 11, 4)}) {
            float[] actual = Pictures.rgba(Images.of(source));
            int[] expected = source.getRGB(0, 0, source.getWidth(), source.getHeight(), null, 0, source.getWidth());
            assertThat(actual).hasSize(4 * expected.length);
            for (int i = 0; i < actual.length; i++) {
                int argb = expected[i / 4] >>> 24 == 0 ? 0 : expected[i / 4];
                assertThat(actual[i]).isCloseTo(Integer.rotateLeft(argb, 16 + 8 * (i % 4)) & 0xff, within(1f));
            }
        }
    }

    @Test
    void greyKeepsItsValues() {
        BufferedImage gray = new BufferedImage(4, 3, BufferedImage.TYPE_BYTE_GRAY);
        gray.getRaster().setSample(2, 1, 0, 64);
        assertThat(Images.of(gray.getSubimage(1, 1, 2, 2)).green(1, 0)).isEqualTo(64);
    }

    @Test
    void sixteenBitsKeepTheirPrecision() {
        BufferedImage gray = new BufferedImage(4, 1, BufferedImage.TYPE_USHORT_GRAY);
        gray.getRaster().setSamples(0, 0, 4, 1, 0, new int[] {9, 1, 32_769, 65_535});
        Image image = Images.of(gray.getSubimage(1, 0, 3, 1));
        assertThat(new float[] {image.red(0, 0), image.red(1, 0), image.red(2, 0)})
                .containsExactly(1 / 257f, 32_769 / 257f, 255);
    }
}
