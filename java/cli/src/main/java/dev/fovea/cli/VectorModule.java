package dev.fovea.cli;

/**
 * Loads the Vector API into a running JVM. The flag {@code --add-modules} would do the same, but it prints a warning
 * on every run and slows the start. The jar's manifest opens the way.
 */
final class VectorModule {
    private static final String NAME = "jdk.incubator.vector";

    private VectorModule() {}

    /** Returns whether the module is there. If not, the vector back end says which flag it needs. */
    static boolean load() {
        if (ModuleLayer.boot().findModule(NAME).isPresent()) {
            return true;
        }
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, NAME);
            return true;
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }
}
