package dev.fovea.natives;

import dev.fovea.kernel.Resident;
import dev.fovea.kernel.Rows;
import dev.fovea.work.Pool;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Hands parts of Java arrays to one C call, after checking that each lies inside its array. From Java 22, C works on
 * the arrays in place. Java 21 cannot pass heap memory, so there each goes through a {@link Slot}, and closing the call
 * copies the results back. A few calls are pooled with their slots; the collector frees the rest.
 */
final class Call implements AutoCloseable {
    static final boolean IN_PLACE = Runtime.version().feature() >= 22;

    private static final Call DIRECT = new Call();
    private static final Pool<Call> POOL = new Pool<>(Call::new);
    private static final long KEPT_BYTES = 16 << 20;

    private final List<Slot> slots = new ArrayList<>();
    private int used;

    /** What C does with an argument. */
    enum Use {
        IN,
        /** Overwrites all of it. */
        OUT,
        IN_OUT,
        /** Its content matters only during the call. */
        SCRATCH
    }

    static Call begin() {
        return IN_PLACE ? DIRECT : POOL.take();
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

    MemorySegment pass(Use use, float[] array, int offset, long length) {
        Objects.checkFromIndexSize(offset, length, array.length);
        return IN_PLACE
                ? from(MemorySegment.ofArray(array), (long) offset * Float.BYTES)
                : stage(use, array, offset, (int) length);
    }

    MemorySegment pass(Use use, int[] array, int offset, long length) {
        Objects.checkFromIndexSize(offset, length, array.length);
        return IN_PLACE
                ? from(MemorySegment.ofArray(array), (long) offset * Integer.BYTES)
                : stage(use, array, offset, (int) length);
    }

    MemorySegment pass(Use use, long[] array, int offset, long length) {
        Objects.checkFromIndexSize(offset, length, array.length);
        return IN_PLACE
                ? from(MemorySegment.ofArray(array), (long) offset * Long.BYTES)
                : stage(use, array, offset, (int) length);
    }

    MemorySegment pass(Use use, byte[] array, int offset, long length) {
        Objects.checkFromIndexSize(offset, length, array.length);
        return IN_PLACE ? from(MemorySegment.ofArray(array), offset) : stage(use, array, offset, (int) length);
    }

    private static MemorySegment from(MemorySegment whole, long bytes) {
        return bytes == 0 ? whole : whole.asSlice(bytes);
    }

    /** Passes floats or bytes without allocating. C adds the {@link #offset} itself, as it does to rows. */
    MemorySegment lend(Use use, Object array, int offset, long length) {
        Objects.checkFromIndexSize(offset, length, Array.getLength(array));
        return IN_PLACE ? Segments.of(array) : stage(use, array, offset, (int) length);
    }

    /** Returns where an array's element is in what was lent from that element on. */
    static int offset(int element) {
        return IN_PLACE ? element : 0;
    }

    private MemorySegment stage(Use use, Object array, int offset, int length) {
        Slot slot = nextSlot();
        MemorySegment copy = slot.hold(array, offset, 0, length, use == Use.IN || use == Use.IN_OUT);
        if (use == Use.OUT || use == Use.IN_OUT) {
            slot.writeBack(1, 0, 1, 0, length);
        }
        return copy;
    }

    private Slot nextSlot() {
        if (used == slots.size()) {
            slots.add(new Slot());
        }
        return slots.get(used++);
    }

    /** Passes the whole of an array that never changes, which {@code heap} must cover. */
    MemorySegment resident(Resident<?> resident, MemorySegment heap) {
        return IN_PLACE
                ? heap
                : (MemorySegment) resident.copy(
                        array -> Arena.ofAuto().allocate(heap.byteSize(), 64).copyFrom(heap));
    }

    /** Lends rows that C reads, with {@code margin} floats before the lowest and after the highest. */
    MemorySegment in(Rows rows, int width, int height, long margin) {
        require(width > 0 && height > 0 && margin >= 0, "some rows");
        long drop = (height - 1L) * rows.stride();
        long before = Math.max(0, -drop) + margin;
        long after = Math.max(0, drop) + width + margin;
        Objects.checkFromToIndex(rows.offset() - before, rows.offset() + after, rows.data().length);
        return IN_PLACE
                ? Segments.of(rows.data())
                : nextSlot().hold(rows.data(), rows.offset(), (int) before, (int) after, true);
    }

    /** Lends rows that C overwrites. What lies between them is left alone. */
    MemorySegment out(Rows rows, int width, int height) {
        return out(rows, width, height, 1, 0);
    }

    /** Lends several such sets of rows, {@code spacing} floats apart. */
    MemorySegment out(Rows rows, int width, int height, int sets, int spacing) {
        require(width > 0 && height > 0 && rows.stride() >= width, "output rows that do not overlap");
        long length = (sets - 1L) * spacing + (height - 1L) * rows.stride() + width;
        Objects.checkFromIndexSize(rows.offset(), length, rows.data().length);
        if (IN_PLACE) {
            return Segments.of(rows.data());
        }
        Slot slot = nextSlot();
        MemorySegment copy = slot.hold(rows.data(), rows.offset(), 0, (int) length, false);
        slot.writeBack(sets, spacing, height, rows.stride(), width);
        return copy;
    }

    @Override
    public void close() {
        if (IN_PLACE) {
            return;
        }
        long bytes = 0;
        for (int i = 0; i < slots.size(); i++) {
            slots.get(i).finish();
            bytes += slots.get(i).bytes();
        }
        used = 0;
        if (bytes <= KEPT_BYTES) {
            POOL.give(this);
        }
    }
}
