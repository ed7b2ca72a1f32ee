package dev.fovea.bench;

import dev.fovea.Backend;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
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

    @Option(names = "--jdk", split = ",", paramLabel = "HOME", description = "The JDKs to measure.")
    private List<Path> jdks = List.of(Path.of(System.getProperty("java.home")));

    @Option(
            names = "--bits",
            split = ",",
            description = "Cap the Vector API and the C kernels at 128, 256 or 512 bits.")
    private List<Integer> widths = List.of(0);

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
        boolean quick = suites.remove("quick");
        List<RunResult> all = new ArrayList<>();
        List<Timing> timings = new ArrayList<>();
        List<String> jvms = new ArrayList<>();
        Path models = Files.createTempDirectory("fovea-bench");
        try {
            for (Path jdk : jdks) {
                for (int bits : widths) {
                    List<String> flags = flags(bits);
                    Collection<RunResult> runs =
                            new Runner(options(jdk, flags, models, quick).build()).run();
                    BenchmarkParams any = runs.iterator().next().getParams();
                    runs.forEach(run -> timings.add(Timing.of(run, whatVaries(any, bits))));
                    all.addAll(runs);
                    jvms.add(any.getVmName() + " " + any.getVmVersion() + " " + String.join(" ", flags));
                }
            }
        } finally {
            delete(models);
        }
        ResultFormatFactory.getInstance(
                        ResultFormatType.JSON, out.resolve("jmh.json").toString())
                .writeOut(all);
        List<Limits.Row> limits = Limits.of(timings);
        Results.write(out, timings, Ratios.of(timings));
        Results.writeLimits(out, limits);
        Results.writeEnvironment(out, jvms);
        Plots.write(out, timings, limits);
        return 0;
    }

    private Map<String, String> whatVaries(BenchmarkParams run, int bits) {
        Map<String, String> varies = new LinkedHashMap<>();
        if (jdks.size() > 1) {
            varies.put("jdk", run.getJdkVersion().split("\\D", 2)[0]);
        }
        if (widths.size() > 1) {
            varies.put("bits", Integer.toString(bits));
        }
        return varies;
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        }
    }

    private List<String> flags(int bits) {
        List<String> flags =
                new ArrayList<>(List.of("--add-modules=jdk.incubator.vector", "--enable-native-access=ALL-UNNAMED"));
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

    private ChainedOptionsBuilder options(Path jdk, List<String> flags, Path models, boolean quick) {
        boolean isShort = quick || brief;
        ChainedOptionsBuilder options = new OptionsBuilder()
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MILLISECONDS)
                .jvm(jdk.resolve("bin/java").toString())
                .jvmArgs(flags.toArray(String[]::new))
                .jvmArgsAppend("-Dfovea.data=" + data, "-Dfovea.models=" + models)
                .forks(isShort ? 1 : 3)
                .measurementIterations(isShort ? 3 : 5)
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true);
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
