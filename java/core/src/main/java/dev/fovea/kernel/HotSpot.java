package dev.fovea.kernel;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/** Asks the JVM whether it would compile the Vector API. Interpreted, that is far slower than plain Java. */
final class HotSpot {
    private HotSpot() {}

    static void requireVectorSupport() {
        require(hasClass("jdk.incubator.vector.VectorSpecies"), "start java with --add-modules jdk.incubator.vector");
        require(
                hasClass("com.sun.management.HotSpotDiagnosticMXBean"),
                "the module jdk.management is missing, so the compiler is unknown");
        require(
                option("UseCompiler").equals("true")
                        && (option("TieredCompilation").equals("false")
                                || option("TieredStopAtLevel").equals("4"))
                        && !option("CompilationMode").equals("quick-only"),
                "the optimising compiler C2 is turned off");
        require(option("UseFMA").equals("true"), "fused multiply-add is missing or turned off");
    }

    private static boolean hasClass(String name) {
        try {
            Class.forName(name, false, HotSpot.class.getClassLoader());
            return true;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    private static String option(String name) {
        try {
            return ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                    .getVMOption(name)
                    .getValue();
        } catch (IllegalArgumentException e) {
            throw new UnsupportedOperationException("this JVM is not HotSpot with C2", e);
        }
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new UnsupportedOperationException(otherwise);
        }
    }
}
