package dev.fovea.filter;

import dev.fovea.image.Plane;
import dev.fovea.kernel.FilterKernels;
import dev.fovea.kernel.FilterKernels.Combination;
import dev.fovea.work.Engine;
import java.util.Arrays;
import java.util.List;

/** Divides responses by the root of the picture's local energy. */
final class Energy {
    private final double floor;
    private final FilterBank smoothing;
    private final int[] scaleOfField;

    Energy(List<ReceptiveField> fields, double floor) {
        if (!(floor > 0 && Double.isFinite(floor))) {
            throw new IllegalArgumentException("the energy's floor must be above 0, not " + floor);
        }
        double[] sigmas = fields.stream()
                .mapToDouble(ReceptiveField::sigma)
                .distinct()
                .sorted()
                .toArray();
        this.floor = floor;
        this.smoothing = FilterBank.of(Field.SMOOTH, sigmas);
        this.scaleOfField = fields.stream()
                .mapToInt(field -> Arrays.binarySearch(sigmas, field.sigma()))
                .toArray();
    }

    void divide(Plane in, Grid grid, List<Plane> responses, Engine engine) {
        FilterKernels kernels = engine.kernels().filter();
        Temporaries temporaries = Temporaries.take();
        Plane squares = temporaries.plane(0, in.width(), in.height());
        Planes.combine(kernels, Combination.PRODUCT, 0, 0, in, in, squares);
        List<Plane> energies = temporaries.planes(1, smoothing.fields().size(), grid.columns(), grid.rows());
        smoothing.run(squares, grid, energies, engine);
        for (int i = 0; i < scaleOfField.length; i++) {
            Plane response = responses.get(i);
            Planes.combine(
                    kernels,
                    Combination.OVER_ROOT,
                    floor * floor,
                    0,
                    response,
                    energies.get(scaleOfField[i]),
                    response);
        }
        temporaries.release();
    }
}
