package dev.repscope.analysis;

import dev.repscope.analysis.cost.ServerCost;
import dev.repscope.analysis.cost.Step;
import dev.repscope.analysis.cost.Timing;
import dev.repscope.analysis.cost.Work;
import dev.repscope.traffic.ClassCounts;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Visit;
import dev.repscope.world.ActorType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Counts the steps that the engine would take. Those that the model's indexes skip come by arithmetic, once a tick.
 * Evaluations and closes are counted anyway, and are only read here, once a second.
 */
@SuppressWarnings("EnumOrdinal") // The ordinals index arrays that never leave this class.
final class WorkTally {
    private static final double GIGABYTES_PER_HOUR_AT_A_BYTE_PER_SECOND = 3600 / 1e9;

    private record CountedSecond(int second, long ticks, Work work) {}

    private final Ledger ledger;
    private final List<Step> steps;
    private final double scale;
    private final Supplier<Counts> countsSoFar;
    private final long[] visits = new long[Step.values().length];
    private final ByClass<long[]> visitsByClass = new ByClass<>(type -> new long[visits.length]);
    private final List<CountedSecond> seconds = new ArrayList<>();
    private final ReplicationReadings readings = new ReplicationReadings();
    private Work ofEarlierSeconds = Work.NONE;
    private int second;
    private long ticksOfSecond;
    private int readyConnections;

    /** {@code countsSoFar} are those of all classes on all connections, present or gone. {@code scale} is a {@linkplain Sample#scale sample's}, or 1. */
    WorkTally(Ledger ledger, Supplier<Counts> countsSoFar, double scale) {
        this.scale = scale;
        this.ledger = ledger;
        this.steps = Step.of(ledger.settings.replication());
        this.countsSoFar = countsSoFar;
    }

    void serving(int ready) {
        readings.tickServed(ledger.clock.seconds(), ledger.isCounting());
        if (!ledger.isCounting()) {
            return;
        }
        int now = PerSecond.secondOf(ledger.clock.seconds());
        if (now != second) {
            endSecond();
            second = now;
        }
        ticksOfSecond++;
        readyConnections = ready;
        visits[Step.CONNECTION.ordinal()] += ready;
    }

    void visited(Visit visit, ClassCounts actors, int times) {
        Step step = switch (visit) {
            case ACTIVE_ACTOR -> Step.IDLE_ACTOR; // Until it is considered.
            case DYNAMIC_ACTOR -> Step.DYNAMIC_ACTOR;
            case GATHERED_PAIR -> Step.GATHERED_PAIR;
            case SPATIAL_PAIR -> Step.SPATIAL_PAIR;
        };
        List<ActorType> types = ledger.server.types();
        actors.forEach((typeIndex, count) -> add(types.get(typeIndex), step, count * times));
    }

    void considered(ActorType type, long actors) {
        // Only the system's own steps are read. The graph has none of these: its evaluations include PreReplication.
        add(type, Step.IDLE_ACTOR, -actors);
        add(type, Step.CONSIDERED_ACTOR, actors);
        add(type, Step.CONSIDERED_PAIR, actors * readyConnections);
        add(type, Step.POLLED_OBJECT, actors);
    }

    ReplicationReadings readings() {
        return readings;
    }

    /** Closes the second that is being counted. The end of the match must call it too. */
    void endSecond() {
        if (ticksOfSecond > 0) {
            Work soFar = workOf(visits, countsSoFar.get());
            seconds.add(new CountedSecond(second, ticksOfSecond, soFar.minus(ofEarlierSeconds)));
            ofEarlierSeconds = soFar;
            ticksOfSecond = 0;
        }
    }

    /** The capture's own time against the work of the seconds that its readings cover; empty without either. */
    Optional<Timing> measuredTiming() {
        Work work = meanOf(
                seconds.stream().filter(each -> readings.cover(each.second())).toList());
        return readings.msPerTick() > 0 && work.get(Step.CONNECTION) > 0
                ? Optional.of(new Timing.Measured(work, readings.msPerTick()))
                : Optional.empty();
    }

    /** Once every connection has added its share to the ledger. */
    ServerCost result(Timing timing, double connectionSeconds) {
        long ticks = ticksOf(seconds);
        Map<ActorType, Work> byClass = new LinkedHashMap<>();
        for (ClassStats stats : ledger.classes.all()) {
            byClass.put(
                    stats.type(),
                    workOf(visitsByClass.of(stats.type()), stats.counts()).per(ticks));
        }
        long bytes = ledger.totals.get(Counter.BYTES);
        return new ServerCost(
                steps,
                meanOf(seconds),
                byClass,
                seconds.stream()
                        .map(each ->
                                new ServerCost.Second(each.second(), each.work().per(each.ticks())))
                        .toList(),
                scale > 1 && steps.contains(Step.POLLED_OBJECT) ? new Timing.OfSampledPolls(timing, scale) : timing,
                1000 / ledger.settings.tickRateHz(),
                bytes * scale / ledger.window.secondsOf(ledger.clock.seconds(), ledger.settings.tickRateHz()),
                bytes / connectionSeconds * GIGABYTES_PER_HOUR_AT_A_BYTE_PER_SECOND);
    }

    private void add(ActorType type, Step step, long count) {
        visits[step.ordinal()] += count;
        visitsByClass.of(type)[step.ordinal()] += count;
    }

    private Work workOf(long[] visited, Counts counts) {
        return Work.of(step -> steps.contains(step)
                ? (double) countOf(step, visited, counts) * (step.isPerConnection() ? scale : 1)
                : 0);
    }

    private static long countOf(Step step, long[] visited, Counts counts) {
        return switch (step) {
            case EMPTY_EVALUATION -> counts.get(Counter.EMPTY_EVALUATIONS);
            case SENDING_EVALUATION, WRITTEN_BATCH ->
                counts.get(Counter.EVALUATIONS) - counts.get(Counter.EMPTY_EVALUATIONS);
            case DORMANCY_CLOSE -> counts.closes(CloseReason.DORMANCY);
            default -> visited[step.ordinal()];
        };
    }

    private static Work meanOf(List<CountedSecond> some) {
        return some.stream()
                .map(CountedSecond::work)
                .reduce(Work.NONE, Work::plus)
                .per(ticksOf(some));
    }

    private static long ticksOf(List<CountedSecond> some) {
        return some.stream().mapToLong(CountedSecond::ticks).sum();
    }
}
