import org.jspecify.annotations.NullMarked;

/** The optional C kernels. The module has no API: {@code dev.fovea.core} finds it as a service. */
@NullMarked
module dev.fovea.natives {
    requires static org.jspecify;
    requires dev.fovea.core;

    provides dev.fovea.kernel.KernelProvider with
            dev.fovea.natives.NativeProvider;
}
