package dev.fovea.store;

import dev.fovea.ModelFormatException;
import dev.fovea.ModelFormatException.Reason;
import dev.fovea.Trainer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32C;

/** The first bytes of a model: magic, version, number of views, and their checksum. No version changes this layout. */
final class Header {
    static final int SIZE = 20;
    static final int VERSION = 1;

    private static final byte[] MAGIC = {(byte) 0x89, 'F', 'O', 'V', 'E', 'A', '\r', '\n'};

    private Header() {}

    static byte[] encode(int version, int views) {
        ByteBuffer header = ByteBuffer.allocate(SIZE).order(ByteOrder.LITTLE_ENDIAN);
        header.put(MAGIC).putInt(version).putInt(views);
        CRC32C checksum = new CRC32C();
        checksum.update(header.array(), 0, header.position());
        return header.putInt((int) checksum.getValue()).array();
    }

    /** Returns whether a file's first bytes are those of a model, even a damaged one. */
    static boolean isModel(byte[] start) {
        int shared = Math.min(start.length, MAGIC.length);
        return (shared > 0 && Arrays.equals(start, 0, shared, MAGIC, 0, shared))
                || matchesChecksum(start, MAGIC.length);
    }

    /** Checks a file's first bytes, and returns its number of views. */
    static int decode(byte[] start, String name) throws ModelFormatException {
        if (!isModel(start)) {
            String detail = start.length == 0 ? ": it is empty" : "";
            throw new ModelFormatException(Reason.NOT_A_MODEL, name + " is not a Fovea model" + detail);
        }
        if (!matchesChecksum(start, 0) || field(start, 0) < 1 || field(start, 1) < 1) {
            throw damaged(name, start.length < SIZE ? "it is cut off" : "its header is wrong");
        }
        if (field(start, 0) > VERSION) {
            throw new ModelFormatException(
                    Reason.TOO_NEW,
                    name + " was made by a newer Fovea: its format is " + field(start, 0) + ", and this release reads "
                            + VERSION);
        }
        int views = field(start, 1);
        if (views > Trainer.MAX_VIEWS) {
            throw new ModelFormatException(
                    Reason.TOO_LARGE, name + " has " + views + " views, over the limit of " + Trainer.MAX_VIEWS);
        }
        return views;
    }

    static ModelFormatException damaged(String name, String how) {
        return new ModelFormatException(Reason.DAMAGED, name + " is damaged: " + how);
    }

    private static boolean matchesChecksum(byte[] start, int from) {
        return start.length == SIZE
                && Arrays.equals(start, from, SIZE, encode(field(start, 0), field(start, 1)), from, SIZE);
    }

    private static int field(byte[] header, int number) {
        return ByteBuffer.wrap(header).order(ByteOrder.LITTLE_ENDIAN).getInt(MAGIC.length + number * Integer.BYTES);
    }
}
