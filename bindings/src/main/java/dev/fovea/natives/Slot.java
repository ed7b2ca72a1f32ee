package dev.fovea.natives;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/**
 * Off-heap room for one argument on Java 21. It hands out the same segment each time, because that JVM's compiler
 * cannot keep a new one off the heap.
 */
final class Slot {
    private static final int CACHE_LINE = 64;
    private static final Object NONE = new byte[0];

    private MemorySegment block = MemorySegment.NULL;

    /** What C gets: the block, less the room for whatever lies before the argument's first element. */
    private MemorySegment origin = block;

    private Object array = NONE;
    private ValueLayout element = JAVA_BYTE;
    private int offset;
    private int sets;
    private int spacing;
    private int height;
    private int stride;
    private int width;

    /** Makes room for an array's elements from {@code offset - before} up to {@code offset + after}. */
    MemorySegment hold(Object array, int offset, int before, int after, boolean read) {
        this.array = array;
        this.offset = offset;
        element = array instanceof float[]
                ? JAVA_FLOAT
                : array instanceof int[] ? JAVA_INT : array instanceof long[] ? JAVA_LONG : JAVA_BYTE;
        long size = element.byteSize();
        if (before * size > lead() || after * size > origin.byteSize()) {
            long lead = Math.ceilDiv(Math.max(lead(), before * size), CACHE_LINE) * CACHE_LINE;
            block = Arena.ofAuto().allocate(lead + Math.max(origin.byteSize() * 3 / 2, after * size), CACHE_LINE);
            origin = block.asSlice(lead);
        }
        if (read) {
            MemorySegment.copy(array, offset - before, block, element, lead() - before * size, before + after);
        }
        return origin;
    }

    private long lead() {
        return block.byteSize() - origin.byteSize();
    }

    long bytes() {
        return block.byteSize();
    }

    /** Has some sets of rows copied back by {@link #finish}. */
    void writeBack(int sets, int spacing, int height, int stride, int width) {
        this.sets = sets;
        this.spacing = spacing;
        this.height = height;
        this.stride = stride;
        this.width = width;
    }

    void finish() {
        for (int set = 0; set < sets; set++) {
            for (int y = 0, at = set * spacing; y < height; y++, at += stride) {
                MemorySegment.copy(origin, element, at * element.byteSize(), array, offset + at, width);
            }
        }
        sets = 0;
        array = NONE;
    }
}
