package dev.fovea.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import dev.fovea.image.Image;
import java.io.IOException;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PnmTest {
    private static Image read(String text) throws IOException {
        return Images.read(text.getBytes(ISO_8859_1));
    }

    @Property(seed = "1", tries = 200)
    void samplesAreScaledToTheirLargestValue(
            @ForAll @IntRange(min = 1, max = 65_535) int white,
            @ForAll @IntRange(min = 1, max = 9) int width,
            @ForAll boolean raw,
            @ForAll boolean colour)
            throws IOException {
        int channels = colour ? 3 : 1;
        int[] samples =
                new Random(white).ints(width * 2 * channels, 0, white + 1).toArray();
        StringBuilder file = new StringBuilder("P" + (2 + (colour ? 1 : 0) + (raw ? 3 : 0)));
        file.append("\n# 7 7\n" + width + " 2\n" + white + "\n");
        for (int sample : samples) {
            file.append(
                    !raw
                            ? sample + " "
                            : white > 255 ? "" + (char) (sample >> 8) + (char) (sample & 255) : (char) sample);
        }
        float[] actual = Pictures.rgba(read(file.toString()));
        for (int i = 0; i < samples.length; i++) {
            assertThat(actual[i / channels * 4 + i % channels]).isCloseTo(255f * samples[i] / white, within(0.003f));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"P1 3 2 100\n0 0 1", "P4 3 2\n\u0080 ", "P5 3 2 255\r\n\0ÿÿÿÿ\0"})
    void bitmapsAreBlackOnWhite(String file) throws IOException {
        assertThat(read(file).samples()).isEqualTo(new byte[] {0, -1, -1, -1, -1, 0});
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "P5 2 2 255\nabc",
                "P2 2 1 9 1",
                "P2 1 1 9 10",
                "P5 0 1 255\na",
                "P5 1 1 0\na",
                "P5 1 1 70000\nab",
                "P5 -1 1 255\na",
                "P6 15000 15000 65535\na",
                "P1 1 1 2",
                "P3 #"
            })
    void badFilesAreRefusedByACheck(String file) {
        assertThatIOException()
                .isThrownBy(() -> read(file))
                .withMessageContaining("damaged PNM")
                .withCauseInstanceOf(IOException.class);
    }
}
