package dev.fovea.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImagesTest {
    private static final Image PICTURE = Pictures.noise(16, 15, PixelFormat.RGB);

    @TempDir
    Path folder;

    private static byte[] encoded(String format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThat(ImageIO.write(Images.toBufferedImage(PICTURE), format, out)).isTrue();
        return out.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "tiff", "bmp", "gif"})
    void losslessFormatsGiveThePixelsWhateverTheName(String format) throws IOException {
        Path file = Files.write(folder.resolve("PICTURE.JPG"), encoded(format));
        assertThat(Pictures.rgba(Images.read(file))).isEqualTo(Pictures.rgba(PICTURE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "tiff", "bmp", "gif", "jpeg"})
    void everyCutIsAnError(String format) throws IOException {
        byte[] whole = encoded(format);
        // A GIF's pixels are complete before its last bytes, which only close the frame and the file.
        int needed = whole.length - (format.equals("gif") ? 2 : 0);
        for (int length = 0; length < needed; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatIOException().as("%d of %d bytes", length, whole.length).isThrownBy(() -> Images.read(cut));
        }
    }

    @Test
    void everyFlippedByteOfAPngIsAnError() throws IOException {
        byte[] whole = encoded("png");
        for (int i = 0; i < whole.length; i++) {
            byte[] flipped = whole.clone();
            flipped[i] ^= 0x10;
            assertThatIOException().as("byte %d", i).isThrownBy(() -> Images.read(flipped));
        }
    }

    @Test
    void jpegWithAHoleIsAnErrorEvenIfItEndsProperly() throws IOException {
        byte[] whole = encoded("jpeg");
        byte[] holed = ByteBuffer.allocate(whole.length - 60)
                .put(whole, 0, whole.length - 62)
                .putShort((short) 0xffd9)
                .array();
        assertThatIOException().isThrownBy(() -> Images.read(holed)).withMessageContaining("damaged JPEG");
    }

    @Test
    void gifWithTooFewPixelsIsAnError() throws IOException {
        byte[] gif = encoded("gif");
        int frame = new String(gif, ISO_8859_1).indexOf(",\0\0\0\0");
        gif[frame + 7]++;
        assertThatIOException().isThrownBy(() -> Images.read(gif)).withMessageEndingWith("15 of its 16 rows");
    }

    @Test
    void paddingThatCamerasAddIsHarmless() throws IOException {
        byte[] whole = encoded("jpeg");
        int firstSegmentEnd = 4 + ByteBuffer.wrap(whole).getChar(4);
        byte[] padded = ByteBuffer.allocate(whole.length + 200)
                .put(whole, 0, firstSegmentEnd)
                .put(new byte[3])
                .put(whole, firstSegmentEnd, whole.length - firstSegmentEnd - 2)
                .put(new byte[40])
                .putShort((short) 0xffd9)
                .put("a trailer".getBytes(ISO_8859_1))
                .array();
        assertThat(Pictures.rgba(Images.read(padded))).isEqualTo(Pictures.rgba(Images.read(whole)));
    }

    @ParameterizedTest
    @CsvSource({
        "....ftypheic....mif1heic, HEIC picture.*heif-convert",
        "....ftypavif....mif1, AVIF picture.*avifdec",
        "....ftypisom, like a video",
        "%PDF-1.7, like a PDF",
        "<!DOCTYPE html>, HTML",
        "'', empty"
    })
    void otherFilesAreNamedAsWhatTheyAre(String start, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("photo.jpg"), start);
        assertThatIOException()
                .isThrownBy(() -> Images.read(file))
                .withMessageMatching(".*photo.jpg .*" + message + ".*");
    }

    @Test
    void missingFileAndFolderAreNamed() {
        assertThatIOException()
                .isThrownBy(() -> Images.read(folder.resolve("gone.png")))
                .withMessageContaining("gone.png cannot be read: no such file");
        assertThatIOException()
                .isThrownBy(() -> Images.read(folder))
                .withMessageStartingWith(folder + " cannot be read");
    }

    @Test
    void sizeOverTheLimitIsRefusedFromTheHeader() throws IOException {
        byte[] png = ByteBuffer.wrap(encoded("png"))
                .putInt(16, 20_000)
                .putInt(20, 20_000)
                .array();
        byte[] jpeg = encoded("jpeg");
        int frame = new String(jpeg, ISO_8859_1).indexOf("\u00ff\u00c0");
        ByteBuffer.wrap(jpeg).putShort(frame + 5, (short) 20_000).putShort(frame + 7, (short) 20_000);
        assertThatIOException().isThrownBy(() -> Images.read(png)).withMessageContaining("256 megapixels");
        assertThatIOException().isThrownBy(() -> Images.read(jpeg)).withMessageContaining("256 megapixels");

        Path huge = Files.writeString(folder.resolve("huge.ppm"), "P6 30000 30000 255\n");
        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength(2_700_000_019L);
        }
        assertThatIOException().isThrownBy(() -> Images.read(huge)).withMessageContaining("256 megapixels");
    }

    @ParameterizedTest
    @CsvSource({"png", "tif"})
    void greyPictureIsWrittenAsGreyWithItsValues(String format) throws IOException {
        byte[] values = {0, 1, 60, (byte) 128, (byte) 200, (byte) 255};
        Image read = Images.read(Images.encode(Image.of(values, 3, 2, PixelFormat.GRAY), format));
        assertThat(read.format()).isEqualTo(PixelFormat.GRAY);
        assertThat(read.samples()).isEqualTo(values);
    }

    @Test
    void floatTiffKeepsItsValues() throws IOException {
        float[] values = {-3.25f, 0, 1e-3f, 254.5f, 1000, 7};
        Image read = Images.read(Images.encode(Image.of(values, 3, 2, PixelFormat.GRAY), "tif"));
        assertThat(read.samples()).isEqualTo(values);
    }

    @Test
    void floatTiffWhoseWhiteIsOneIsScaled() throws IOException {
        Image read = Images.read(Images.encode(Image.of(new float[] {0, 0.5f, 1}, 3, 1, PixelFormat.GRAY), "tif"));
        assertThat(read.samples()).isEqualTo(new float[] {0, 127.5f, 255});
    }

    @Test
    void colourUnderFullTransparencyDoesNotCount() throws IOException {
        BufferedImage stored = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
        stored.setRGB(0, 0, 2, 1, new int[] {0x00ff8040, 0x80ff8040}, 0, 2);
        ImageIO.write(stored, "png", folder.resolve("a.png").toFile());
        assertThat(Pictures.rgba(Images.read(folder.resolve("a.png")))).containsExactly(0, 0, 0, 0, 255, 128, 64, 128);
    }

    @ParameterizedTest
    @CsvSource({"0, 255", "0, 1", "3, 250"})
    void maskIsTheBrighterPart(int outside, int inside) throws IOException {
        Image image = Image.of(new byte[] {(byte) outside, (byte) inside, (byte) outside}, 3, 1, PixelFormat.GRAY);
        assertThat(Images.readMask(Pictures.write(folder.resolve("m.png"), image))
                        .bounds())
                .hasToString("1,0,1,1");
    }
}
