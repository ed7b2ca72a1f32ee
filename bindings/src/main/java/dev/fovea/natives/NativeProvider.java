package dev.fovea.natives;

import dev.fovea.kernel.KernelProvider;
import dev.fovea.kernel.Kernels;
import dev.fovea.natives.generated.fovea_h;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** Offers the C kernels for the widest instruction set that the CPU has and {@code fovea.native.isa} allows. */
public final class NativeProvider implements KernelProvider {
    private static final String CAP = "fovea.native.isa";

    /** In the order of the header's {@code enum fovea_isa}. */
    private static final List<String> INSTRUCTION_SETS = List.of("baseline", "avx2", "avx512", "neon");

    private static final int NEON = 3;

    /** For the service loader. */
    public NativeProvider() {}

    @Override
    public Kernels load() {
        String cap = System.getProperty(CAP, "neon");
        if (!INSTRUCTION_SETS.contains(cap)) {
            throw new UnsupportedOperationException(CAP + " must be one of " + INSTRUCTION_SETS + ", not " + cap);
        }
        Library.load();
        // NEON is the baseline of AArch64, so no cap rules it out.
        int isa = fovea_h.fovea_select(NEON).address() != 0 ? NEON : INSTRUCTION_SETS.indexOf(cap);
        while (fovea_h.fovea_select(isa).address() == 0) {
            isa--;
        }
        MemorySegment table = fovea_h.fovea_select(isa);
        return new Kernels(
                "C for " + INSTRUCTION_SETS.get(isa) + (Call.IN_PLACE ? "" : ", on copies of the arrays until Java 22"),
                new NativeFilter(table),
                new NativeHistogram(table),
                new NativePose(table),
                new NativeDetect(table));
    }
}
