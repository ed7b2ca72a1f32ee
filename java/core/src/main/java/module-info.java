import org.jspecify.annotations.NullMarked;

/** Receptive field filters, and object recognition built on them. Start at {@link dev.fovea.Recognizer}. */
@NullMarked
@SuppressWarnings("module") // fovea-native is compiled later
module dev.fovea.core {
    requires static org.jspecify;
    requires static jdk.incubator.vector;
    requires static jdk.management;

    exports dev.fovea;
    exports dev.fovea.filter;
    exports dev.fovea.histogram;
    exports dev.fovea.image;
    exports dev.fovea.kernel to
            dev.fovea.natives;
    exports dev.fovea.kernel.scalar to
            dev.fovea.natives;
    exports dev.fovea.work to
            dev.fovea.natives;

    uses dev.fovea.kernel.KernelProvider;
}
