package dev.fovea.natives;

import dev.fovea.kernel.Resident;
import dev.fovea.kernel.Rows;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import org.jspecify.annotations.Nullable;

/**
 * Hands parts of Java arrays to one C call, after checking that each lies inside its array. From Java 22, C works on
 * the arrays in place. Java 21 cannot pass heap memory, so there they go through a {@link Staging} area, and closing
 * the call copies the results back.
 */
final class Call implements AutoCloseable {
    static final boolean IN_PLACE = Runtime.version().feature() >= 22;

    private static final Call DIRECT = new Call(null);

    private final @Nullable Staging staging;

    Call(@Nullable Staging staging) {
        this.staging = staging;
    }

    static Call begin() {
        return IN_PLACE ? DIRECT : Staging.take().call();
    }

    /** Links a function of the table. The handle takes the function's address first. */
    static MethodHandle link(FunctionDescriptor descriptor) {
        if (!IN_PLACE) {
            return Linker.nativeLinker().downcallHandle(descriptor);
        }
        try {
            // By reflection, because Java 21 lacks the method. Collection waits for such a call, so all are short.
            Object allowHeap =
                    Linker.Option.class.getMethod("critical", boolean.class).invoke(null, true);
            return Linker.nativeLinker().downcallHandle(descriptor, (Linker.Option) allowHeap);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("no critical calls on this JVM", e);
        }
    }

    /** Passes on what a method handle threw, which is never a checked exception. */
    static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException runtime ? runtime : new IllegalStateException(thrown);
    }

    static void require(boolean condition, String what) {
        if (!condition) {
            throw new IllegalArgumentException("a kernel needs " + what);
        }
    }

    static MemorySegment of(float[] array, long offset, long length) {
        return MemorySegment.ofArray(array).asSlice(offset * Float.BYTES, length * Float.BYTES);
    }

    static MemorySegment of(int[] array, long offset, long length) {
        return MemorySegment.ofArray(array).asSlice(offset * Integer.BYTES, length * Integer.BYTES);
    }

    static MemorySegment of(long[] array, long offset, long length) {
        return MemorySegment.ofArray(array).asSlice(offset * Long.BYTES, length * Long.BYTES);
    }

    static MemorySegment of(short[] array, long offset, long length) {
        return MemorySegment.ofArray(array).asSlice(offset * Short.BYTES, length * Short.BYTES);
    }

    static MemorySegment of(byte[] array, long offset, long length) {
        return MemorySegment.ofArray(array).asSlice(offset, length);
    }

    /** Passes memory that C reads. */
    MemorySegment in(MemorySegment heap) {
        return IN_PLACE || staging == null
                ? heap
                : staging.room(heap.byteSize()).copyFrom(heap);
    }

    /** Passes memory that C overwrites in full. */
    MemorySegment out(MemorySegment heap) {
        if (IN_PLACE || staging == null) {
            return heap;
        }
        MemorySegment copy = staging.room(heap.byteSize());
        staging.copyBack(copy, heap, heap.byteSize(), heap.byteSize());
        return copy;
    }

    /** Passes memory that C reads and writes. */
    MemorySegment inOut(MemorySegment heap) {
        return IN_PLACE ? heap : out(heap).copyFrom(heap);
    }

    /** Passes memory whose content matters only during the call. */
    MemorySegment scratch(MemorySegment heap) {
        return IN_PLACE || staging == null ? heap : staging.room(heap.byteSize());
    }

    /** Passes the whole of an array that never changes, which {@code heap} must cover. */
    MemorySegment resident(Resident<?> resident, MemorySegment heap) {
        return IN_PLACE
                ? heap
                : (MemorySegment) resident.copy(
                        array -> Arena.ofAuto().allocate(heap.byteSize(), 64).copyFrom(heap));
    }

    /** Passes rows that C reads, with {@code margin} floats before the lowest and after the highest. */
    MemorySegment in(Rows rows, int width, int height, long margin) {
        require(width > 0 && height > 0 && margin >= 0, "some rows");
        long drop = (height - 1L) * rows.stride();
        long before = Math.max(0, -drop) + margin;
        return in(of(rows.data(), rows.offset() - before, Math.abs(drop) + width + 2 * margin))
                .asSlice(before * Float.BYTES);
    }

    /** Passes rows that C overwrites. What lies between them is left alone. */
    MemorySegment out(Rows rows, int width, int height) {
        return out(rows, width, height, 1, 0);
    }

    /** Passes several such sets of rows, {@code spacing} floats apart. */
    MemorySegment out(Rows rows, int width, int height, int sets, int spacing) {
        require(width > 0 && height > 0 && rows.stride() >= width, "output rows that do not overlap");
        long span = (height - 1L) * rows.stride() + width;
        MemorySegment heap = of(rows.data(), rows.offset(), (sets - 1L) * spacing + span);
        if (IN_PLACE || staging == null) {
            return heap;
        }
        MemorySegment copy = staging.room(heap.byteSize());
        for (long set = 0; set < sets; set++) {
            staging.copyBack(
                    copy.asSlice(set * spacing * Float.BYTES, span * Float.BYTES),
                    heap.asSlice(set * spacing * Float.BYTES),
                    (long) width * Float.BYTES,
                    (long) rows.stride() * Float.BYTES);
        }
        return copy;
    }

    @Override
    public void close() {
        if (!IN_PLACE && staging != null) {
            staging.finish();
        }
    }
}
