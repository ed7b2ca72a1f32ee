package dev.fovea.store;

import dev.fovea.work.Engine;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32C;

/** Writes a model as a header and a run of checksummed blocks. No number is split between two blocks. */
public final class BlockWriter implements ModelOutput {
    /** Small enough that a reader can allocate a block on trust. */
    static final int MAX_BLOCK = 1 << 18;

    private final OutputStream out;
    private final ByteBuffer block = ByteBuffer.allocate(MAX_BLOCK).order(ByteOrder.LITTLE_ENDIAN);
    private final CRC32C checksum = new CRC32C();

    private BlockWriter(OutputStream out) {
        this.out = out;
    }

    /** Writes the header. */
    public static BlockWriter start(OutputStream out, int views) throws IOException {
        out.write(Header.encode(Header.VERSION, views));
        return new BlockWriter(out);
    }

    /** Writes what is pending, and the empty block that marks the end. */
    public void finish() throws IOException {
        if (block.position() > 0) {
            emit();
        }
        emit();
        out.flush();
    }

    @Override
    public void writeInt(int value) throws IOException {
        room(Integer.BYTES).putInt(value);
    }

    @Override
    public void writeDouble(double value) throws IOException {
        requireFinite(value);
        room(Double.BYTES).putDouble(value);
    }

    @Override
    public void writeString(String value) throws IOException {
        writeBytes(value.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void writeBytes(byte[] values) throws IOException {
        writeArray(values.length, Byte.BYTES, (to, from, count) -> to.put(to.position(), values, from, count));
    }

    @Override
    public void writeShorts(short[] values) throws IOException {
        writeArray(
                values.length,
                Short.BYTES,
                (to, from, count) -> to.asShortBuffer().put(values, from, count));
    }

    @Override
    public void writeInts(int[] values) throws IOException {
        writeArray(
                values.length,
                Integer.BYTES,
                (to, from, count) -> to.asIntBuffer().put(values, from, count));
    }

    @Override
    public void writeLongs(long[] values) throws IOException {
        writeArray(
                values.length,
                Long.BYTES,
                (to, from, count) -> to.asLongBuffer().put(values, from, count));
    }

    @Override
    public void writeFloats(float[] values) throws IOException {
        for (float value : values) {
            requireFinite(value);
        }
        writeArray(
                values.length,
                Float.BYTES,
                (to, from, count) -> to.asFloatBuffer().put(values, from, count));
    }

    /** A model that could not be loaded again must never replace one that can. */
    private static void requireFinite(double value) throws IOException {
        if (!Double.isFinite(value)) {
            throw new IOException("the model holds the number " + value);
        }
    }

    private void writeArray(int length, int size, Slice slice) throws IOException {
        writeInt(length);
        int done = 0;
        while (done < length) {
            int count = Math.min(length - done, room(size).remaining() / size);
            slice.copy(block, done, count);
            block.position(block.position() + count * size);
            done += count;
        }
    }

    private ByteBuffer room(int bytes) throws IOException {
        if (block.remaining() < bytes) {
            emit();
        }
        return block;
    }

    private void emit() throws IOException {
        Engine.checkInterrupt();
        byte[] length = littleEndian(block.position());
        checksum.update(length);
        checksum.update(block.array(), 0, block.position());
        out.write(length);
        out.write(block.array(), 0, block.position());
        out.write(littleEndian((int) checksum.getValue()));
        block.clear();
    }

    private static byte[] littleEndian(int value) {
        return ByteBuffer.allocate(Integer.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(value)
                .array();
    }
}
