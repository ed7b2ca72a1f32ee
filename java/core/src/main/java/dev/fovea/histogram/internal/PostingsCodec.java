package dev.fovea.histogram.internal;

import dev.fovea.store.ModelInput;
import dev.fovea.store.ModelOutput;
import java.io.IOException;
import java.util.Arrays;

/**
 * Stores postings in under two bytes each. Every number takes seven bits a byte, the lowest first, with the top bit
 * set while more follow. A row is the number of cells skipped, its length less 1, and then for each posting four times
 * the number of models skipped plus min(count − 1, 3), followed by count − 4 if that minimum is 3.
 */
final class PostingsCodec {
    private static final int SHORT_COUNTS = 3;
    private static final int LONGEST_NUMBER = 9;

    private byte[] bytes;
    private int at;

    private PostingsCodec(byte[] bytes) {
        this.bytes = bytes;
    }

    static void write(Postings postings, ModelOutput out) throws IOException {
        PostingsCodec codec = new PostingsCodec(new byte[postings.models.length + LONGEST_NUMBER]);
        for (int row = 0; row < postings.cells.length; row++) {
            codec.put(postings.cells[row] - (row == 0 ? 0 : postings.cells[row - 1] + 1));
            codec.put(postings.starts[row + 1] - postings.starts[row] - 1L);
            for (int p = postings.starts[row], next = 0; p < postings.starts[row + 1]; p++) {
                int extra = postings.counts[p] - 1;
                codec.put(4L * (postings.models[p] - next) + Math.min(extra, SHORT_COUNTS));
                if (extra >= SHORT_COUNTS) {
                    codec.put(extra - SHORT_COUNTS);
                }
                next = postings.models[p] + 1;
            }
        }
        out.writeBytes(Arrays.copyOf(codec.bytes, codec.at));
        out.writeInt(postings.cells.length);
        out.writeInt(postings.models.length);
    }

    static Postings read(ModelInput in, int modelCount, long cellCount) throws IOException {
        PostingsCodec codec = new PostingsCodec(in.readBytes());
        long[] cells = new long[in.readInt(0, codec.bytes.length / 3)];
        int[] starts = new int[cells.length + 1];
        int[] models = new int[in.readInt(0, codec.bytes.length)];
        int[] counts = new int[models.length];
        for (int row = 0; row < cells.length; row++) {
            long first = row == 0 ? 0 : cells[row - 1] + 1;
            long skipped = codec.take();
            long length = codec.take() + 1;
            in.require(skipped >= 0 && skipped < cellCount - first, "a histogram's cell");
            in.require(length > 0 && length <= models.length - starts[row], "the length of a cell's postings");
            cells[row] = first + skipped;
            starts[row + 1] = starts[row] + (int) length;
            in.require(codec.takeRow(starts[row], starts[row + 1], modelCount, models, counts), "a cell's postings");
        }
        in.require(starts[cells.length] == models.length && codec.at == codec.bytes.length, "the number of postings");
        return new Postings(modelCount, cells, starts, models, counts);
    }

    private boolean takeRow(int from, int to, int modelCount, int[] models, int[] counts) {
        long next = 0;
        for (int p = from; p < to; p++) {
            long code = take();
            long model = next + (code >>> 2);
            long rest = (code & SHORT_COUNTS) == SHORT_COUNTS ? take() : 0;
            if (model >= modelCount || rest < 0 || rest >= Integer.MAX_VALUE - SHORT_COUNTS) {
                return false;
            }
            models[p] = (int) model;
            counts[p] = (int) (1 + (code & SHORT_COUNTS) + rest);
            next = model + 1;
        }
        return true;
    }

    private void put(long number) {
        if (bytes.length - at < LONGEST_NUMBER) {
            bytes = Arrays.copyOf(bytes, Math.addExact(at, at / 2 + LONGEST_NUMBER));
        }
        for (; number >= 0x80; number >>>= 7) {
            bytes[at++] = (byte) (number | 0x80);
        }
        bytes[at++] = (byte) number;
    }

    /** Returns the next number, or −1 if it is cut short or too long. */
    private long take() {
        long number = 0;
        for (int bit = 0; bit < 7 * LONGEST_NUMBER && at < bytes.length; bit += 7) {
            byte next = bytes[at++];
            number |= (long) (next & 0x7f) << bit;
            if (next >= 0) {
                return number;
            }
        }
        return -1;
    }
}
