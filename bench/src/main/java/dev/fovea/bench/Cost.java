package dev.fovea.bench;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The least that a kernel must do for each unit of its suite's {@code width}. It makes a row of {@code limits.csv}. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Cost {
    /** Operations on 32 bits, a fused multiply-add being one. Shuffles, and float additions beside more multiplies, are free. */
    double operations();

    /** Bytes read and written, each counted once. */
    double bytes();
}
