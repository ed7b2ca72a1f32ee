package dev.fovea;

import dev.fovea.kernel.Backends;
import java.util.Locale;

/** A form of the inner loops. All give the same results, up to rounding, and every model works on each. */
public enum Backend {
    /** Plain Java, which always works. */
    SCALAR,
    /** The Vector API, which needs the JVM flag {@code --add-modules jdk.incubator.vector}. */
    VECTOR,
    /** C, which needs {@code fovea-native} on the class path or the module path. */
    NATIVE;

    /** Returns the fastest back end that works here, which is the default everywhere. */
    public static Backend fastest() {
        return NATIVE.isAvailable() ? NATIVE : VECTOR.isAvailable() ? VECTOR : SCALAR;
    }

    /** Returns whether this back end works here. */
    public boolean isAvailable() {
        return Backends.status(this).kernels() != null;
    }

    /** Returns what this back end runs on here, such as its instruction set, or why it cannot run. */
    public String status() {
        return Backends.status(this).detail();
    }

    /** Returns the name in lower case, as the command line spells it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
