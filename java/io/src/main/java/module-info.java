import org.jspecify.annotations.NullMarked;

/** Image files, training folders, manifests and drawing. Start at {@link dev.fovea.io.Images}. */
@NullMarked
module dev.fovea.io {
    requires transitive dev.fovea.core;
    requires transitive java.desktop;
    requires static org.jspecify;
    requires de.siegmar.fastcsv;

    exports dev.fovea.io;
}
