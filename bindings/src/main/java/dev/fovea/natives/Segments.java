package dev.fovea.natives;

import java.lang.foreign.MemorySegment;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the segments of recent arrays until the next collection, so that a run of calls allocates nothing. The
 * compiler removes new segments only in some runs: that depends on how busy it was when the JDK's methods got hot.
 */
final class Segments {
    private static final int SIZE = 1024;
    private static final int PROBES = 8;

    /** Threads race on this, which at worst loses an entry. */
    private static final @Nullable Link[] TABLE = new Link[SIZE];

    private record Entry(Object array, MemorySegment segment) {}

    /** It has the hash, because reading a weak reference can keep a stranger's array alive. */
    private static final class Link extends WeakReference<Entry> {
        final int hash;

        Link(Entry entry, int hash) {
            super(entry);
            this.hash = hash;
        }
    }

    private Segments() {}

    /** Returns the whole of an array of floats or bytes. */
    @SuppressWarnings("ReferenceEquality") // arrays are equal by identity
    static MemorySegment of(Object array) {
        int hash = System.identityHashCode(array);
        for (int probe = 0; probe < PROBES; probe++) {
            Link link = TABLE[(hash + probe) & (SIZE - 1)];
            Entry entry = link != null && link.hash == hash ? link.get() : null;
            if (entry != null && entry.array == array) {
                return entry.segment;
            }
        }
        return add(array, hash);
    }

    private static MemorySegment add(Object array, int hash) {
        Entry entry = new Entry(
                array,
                array instanceof float[] floats
                        ? MemorySegment.ofArray(floats)
                        : MemorySegment.ofArray((byte[]) array));
        int probe = 0;
        while (probe < PROBES - 1 && isTaken(TABLE[(hash + probe) & (SIZE - 1)])) {
            probe++;
        }
        TABLE[(hash + probe) & (SIZE - 1)] = new Link(entry, hash);
        return entry.segment;
    }

    private static boolean isTaken(@Nullable Link link) {
        return link != null && !link.refersTo(null);
    }
}
