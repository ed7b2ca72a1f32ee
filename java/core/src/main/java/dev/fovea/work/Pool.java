package dev.fovea.work;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reuses scratch space between calls. Unlike a thread-local, it keeps only a few items however many threads come and
 * go, and taking or returning one allocates nothing.
 */
public final class Pool<T> {
    private final AtomicReferenceArray<@Nullable T> idle =
            new AtomicReferenceArray<>(2 * Runtime.getRuntime().availableProcessors());
    private final Supplier<T> factory;

    public Pool(Supplier<T> factory) {
        this.factory = factory;
    }

    /** Returns an item that nobody else is using. */
    public T take() {
        for (int i = 0; i < idle.length(); i++) {
            T item = idle.get(i) == null ? null : idle.getAndSet(i, null);
            if (item != null) {
                return item;
            }
        }
        return factory.get();
    }

    /** Gives an item back. One that is never given back is simply collected. */
    public void give(T item) {
        for (int i = 0; i < idle.length(); i++) {
            if (idle.compareAndSet(i, null, item)) {
                return;
            }
        }
    }
}
