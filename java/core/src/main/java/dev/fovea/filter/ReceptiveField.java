package dev.fovea.filter;

import java.util.Objects;

/**
 * An operator at a scale.
 *
 * @param field the operator
 * @param sigma the Gaussian's standard deviation in pixels, from 0.5 to 256
 */
public record ReceptiveField(Field field, double sigma) {
    /** The smallest σ. */
    public static final double MIN_SIGMA = 0.5;

    /** The largest σ. */
    public static final double MAX_SIGMA = 256;

    /** Checks the range of σ. */
    public ReceptiveField {
        Objects.requireNonNull(field, "field");
        if (!(sigma >= MIN_SIGMA && sigma <= MAX_SIGMA)) {
            throw new IllegalArgumentException("sigma must be from 0.5 to 256, not " + sigma);
        }
    }

    /**
     * Adapts the field to a picture that is {@code factor} times as large. In a {@linkplain
     * FilterBank#scaleNormalized() scale-normalised} bank, it responds there as this field does here.
     */
    public ReceptiveField scaled(double factor) {
        return new ReceptiveField(field, sigma * factor);
    }
}
