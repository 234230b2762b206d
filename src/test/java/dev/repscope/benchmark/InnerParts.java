package dev.repscope.benchmark;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** The results of the JMH benchmarks, by method name. Times are in microseconds. */
record InnerParts(List<RunResult> results) {
    static InnerParts run() throws RunnerException {
        OptionsBuilder options = new OptionsBuilder();
        options.timeUnit(TimeUnit.MICROSECONDS)
                .forks(1)
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true);
        return new InnerParts(List.copyOf(new Runner(options.build()).run()));
    }

    double mean(String method) {
        return of(method).getPrimaryResult().getScore();
    }

    double percentile(String method, double percent) {
        return of(method).getPrimaryResult().getStatistics().getPercentile(percent);
    }

    /** The median iteration, since JMH counts a benchmark's tear-down into its last. */
    double bytesAllocated(String method) {
        return of(method)
                .getSecondaryResults()
                .get("gc.alloc.rate.norm")
                .getStatistics()
                .getPercentile(50);
    }

    private RunResult of(String method) {
        return results.stream()
                .filter(result -> result.getParams().getBenchmark().endsWith("." + method))
                .findFirst()
                .orElseThrow();
    }
}
