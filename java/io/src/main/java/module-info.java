import org.jspecify.annotations.NullMarked;

/** Image files, training folders, manifests and drawing. Start at {@link dev.fovea.io.Images}. */
@NullMarked
module dev.fovea.io {
    requires transitive dev.fovea.core;
    requires transitive java.desktop;
    requires static org.jspecify;
    requires com.twelvemonkeys.imageio.core;
    requires com.twelvemonkeys.imageio.metadata;
    requires com.twelvemonkeys.imageio.tiff;
    requires com.twelvemonkeys.imageio.webp;
    requires de.siegmar.fastcsv;

    exports dev.fovea.io;
}
