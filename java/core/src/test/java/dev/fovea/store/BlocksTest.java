package dev.fovea.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.fovea.ModelFormatException;
import dev.fovea.ModelFormatException.Reason;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BlocksTest {
    private interface Body {
        void write(ModelOutput out) throws IOException;
    }

    private static byte[] file(Body body) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        BlockWriter out = BlockWriter.start(bytes, 1);
        body.write(out);
        out.finish();
        return bytes.toByteArray();
    }

    private static BlockReader open(byte[] file) throws IOException {
        return BlockReader.open(new ByteArrayInputStream(file), "it");
    }

    private static void assertRefused(byte[] file, Reason reason) {
        assertThatExceptionOfType(ModelFormatException.class)
                .isThrownBy(() -> open(file))
                .extracting(ModelFormatException::reason)
                .isEqualTo(reason);
    }

    @Property(seed = "1", tries = 60)
    void valuesComeBackWhereverABlockEnds(
            @ForAll @IntRange(max = 80) int roomLeft, @ForAll @IntRange(max = 70_000) int length) throws IOException {
        Random random = new Random(length);
        byte[] padding = new byte[BlockWriter.MAX_BLOCK - roomLeft];
        random.nextBytes(padding);
        long[] longs = random.longs(length).toArray();
        int[] ints = random.ints(length).toArray();
        short[] shorts = {1, -2, 3};
        float[] floats = {0.5f, -0f, Float.MAX_VALUE};
        BlockReader in = open(file(out -> {
            out.writeBytes(padding);
            out.writeString("größe 🍵");
            out.writeDouble(Math.PI);
            out.writeShorts(shorts);
            out.writeFloats(floats);
            out.writeLongs(longs);
            out.writeInts(ints);
        }));
        assertThat(in.readBytes()).isEqualTo(padding);
        assertThat(in.readString()).isEqualTo("größe 🍵");
        assertThat(in.readDouble()).isEqualTo(Math.PI);
        assertThat(in.readShorts()).isEqualTo(shorts);
        assertThat(in.readFloats()).isEqualTo(floats);
        assertThat(in.readLongs()).isEqualTo(longs);
        assertThat(in.readInts()).isEqualTo(ints);
        in.finish();
    }

    @Test
    void everyCutFlippedBitAndExtraByteIsDamage() throws IOException {
        byte[] whole = file(out -> out.writeString("some content"));
        for (int i = 0; i < whole.length; i++) {
            assertRefused(Arrays.copyOf(whole, i), i == 0 ? Reason.NOT_A_MODEL : Reason.DAMAGED);
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                byte[] flipped = whole.clone();
                flipped[i] ^= (byte) (1 << bit);
                assertRefused(flipped, Reason.DAMAGED);
            }
        }
        assertRefused(Arrays.copyOf(whole, whole.length + 1), Reason.DAMAGED);
    }

    @Test
    void headerAloneTellsOtherNewerAndOversizedFiles() {
        assertRefused(new byte[100], Reason.NOT_A_MODEL);
        assertRefused(Header.encode(Header.VERSION + 1, 1), Reason.TOO_NEW);
        assertRefused(Header.encode(Header.VERSION, 100_001), Reason.TOO_LARGE);
    }

    @Test
    void lengthsAndRangesAreCheckedBeforeUse() throws IOException {
        byte[] file = file(out -> out.writeInt(Integer.MAX_VALUE));
        assertThatIOException().isThrownBy(() -> open(file).readLongs()).withMessageContaining("length of an array");
        assertThatIOException().isThrownBy(() -> open(file).readInt(0, 9)).withMessageContaining("damaged");
        assertThatIOException().isThrownBy(() -> open(file).readDouble()).withMessageContaining("damaged");
        assertThatIOException().isThrownBy(() -> open(file).finish()).withMessageContaining("damaged");
    }

    @Test
    void numbersMustBeFinite() throws IOException {
        assertThatIOException().isThrownBy(() -> file(out -> out.writeFloats(new float[] {Float.NaN})));
        byte[] file = file(out -> out.writeInts(new int[] {Float.floatToIntBits(Float.NaN)}));
        assertThatIOException().isThrownBy(() -> open(file).readFloats()).withMessageContaining("damaged");
    }
}
