package dev.fovea.bench;

import java.lang.annotation.Annotation;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/**
 * One benchmark's result.
 *
 * @param backend empty for a peer
 * @param parameters all but the back end
 * @param bytes allocated by one call
 */
record Timing(
        String suite,
        String method,
        String backend,
        SortedMap<String, String> parameters,
        double millis,
        double error,
        double bytes) {
    /** Reads a result, whose parameters gain those of the JVM that it ran on. */
    static Timing of(RunResult run, Map<String, String> jvm) {
        String name = run.getParams().getBenchmark();
        SortedMap<String, String> parameters = new TreeMap<>(jvm);
        run.getParams()
                .getParamsKeys()
                .forEach(key -> parameters.put(key, run.getParams().getParam(key)));
        String backend = parameters.remove("backend");
        Result<?> allocation = run.getSecondaryResults().get("gc.alloc.rate.norm");
        return new Timing(
                name.substring(0, name.lastIndexOf('.')),
                name.substring(name.lastIndexOf('.') + 1),
                backend == null ? "" : backend,
                parameters,
                run.getPrimaryResult().getStatistics().getPercentile(50),
                run.getPrimaryResult().getStatistics().getStandardDeviation(),
                allocation == null ? Double.NaN : allocation.getScore());
    }

    /** Returns a name like {@code Blur.fovea sigma=4 size=512x512}. */
    String name() {
        return suite.replaceAll(".*\\.|Suite$", "") + "." + method
                + parameters.entrySet().stream().map(entry -> " " + entry).collect(Collectors.joining());
    }

    /** Returns whether this is the named method of the other's suite, run in the same conditions. */
    boolean isPeerOf(Timing other, String peer) {
        return suite.equals(other.suite)
                && method.equals(peer)
                && (backend.isEmpty() || backend.equals(other.backend))
                && sharesConditions(other);
    }

    boolean sharesConditions(Timing other) {
        return other.parameters.entrySet().containsAll(parameters.entrySet());
    }

    /** Returns those on the benchmark's method. */
    <A extends Annotation> List<A> annotations(Class<A> type) {
        try {
            return Arrays.stream(Class.forName(suite).getMethods())
                    .filter(candidate -> candidate.getName().equals(method))
                    .flatMap(candidate -> Arrays.stream(candidate.getAnnotationsByType(type)))
                    .toList();
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }
}
