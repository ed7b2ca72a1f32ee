package dev.fovea.tests.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.fovea.image.Image;
import dev.fovea.io.Images;
import dev.fovea.tests.Outside;
import dev.fovea.tests.Run;
import dev.fovea.tests.Toys;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks our pixels against ImageMagick's. */
class FormatsTest {
    private static final List<String> REFUSED = List.of("testimgari.jpg", "testorig12.jpg");
    private static final List<String> ORIENTATIONS = List.of(
            "TopLeft", "TopRight", "BottomRight", "BottomLeft", "LeftTop", "RightTop", "RightBottom", "LeftBottom");

    @TempDir
    Path folder;

    private static void convert(Object... args) throws Exception {
        ProcessBuilder convert = Run.command(args);
        convert.command().addFirst(Outside.tool("convert").toString());
        Run.of(convert).succeeded();
    }

    /** Returns the mean difference in grey levels from ImageMagick's reading, after some of its options. */
    private double error(Image actual, Path file, String... options) throws Exception {
        Path raw = folder.resolve("expected.rgba");
        List<Object> args = new ArrayList<>(List.of(file + "[0]"));
        args.addAll(List.of(options));
        args.addAll(List.of("-auto-orient", "-colorspace", "sRGB", "-depth", "16", "-endian", "MSB", raw));
        convert(args.toArray());
        ByteBuffer expected = ByteBuffer.wrap(Files.readAllBytes(raw));
        assertThat(expected.limit())
                .as("the size of %s", file)
                .isEqualTo(8 * actual.bounds().area());
        double sum = 0;
        for (int y = 0; y < actual.height(); y++) {
            for (int x = 0; x < actual.width(); x++) {
                double gain = expected.getChar(expected.position() + 6) == 0 ? 0 : 1 / 257.0;
                for (float sample :
                        new float[] {actual.red(x, y), actual.green(x, y), actual.blue(x, y), actual.alpha(x, y)}) {
                    sum += Math.abs(sample - gain * expected.getChar());
                }
            }
        }
        return sum / (3 * actual.bounds().area());
    }

    private Path scene(String name, String... options) throws Exception {
        Path source = folder.resolve("source.png");
        Images.write(Toys.SCENE, source);
        List<Object> args = new ArrayList<>(List.of(source));
        args.addAll(List.of(options));
        args.add(folder.resolve(name));
        convert(args.toArray());
        return folder.resolve(name);
    }

    /** CMYK and 16-bit palettes are rounded to 8 bits, and lossy WebP leaves it open how to enlarge its chroma. */
    @ParameterizedTest
    @CsvSource({"pngsuite, 0.001", "pnm, 0.001", "exif, 0.001", "jpeg, 0.3", "tiff, 0.3", "webp, 6"})
    void samplesOfEachFormatAreReadAsImageMagickReadsThem(String format, double tolerance) throws Exception {
        List<Path> files = Images.list(Outside.data("formats/" + format));
        assertThat(files).hasSizeGreaterThan(5);
        for (Path file : files) {
            if (REFUSED.contains(file.getFileName().toString())) {
                assertThatIOException().isThrownBy(() -> Images.read(file)).withMessageContaining("convert it");
                continue;
            }
            // Stored values count, whatever gamma a PNG states.
            String[] options = format.equals("pngsuite") ? new String[] {"-set", "colorspace", "sRGB"} : new String[0];
            assertThat(error(Images.read(file), file, options)).as("%s", file).isLessThan(tolerance);
            byte[] whole = Files.readAllBytes(file);
            assertThatIOException()
                    .as("half of %s", file)
                    .isThrownBy(() -> Images.read(Arrays.copyOf(whole, whole.length / 2)));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a.tif -compress lzw -depth 16",
                "a.tif -compress jpeg",
                "a.tif -compress zip -define tiff:tile-geometry=64x64",
                "a.tif -compress zip -depth 32 -define quantum:format=floating-point",
                "a.tif -monochrome -compress group4",
                "a.tif -alpha set -channel A -evaluate set 60% +channel -define tiff:alpha=associated",
                "a.webp -define webp:lossless=true",
                "a.bmp -colors 100",
                "a.gif -interlace GIF",
                "a.jpg -colorspace CMYK",
                "a.ppm -depth 10"
            })
    void otherWaysOfSavingAreToo(String recipe) throws Exception {
        String[] words = recipe.split(" ");
        Path file = scene(words[0], Arrays.copyOfRange(words, 1, words.length));
        assertThat(error(Images.read(file), file)).isLessThan(0.3);
        byte[] whole = Files.readAllBytes(file);
        assertThatIOException().isThrownBy(() -> Images.read(Arrays.copyOf(whole, whole.length * 3 / 4)));
    }

    @Test
    void everyOrientationIsAppliedInEachFormat() throws Exception {
        Path png = scene("a.png");
        Path jpeg = scene("a.jpg");
        byte[] webp = Files.readAllBytes(scene("a.webp", "-define", "webp:lossless=true"));
        for (int value = 1; value <= ORIENTATIONS.size(); value++) {
            String name = ORIENTATIONS.get(value - 1);
            byte[] exif = exif(value);
            for (Image lossless : List.of(
                    Images.read(scene("a.tif", "-depth", "16", "-orient", name)),
                    Images.read(pngWith(exif, Files.readAllBytes(png))),
                    Images.read(webpWith(exif, webp)))) {
                assertThat(error(lossless, png, "-orient", name)).as(name).isLessThan(0.001);
            }
            Image lossy = Images.read(jpegWith(exif, Files.readAllBytes(jpeg)));
            assertThat(error(lossy, jpeg, "-orient", name)).as(name).isLessThan(0.001);
        }
    }

    /** Returns a TIFF directory with one entry, a short. */
    private static byte[] exif(int orientation) {
        return ByteBuffer.allocate(26)
                .put("MM\0*\0\0\0\b\0\1\1\22\0\3\0\0\0\1".getBytes(ISO_8859_1))
                .putShort((short) orientation)
                .array();
    }

    private static byte[] jpegWith(byte[] exif, byte[] jpeg) {
        return ByteBuffer.allocate(jpeg.length + 10 + exif.length)
                .putInt(0xffd8ffe1)
                .putShort((short) (8 + exif.length))
                .put("Exif\0\0".getBytes(ISO_8859_1))
                .put(exif)
                .put(jpeg, 2, jpeg.length - 2)
                .array();
    }

    private static byte[] pngWith(byte[] exif, byte[] png) {
        int header = 33;
        ByteBuffer file = ByteBuffer.allocate(png.length + 12 + exif.length);
        file.put(png, 0, header)
                .putInt(exif.length)
                .put("eXIf".getBytes(ISO_8859_1))
                .put(exif);
        CRC32 checksum = new CRC32();
        checksum.update(file.array(), header + 4, 4 + exif.length);
        return file.putInt((int) checksum.getValue())
                .put(png, header, png.length - header)
                .array();
    }

    private static byte[] webpWith(byte[] exif, byte[] webp) throws IOException {
        ByteBuffer file = ByteBuffer.allocate(webp.length + 26 + exif.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put(webp, 0, 12)
                .putInt(4, file.limit() - 8)
                .put("VP8X".getBytes(ISO_8859_1))
                .putInt(10)
                .putInt(8);
        file.putInt(Toys.SCENE.width() - 1 | (Toys.SCENE.height() - 1) << 24).putShort((short) 0);
        file.put(webp, 12, webp.length - 12)
                .put("EXIF".getBytes(ISO_8859_1))
                .putInt(exif.length)
                .put(exif);
        return file.array();
    }
}
