package dev.fovea;

import java.io.IOException;

/** Some bytes are not a model that this release can load. */
public final class ModelFormatException extends IOException {
    private static final long serialVersionUID = 1;

    /** Why a model cannot be loaded. */
    public enum Reason {
        /** The bytes are something else. */
        NOT_A_MODEL,
        /** The model was cut off or changed. */
        DAMAGED,
        /** A later release wrote the model, in a format that this one does not know. */
        TOO_NEW,
        /** The model has more than {@link Trainer#MAX_VIEWS} views. */
        TOO_LARGE
    }

    /** Why the model cannot be loaded. */
    private final Reason reason;

    /** Creates the exception. */
    public ModelFormatException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    /** Returns why the model cannot be loaded. */
    public Reason reason() {
        return reason;
    }
}
