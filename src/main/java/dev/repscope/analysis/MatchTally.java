package dev.repscope.analysis;

import dev.repscope.analysis.cost.Timing;
import dev.repscope.analysis.series.MatchSeries;
import dev.repscope.players.Scaling;
import dev.repscope.settings.SettingLayers;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.ClassCounts;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.ConsideredActors;
import dev.repscope.traffic.Hazard;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.Miss;
import dev.repscope.traffic.ServerView;
import dev.repscope.traffic.Visit;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Counts what happens to the match as a whole, and puts the analysis together at its end. */
final class MatchTally implements MatchObserver {

    private final String name;
    private final Run run;
    private final Rows rows;
    private final @Nullable Scaling scaling;
    private final @Nullable Sample sample;
    private final List<ConnectionTally> present = new ArrayList<>();
    private final List<ConnectionTally> gone = new ArrayList<>();
    private final Map<Integer, ConnectionStats> connectionsByOrdinal = new TreeMap<>();
    private final Map<Integer, Calibration.OnConnection> calibrationsByOrdinal = new TreeMap<>();
    private final List<Match.Mark> marks = new ArrayList<>();
    private int actors;
    private int second;

    /** Null unless the counts are kept over time. */
    private @Nullable ServerSteps serverSteps;

    private @Nullable Match match;

    private ServerView server;
    private Ledger ledger;
    private WorkTally work;

    @SuppressWarnings("NullAway.Init") // The server calls started before anything else.
    MatchTally(String name, Run run, Rows rows, @Nullable Scaling scaling, @Nullable Sample sample) {
        this.name = name;
        this.run = run;
        this.rows = rows;
        this.scaling = scaling;
        this.sample = sample;
    }

    @Override
    public void started(ServerView started) {
        server = started;
        ledger = new Ledger(started, run, rows);
        work = new WorkTally(ledger, this::countsSoFar, sample == null ? 1 : sample.scale());

        MatchSeries series = ledger.series;
        if (series != null) {
            serverSteps = new ServerSteps(series);
            ledger.clock.whenAdvanced(() -> tickBegan(series));
        }
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        ConnectionTally tally = new ConnectionTally(connection, ledger, gone::add);
        present.add(tally);
        return tally;
    }

    @Override
    public void spawned(Actor actor) {
        ledger.classes.of(actor.type()).addActor(actor, server.explanations());
        ledger.spawnTimes.add(actor, ledger.clock.seconds());
        actors++;
    }

    @Override
    public void destroying(Actor actor) {
        ledger.actorCosts.destroying(actor);
    }

    @Override
    public void considered(ConsideredActors actors) {
        if (!ledger.isCounting()) {
            return;
        }
        // Actors of a class tend to come together, so they are counted in runs.
        for (int start = 0, end = 0; start < actors.size(); start = end) {
            ActorType type = actors.typeAt(start);
            do {
                end++;
            } while (end < actors.size() && actors.typeAt(end) == type);
            addConsidered(type, end - start);
        }
    }

    @Override
    public void consideredAtADistance(ActorType type, int actors) {
        if (ledger.isCounting()) {
            addConsidered(type, actors);
        }
    }

    @Override
    public void serving(int readyConnections) {
        work.serving(readyConnections);
    }

    @Override
    public void visited(Visit visit, ClassCounts actors, int times) {
        if (ledger.isCounting()) {
            work.visited(visit, actors, times);
        }
    }

    @Override
    public void measuredReplication(double milliseconds) {
        work.readings().measured(milliseconds);
    }

    @Override
    public void called(Call call) {
        if (ledger.isCounting()) {
            ledger.classes.of(call.actor().type()).of(call.rpc()).addCall();
            ledger.expectOutcomes(call);
            if (serverSteps != null) {
                serverSteps.called(call);
            }
        }
    }

    @Override
    public void missedWithoutConnection(Call call, Miss reason) {
        if (ledger.isCounting() && run.connections().isAll()) {
            ClassStats stats = ledger.classes.of(call.actor().type());
            for (Counts counts : List.of(ledger.totals, stats.counts())) {
                counts.addMissWithoutConnection(reason);
            }
            stats.of(call.rpc()).addMisses(reason, 1);
            MissedRpc miss = MissedRpc.of(call, null, reason);
            ledger.listMiss(miss);
            if (serverSteps != null) {
                serverSteps.missed(miss);
            }
        }
    }

    @Override
    public void hazard(Hazard hazard, Actor actor) {
        if (hazard.isOfAnActor() || ledger.isCounting()) {
            ledger.classes.of(actor.type()).hazards().merge(hazard, 1L, Long::sum);
        }
    }

    @Override
    public void marked(String label) {
        marks.add(new Match.Mark(ledger.clock.seconds(), label));
    }

    @Override
    public void replicating() {
        publish();
    }

    @Override
    public void tickEnded() {
        publish();
        for (ConnectionTally tally : gone) {
            tally.drained();
            finish(tally);
            present.remove(tally);
        }
        gone.clear();
        ledger.rangeMisses.expire(ledger.clock.seconds());
    }

    @Override
    public boolean awaitsReplication() {
        return present.stream().anyMatch(ConnectionTally::awaitsReplication);
    }

    @Override
    public void ended(boolean complete, @Nullable String reason) {
        present.forEach(this::finish);
        present.clear();
        endStep();
        work.endSecond();
        match = new Match(
                name,
                server.session(),
                ledger.clock.seconds(),
                ledger.clock.tick() + 1,
                actors,
                complete,
                reason,
                server.isRetimed(),
                scaling == null ? null : scaling.assumptions(),
                List.copyOf(marks),
                server.captureNotes().summary());
    }

    WorkTally work() {
        return work;
    }

    Analysis result(Timing timing) {
        return new Analysis(
                Objects.requireNonNull(match, "the match has not ended"),
                run,
                sample,
                ledger.settings.forMatch(
                        server.types().stream().map(ActorType::declared).toList()),
                server.profile(),
                ledger.totals,
                run.connections().isAll() ? work.result(timing, connectionSeconds()) : null,
                List.copyOf(connectionsByOrdinal.values()),
                ledger.classes.all().stream()
                        .sorted(Comparator.comparingLong(
                                        (ClassStats stats) -> stats.counts().bunchBits())
                                .reversed())
                        .toList(),
                ledger.actorCosts.costliest(),
                ledger.episodes.stream()
                        .sorted(Comparator.comparingDouble(Episode::startSeconds))
                        .toList(),
                EnoughRates.UNPROVEN,
                ledger.absences,
                ledger.reopens,
                ledger.churnPlaces,
                Collections.unmodifiableMap(ledger.noticeableMisses),
                List.copyOf(ledger.overflows),
                calibrationsByOrdinal.isEmpty()
                        ? null
                        : new Calibration(runsAsRecorded(), List.copyOf(calibrationsByOrdinal.values())));
    }

    private void addConsidered(ActorType type, int actors) {
        ledger.classes.of(type).addPreReplications(actors);
        work.considered(type, actors);
    }

    private void publish() {
        ledger.takeAwaitingPublishing().forEach(ConnectionTally::publish);
    }

    private double connectionSeconds() {
        return connectionsByOrdinal.values().stream()
                .mapToDouble(ConnectionStats::seconds)
                .sum();
    }

    private Counts countsSoFar() {
        Counts counts = new Counts();
        counts.addAll(ledger.totals);
        present.forEach(tally -> tally.addWorkTo(counts));
        return counts;
    }

    private void tickBegan(MatchSeries series) {
        int now = PerSecond.secondOf(ledger.clock.seconds());
        if (series.stepOf(now) != series.stepOf(second)) {
            endStep();
        }
        second = now;
    }

    private void endStep() {
        present.forEach(tally -> tally.stepEnded(second));
        ledger.rangeMissCounts.clear();
        if (serverSteps != null) {
            serverSteps.endStep(second, ledger.classes.all());
        }
    }

    private void finish(ConnectionTally tally) {
        connectionsByOrdinal.put(tally.ordinal(), tally.finish());
        tally.calibration().ifPresent(calibration -> calibrationsByOrdinal.put(tally.ordinal(), calibration));
    }

    /** Settings that only repeat what the recording says make no what-if, and nor do those of the model itself. */
    boolean runsAsRecorded() {
        return ledger.settings.describesSameGameAs(SettingLayers.NONE.resolve(server.session()));
    }
}
