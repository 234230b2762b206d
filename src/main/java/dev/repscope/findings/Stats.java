package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.RpcStats;
import dev.repscope.world.ActorType;
import java.util.Optional;

/** Finds the counts of a class or a function that a check has met. */
final class Stats {
    private Stats() {}

    static ClassStats of(Analysis analysis, ActorType type) {
        return analysis.classes().stream()
                .filter(stats -> stats.type() == type)
                .findFirst()
                .orElseThrow();
    }

    static double considerationsPerSecond(Analysis analysis, ClassStats stats) {
        return stats.preReplications() / (analysis.toSeconds() - analysis.fromSeconds());
    }

    static Optional<RpcStats> of(Analysis analysis, Member function) {
        return of(analysis, function.type()).rpcs().stream()
                .filter(stats -> stats.rpc().name().equals(function.name()))
                .findFirst();
    }
}
