package dev.fovea.cli;

/**
 * Loads the Vector API into a running JVM. The flag {@code --add-modules} would do the same, but it prints a warning
 * on every run and slows the start. The jar's manifest opens the way.
 */
final class VectorModule {
    private static final String NAME = "jdk.incubator.vector";

    private VectorModule() {}

    static void load() {
        if (ModuleLayer.boot().findModule(NAME).isPresent()) {
            return;
        }
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, NAME);
        } catch (ReflectiveOperationException e) {
            // The vector back end then says which flag it needs.
        }
    }
}
