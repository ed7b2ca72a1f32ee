package dev.fovea.tests.natives;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.fovea.Backend;
import dev.fovea.kernel.Backends;
import dev.fovea.kernel.Kernels;
import dev.fovea.kernel.Resident;
import dev.fovea.kernel.Rows;
import dev.fovea.kernel.SparseMatrix;
import dev.fovea.tests.Outside;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Calls the C kernels with arguments at random. A bound that Java let through would crash this process. */
class BoundsTest {
    private static final int[] SIZES = {0, 1, 1, 2, 3, 4, 16, 16, 16, 32, 32, 48, 700, -1, -16, 5000};

    private static final int[] LENGTHS = {0, 3, 12, 256, 512, 4096, 4096, 4096};

    private final Random random = new Random(1);

    @Test
    void noArgumentTakesCOutsideAnArray() {
        Outside.require(Backend.NATIVE.isAvailable(), "the C kernels: " + Backend.NATIVE.status());
        Kernels kernels = Backends.kernels(Backend.NATIVE);
        for (Object family : List.of(kernels.filter(), kernels.detect())) {
            for (Method method : family.getClass().getDeclaredMethods()) {
                if (java.lang.reflect.Modifier.isPublic(method.getModifiers())) {
                    method.setAccessible(true);
                    assertThat(refusals(family, method)).as(method.getName()).isPositive();
                }
            }
        }
    }

    private int refusals(Object family, Method method) {
        int refused = 0;
        for (int round = 0; round < 1500; round++) {
            Object[] arguments = Arrays.stream(method.getGenericParameterTypes())
                    .map(this::argument)
                    .toArray();
            Throwable thrown = catchThrowable(() -> method.invoke(family, arguments));
            if (thrown != null) {
                assertThat(((InvocationTargetException) thrown).getCause()).isInstanceOf(RuntimeException.class);
                refused++;
            }
        }
        return refused;
    }

    private Object argument(java.lang.reflect.Type type) {
        if (type instanceof java.lang.reflect.ParameterizedType resident) {
            return new Resident<>(argument(resident.getActualTypeArguments()[0]));
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isArray()) {
            return Array.newInstance(plain.componentType(), LENGTHS[random.nextInt(LENGTHS.length)]);
        }
        if (plain.isEnum()) {
            return plain.getEnumConstants()[random.nextInt(plain.getEnumConstants().length)];
        }
        return switch (plain.getSimpleName()) {
            case "Rows" -> new Rows().at((float[]) argument(float[].class), size(), size());
            case "SparseMatrix" -> new SparseMatrix(3, 5, (row, column) -> row + column);
            case "float" -> random.nextBoolean() ? 1f : Float.NaN;
            case "boolean" -> random.nextBoolean();
            default -> size();
        };
    }

    private int size() {
        return SIZES[random.nextInt(SIZES.length)];
    }
}
