package dev.fovea.kernel.vector;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** The species that the kernels share. They must be constants for the compiler to keep vectors in registers. */
final class Lanes {
    /** The preferred width, up to the 512 bits that the kernels' tiles are made for. */
    static final VectorShape SHAPE =
            VectorShape.forBitSize(Math.min(512, VectorShape.preferredShape().vectorBitSize()));

    static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_128.withShape(SHAPE);
    static final VectorSpecies<Integer> INTS = IntVector.SPECIES_128.withShape(SHAPE);
    static final VectorSpecies<Byte> BYTES = ByteVector.SPECIES_128.withShape(SHAPE);

    /** The floats or ints in a vector. */
    static final int COUNT = FLOATS.length();

    private Lanes() {}
}
