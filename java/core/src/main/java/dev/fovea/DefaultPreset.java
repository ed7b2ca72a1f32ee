package dev.fovea;

import dev.fovea.model.Family;
import dev.fovea.store.ModelInput;
import dev.fovea.store.ModelOutput;
import java.util.List;

/** Not implemented yet. */
public final class DefaultPreset extends Preset {
    @Override public String name() { throw new UnsupportedOperationException(); }
    @Override public List<Method> identifyMethods() { throw new UnsupportedOperationException(); }
    @Override public List<Method> detectMethods() { throw new UnsupportedOperationException(); }
    @Override Family<?> family() { throw new UnsupportedOperationException(); }
    @Override void writeSettings(ModelOutput out) { throw new UnsupportedOperationException(); }
    @Override Preset readSettings(ModelInput in) { throw new UnsupportedOperationException(); }
}
