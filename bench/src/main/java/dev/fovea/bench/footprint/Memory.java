package dev.fovea.bench.footprint;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;

/** This process's memory, in megabytes. */
final class Memory {
    private static final double MEGABYTE = 1e6;

    private Memory() {}

    static double liveHeap() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / MEGABYTE;
    }

    /** Returns what is resident less the committed heap, which counts C's allocations as well as the JVM's. */
    static double outsideHeap() throws IOException {
        String resident = Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith("VmRSS:"))
                .findFirst()
                .orElseThrow();
        long bytes = 1024 * Long.parseLong(resident.replaceAll("\\D", ""));
        return (bytes - ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getCommitted()) / MEGABYTE;
    }

    static double allocatedByThisThread() {
        return ((ThreadMXBean) ManagementFactory.getThreadMXBean()).getCurrentThreadAllocatedBytes() / MEGABYTE;
    }
}
