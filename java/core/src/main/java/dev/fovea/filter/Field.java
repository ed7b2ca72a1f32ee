package dev.fovea.filter;

import java.util.Locale;

/** A local operator built on the Gaussian. Derivatives are per pixel, with x to the right and y down. */
public enum Field {
    /** The Gaussian itself. */
    SMOOTH(0),
    /** The first derivative along x. */
    DX(1),
    /** The first derivative along y. */
    DY(1),
    /** The second derivative along x. */
    DXX(2),
    /** The mixed second derivative. */
    DXY(2),
    /** The second derivative along y. */
    DYY(2),
    /** The magnitude of the gradient, which a rotation does not change. */
    MAG(1),
    /** The Laplacian, which a rotation does not change. */
    LAP(2);

    private final int order;

    Field(int order) {
        this.order = order;
    }

    /** Returns the order of the derivative. */
    public int order() {
        return order;
    }

    /** Returns the name in lower case, as the command line spells it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
