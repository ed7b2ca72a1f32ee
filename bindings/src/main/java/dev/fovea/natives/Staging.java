package dev.fovea.natives;

import dev.fovea.work.Pool;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;

/** Off-heap room for the arguments of one call on Java 21. A few are pooled; the collector frees the rest. */
final class Staging {
    private static final Pool<Staging> POOL = new Pool<>(Staging::new);
    private static final long KEPT_BYTES = 8 << 20;
    private static final int CACHE_LINE = 64;

    private record Result(MemorySegment heap, MemorySegment copy, long rowBytes, long strideBytes) {}

    private final Call call = new Call(this);
    private final List<Result> results = new ArrayList<>();
    private MemorySegment block = Arena.ofAuto().allocate(CACHE_LINE, CACHE_LINE);
    private long used;

    static Staging take() {
        return POOL.take();
    }

    Call call() {
        return call;
    }

    MemorySegment room(long bytes) {
        if (used + bytes > block.byteSize()) {
            // Slices of the old block keep it alive for as long as this call needs it.
            block = Arena.ofAuto().allocate(used + bytes + used / 2, CACHE_LINE);
        }
        MemorySegment slice = block.asSlice(used, bytes);
        used += Math.ceilDiv(bytes, CACHE_LINE) * CACHE_LINE;
        return slice;
    }

    /** Has some rows copied to the heap when the call ends. */
    void copyBack(MemorySegment copy, MemorySegment heap, long rowBytes, long strideBytes) {
        results.add(new Result(heap, copy, rowBytes, strideBytes));
    }

    void finish() {
        for (Result result : results) {
            for (long at = 0; at < result.copy.byteSize(); at += result.strideBytes) {
                MemorySegment.copy(result.copy, at, result.heap, at, result.rowBytes);
            }
        }
        results.clear();
        used = 0;
        if (block.byteSize() <= KEPT_BYTES) {
            POOL.give(this);
        }
    }
}
