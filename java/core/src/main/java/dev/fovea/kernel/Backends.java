package dev.fovea.kernel;

import dev.fovea.Backend;
import dev.fovea.kernel.scalar.ScalarKernels;
import dev.fovea.kernel.vector.VectorKernels;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Loads each back end once, on first use, and keeps the reason when one cannot run. */
public final class Backends {
    private Backends() {}

    /** A back end's kernels and what they run on, or no kernels and why not. */
    public record Status(@Nullable Kernels kernels, String detail) {}

    private static final class Scalar {
        static final Status STATUS = attempt(Backend.SCALAR);
    }

    private static final class Vector {
        static final Status STATUS = attempt(Backend.VECTOR);
    }

    private static final class Native {
        static final Status STATUS = attempt(Backend.NATIVE);
    }

    /** Returns how a back end fares here. */
    public static Status status(Backend backend) {
        return switch (backend) {
            case SCALAR -> Scalar.STATUS;
            case VECTOR -> Vector.STATUS;
            case NATIVE -> Native.STATUS;
        };
    }

    /** Returns a back end's kernels, or throws {@link UnsupportedOperationException} with the reason. */
    public static Kernels kernels(Backend backend) {
        Status status = status(backend);
        Kernels kernels = status.kernels();
        if (kernels == null) {
            throw new UnsupportedOperationException("the " + backend + " back end cannot run: " + status.detail());
        }
        return kernels;
    }

    private static Status attempt(Backend backend) {
        try {
            Kernels kernels = switch (backend) {
                case SCALAR -> ScalarKernels.load();
                case VECTOR -> loadVector();
                case NATIVE -> loadNative();
            };
            return new Status(kernels, kernels.description());
        } catch (UnsupportedOperationException e) {
            return new Status(null, String.valueOf(e.getMessage()));
        } catch (LinkageError | ServiceConfigurationError e) {
            return new Status(null, e.getCause() == null ? e.toString() : e + ": " + e.getCause());
        }
    }

    private static Kernels loadVector() {
        HotSpot.requireVectorSupport();
        return VectorKernels.load();
    }

    private static Kernels loadNative() {
        return ServiceLoader.load(KernelProvider.class, Backends.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new UnsupportedOperationException("fovea-native is not on the class or module path"))
                .load();
    }
}
