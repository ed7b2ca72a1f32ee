package dev.fovea.bench.cli;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Starts the {@code fovea} command on this benchmark's JDK and vector width. */
final class Command {
    private Command() {}

    static ProcessBuilder detect(Path model, String... arguments) {
        ProcessBuilder builder = new ProcessBuilder("./fovea", "detect", model.toString(), "--json")
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.command().addAll(List.of(arguments));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment()
                .put(
                        "JAVA_OPTS",
                        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                                .filter(flag -> flag.matches(".*(MaxVectorSize|UseSuperWord|fovea\\.native).*"))
                                .collect(Collectors.joining(" ")));
        return builder;
    }

    /** Keeps the whole process, its compilers and collector included, on one core. */
    static ProcessBuilder onOneCore(ProcessBuilder builder) {
        builder.command().addAll(0, List.of("taskset", "-c", "0"));
        return builder;
    }
}
