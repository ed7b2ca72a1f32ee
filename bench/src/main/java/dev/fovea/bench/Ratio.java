package dev.fovea.bench;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a benchmark of Fovea a row of {@code ratios.csv}: its peer's time over its own, for each back end and each
 * value of the parameters that the two share. A target of 0 means that the ratio is only reported.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@Repeatable(Ratio.Several.class)
public @interface Ratio {
    /** The name of the peer's benchmark method in the same suite, or a description if {@link #peerMillis} is set. */
    String peer();

    /** A fixed time to compare with, in place of a benchmark. */
    double peerMillis() default 0;

    /** Limits this ratio to some parameter values, written like {@code sigma=4}; any one of them may hold. */
    String[] when() default {};

    double scalar() default 0;

    double vector() default 0;

    double c() default 0;

    /** Holds several ratios. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.METHOD)
    @interface Several {
        Ratio[] value();
    }
}
