package dev.fovea.kernel;

/** The service through which {@code fovea-native} offers its kernels. */
public interface KernelProvider {
    /**
     * Loads the kernels.
     *
     * @throws UnsupportedOperationException with the reason, if they cannot run here
     */
    Kernels load();
}
