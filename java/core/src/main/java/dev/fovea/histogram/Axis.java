package dev.fovea.histogram;

import dev.fovea.filter.Channel;
import dev.fovea.filter.ReceptiveField;

/**
 * One dimension of a histogram: a receptive field's response, scaled by σⁿ, and the bins that it falls into. Responses
 * beyond the range fall into the outermost bins.
 *
 * @param channel what the field looks at
 * @param field the filter
 * @param bins the number of bins, from 1 to 65,536
 * @param min the response at the lower edge of the first bin
 * @param max the response at the upper edge of the last bin
 * @param companded whether bins are equally wide in the signed square root of the response, and so finer near zero
 */
public record Axis(Channel channel, ReceptiveField field, int bins, double min, double max, boolean companded) {
    /** The most bins that an axis may have. */
    public static final int MAX_BINS = 1 << 16;

    /** Checks the bins and the range. */
    public Axis {
        if (bins < 1 || bins > MAX_BINS) {
            throw new IllegalArgumentException("an axis must have from 1 to " + MAX_BINS + " bins, not " + bins);
        }
        if (!(min < max) || !Double.isFinite(max - min)) {
            throw new IllegalArgumentException("an axis needs a finite, rising range, not " + min + " to " + max);
        }
    }

    /** Returns an axis with equally wide bins from {@code min} to {@code max}. */
    public static Axis linear(Channel channel, ReceptiveField field, int bins, double min, double max) {
        return new Axis(channel, field, bins, min, max, false);
    }

    /**
     * Returns an axis with equally wide bins from about {@code -limit} to {@code limit}. An even number of bins is
     * shifted by half a bin: were zero on an edge, rounding would decide where a flat backdrop falls.
     */
    public static Axis centered(Channel channel, ReceptiveField field, int bins, double limit) {
        double shift = bins % 2 == 0 ? limit / bins : 0;
        return linear(channel, field, bins, -limit - shift, limit - shift);
    }

    /** Returns this axis with bins that are equally wide in the signed square root of the response. */
    public Axis compand() {
        return new Axis(channel, field, bins, min, max, true);
    }
}
