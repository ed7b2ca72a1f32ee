package dev.fovea.bench;

import dev.fovea.Backend;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs JMH on Fovea and its peers, and writes the times and the ratios. */
@Command(name = "bench/run", mixinStandardHelpOptions = true, description = "Times Fovea beside its peers.")
public final class Main implements Callable<Integer> {
    /** Suites in this package have no targets, and are left out of {@code quick}. */
    private static final String SURVEY = "\\.survey\\.";

    @Parameters(
            arity = "0..*",
            paramLabel = "SUITE",
            description =
                    "Part of a suite's name, such as Blur; or 'quick' for every targeted row in short runs. Default:"
                            + " all.")
    private List<String> suites = new ArrayList<>();

    @Option(names = "--short", description = "Use the short runs of 'quick'.")
    private boolean brief;

    @Option(names = "--jdk", paramLabel = "HOME", description = "The JDK to measure.")
    private Path jdk = Path.of(System.getProperty("java.home"));

    @Option(names = "--bits", description = "Cap the Vector API and the C kernels at 128, 256 or 512 bits.")
    private int bits;

    @Option(names = "--cc", paramLabel = "COMPILER", description = "Build the C kernels with this compiler.")
    @SuppressWarnings("unused") // the script acts on it, before the build
    private String compiler = "";

    @Option(names = "--no-autovec", description = "Turn off C2's auto-vectorisation.")
    private boolean noAutoVectorisation;

    @Option(names = "-p", paramLabel = "NAME=A,B", description = "Set a parameter, such as backend=native.")
    private Map<String, String> parameters = new LinkedHashMap<>();

    @Option(names = "--data", paramLabel = "DIR", description = "The data sets. Default: ../shared/data.")
    private Path data = Path.of("../shared/data");

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write. Default: bench/target.")
    private Path out = Path.of("bench/target");

    public static void main(String[] args) {
        System.exit(new CommandLine(new Main()).execute(args));
    }

    @Override
    public Integer call() throws Exception {
        Files.createDirectories(out);
        List<String> flags = flags();
        Collection<RunResult> runs = new Runner(options(flags).build()).run();
        List<Timing> timings = runs.stream().map(Timing::of).toList();
        Results.write(out, timings, Ratios.of(timings));
        Plots.write(out, timings);
        BenchmarkParams any = runs.iterator().next().getParams();
        Results.writeEnvironment(out, any.getVmName() + " " + any.getVmVersion(), flags);
        return 0;
    }

    private List<String> flags() {
        List<String> flags = new ArrayList<>(List.of(
                "--add-modules=jdk.incubator.vector", "--enable-native-access=ALL-UNNAMED", "-Dfovea.data=" + data));
        if (bits != 0) {
            String isa = Map.of(128, "baseline", 256, "avx2", 512, "avx512").get(bits);
            if (isa == null) {
                throw new CommandLine.ParameterException(new CommandLine(this), "--bits must be 128, 256 or 512");
            }
            flags.addAll(List.of("-XX:MaxVectorSize=" + bits / 8, "-Dfovea.native.isa=" + isa));
        }
        if (noAutoVectorisation) {
            flags.add("-XX:-UseSuperWord");
        }
        return flags;
    }

    private ChainedOptionsBuilder options(List<String> flags) {
        boolean quick = suites.remove("quick");
        boolean isShort = quick || brief;
        ChainedOptionsBuilder options = new OptionsBuilder()
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MILLISECONDS)
                .jvm(jdk.resolve("bin/java").toString())
                .jvmArgs(flags.toArray(String[]::new))
                .forks(isShort ? 1 : 3)
                .measurementIterations(isShort ? 3 : 5)
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .resultFormat(ResultFormatType.JSON)
                .result(out.resolve("jmh.json").toString());
        // Short runs keep each suite's own warm-up and iteration time.
        if (!isShort) {
            options.warmupTime(TimeValue.seconds(2)).measurementTime(TimeValue.seconds(1));
        }
        if (quick) {
            options.exclude(SURVEY);
        }
        suites.forEach(options::include);
        parameters.putIfAbsent(
                "backend",
                String.join(
                        ",",
                        Arrays.stream(Backend.values())
                                .filter(Backend::isAvailable)
                                .map(Backend::toString)
                                .toList()));
        parameters.forEach((name, values) -> options.param(name, values.split(",")));
        return options;
    }
}
