package dev.fovea.kernel;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A large array that never changes, such as a model's table. Where C cannot read the Java heap, the native back end
 * keeps one copy for as long as this object lives, instead of copying the array on every call.
 *
 * @param <A> a primitive array type
 */
public final class Resident<A> {
    private final A array;
    private volatile @Nullable Object copy;

    /** Wraps an array, which nobody may write to afterwards. */
    public Resident(A array) {
        this.array = array;
    }

    /** Returns the array itself. */
    public A array() {
        return array;
    }

    /** Returns the back end's own copy, which is made on first use. */
    public Object copy(Function<? super A, Object> maker) {
        Object made = copy;
        if (made == null) {
            synchronized (this) {
                made = copy;
                if (made == null) {
                    made = maker.apply(array);
                    copy = made;
                }
            }
        }
        return made;
    }
}
