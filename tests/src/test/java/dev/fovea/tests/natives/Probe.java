package dev.fovea.tests.natives;

import dev.fovea.Backend;
import dev.fovea.filter.Field;
import dev.fovea.filter.FilterBank;
import dev.fovea.image.Plane;
import java.util.Arrays;
import java.util.function.Supplier;

/** Filters with the default back end and says how each one fares, for tests that run it in a setting of their own. */
public final class Probe implements Supplier<String> {
    public static void main(String[] args) {
        System.out.println(new Probe().get());
    }

    @Override
    public String get() {
        Plane in = Plane.create(40, 40);
        Arrays.fill(in.data(), 7);
        float smooth = FilterBank.of(Field.SMOOTH, 3).apply(in).getFirst().get(20, 20);
        return Backend.fastest() + " gives " + Math.round(smooth) + "; " + Backend.VECTOR.status() + "; "
                + Backend.NATIVE.status();
    }
}
