package dev.fovea.store;

import dev.fovea.ModelFormatException;
import dev.fovea.work.Engine;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.zip.CRC32C;

/**
 * Reads what {@link BlockWriter} wrote. Every block is checked before any is parsed, and each is dropped once it has
 * been, so that loading needs little more memory than the model.
 */
public final class BlockReader implements ModelInput {
    private final String name;
    private final int views;
    private final Queue<ByteBuffer> blocks = new ArrayDeque<>();
    private ByteBuffer block = ByteBuffer.allocate(0);
    private long bytesLeft;

    private BlockReader(String name, int views) {
        this.name = name;
        this.views = views;
    }

    /** Reads and checks a whole stream, which errors call by a name. */
    public static BlockReader open(InputStream in, String name) throws IOException {
        BlockReader reader = new BlockReader(name, Header.decode(in.readNBytes(Header.SIZE), name));
        reader.readBlocks(in);
        return reader;
    }

    private void readBlocks(InputStream in) throws IOException {
        CRC32C checksum = new CRC32C();
        int length;
        do {
            Engine.checkInterrupt();
            ByteBuffer prefix = readFully(in, Integer.BYTES);
            length = prefix.getInt();
            require(length >= 0 && length <= BlockWriter.MAX_BLOCK, "the length of a block");
            ByteBuffer content = readFully(in, length);
            checksum.update(prefix.rewind());
            checksum.update(content.duplicate());
            require(readFully(in, Integer.BYTES).getInt() == (int) checksum.getValue(), "the checksum");
            blocks.add(content);
            bytesLeft += length;
        } while (length > 0);
        if (in.read() >= 0) {
            throw Header.damaged(name, "it goes on after its end");
        }
    }

    private ByteBuffer readFully(InputStream in, int length) throws IOException {
        byte[] bytes = new byte[length];
        if (in.readNBytes(bytes, 0, length) < length) {
            throw Header.damaged(name, "it is cut off");
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Returns the number of views that the header states. */
    public int views() {
        return views;
    }

    /** Checks that nothing is left over. */
    public void finish() throws IOException {
        require(bytesLeft == 0, "its length");
    }

    /** Returns the error for a value that was read but then refused. */
    public ModelFormatException damaged(String how, Exception cause) {
        ModelFormatException damaged = Header.damaged(name, how);
        damaged.initCause(cause);
        return damaged;
    }

    @Override
    public void require(boolean condition, String what) throws IOException {
        if (!condition) {
            throw Header.damaged(name, "something is wrong with " + what);
        }
    }

    @Override
    public int readInt(int min, int max) throws IOException {
        int value = next(Integer.BYTES).getInt();
        bytesLeft -= Integer.BYTES;
        require(value >= min && value <= max, "a count or an index");
        return value;
    }

    @Override
    public double readDouble() throws IOException {
        double value = next(Double.BYTES).getDouble();
        bytesLeft -= Double.BYTES;
        require(Double.isFinite(value), "a number");
        return value;
    }

    @Override
    public String readString() throws IOException {
        return new String(readBytes(), StandardCharsets.UTF_8);
    }

    @Override
    public byte[] readBytes() throws IOException {
        byte[] values = new byte[readLength(Byte.BYTES)];
        fill(values.length, Byte.BYTES, (in, from, count) -> in.get(in.position(), values, from, count));
        return values;
    }

    @Override
    public short[] readShorts() throws IOException {
        short[] values = new short[readLength(Short.BYTES)];
        fill(values.length, Short.BYTES, (in, from, count) -> in.asShortBuffer().get(values, from, count));
        return values;
    }

    @Override
    public int[] readInts() throws IOException {
        int[] values = new int[readLength(Integer.BYTES)];
        fill(values.length, Integer.BYTES, (in, from, count) -> in.asIntBuffer().get(values, from, count));
        return values;
    }

    @Override
    public long[] readLongs() throws IOException {
        long[] values = new long[readLength(Long.BYTES)];
        fill(values.length, Long.BYTES, (in, from, count) -> in.asLongBuffer().get(values, from, count));
        return values;
    }

    @Override
    public float[] readFloats() throws IOException {
        float[] values = new float[readLength(Float.BYTES)];
        fill(values.length, Float.BYTES, (in, from, count) -> in.asFloatBuffer().get(values, from, count));
        boolean finite = true;
        for (float value : values) {
            finite &= Float.isFinite(value);
        }
        require(finite, "a number");
        return values;
    }

    private int readLength(int size) throws IOException {
        int length = readInt(0, Integer.MAX_VALUE);
        require((long) length * size <= bytesLeft, "the length of an array");
        return length;
    }

    private void fill(int length, int size, Slice slice) throws IOException {
        int done = 0;
        while (done < length) {
            int count = Math.min(length - done, next(size).remaining() / size);
            slice.copy(block, done, count);
            block.position(block.position() + count * size);
            done += count;
        }
        bytesLeft -= (long) length * size;
    }

    private ByteBuffer next(int bytes) throws IOException {
        if (!block.hasRemaining() && !blocks.isEmpty()) {
            block = blocks.remove();
        }
        require(block.remaining() >= bytes, "its length");
        return block;
    }
}
