package dev.repscope.analysis;

import dev.repscope.replication.Call;
import dev.repscope.replication.Clock;
import dev.repscope.replication.Miss;
import dev.repscope.replication.Server;
import dev.repscope.settings.Settings;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the connections' tallies share. They may read it during their turns, and write it only between them. */
final class Ledger {
    final Clock clock;
    final Settings settings;
    final Window window;
    final Rows rows;
    final Counts totals = new Counts();
    final ByClass<ClassStats> classes = new ByClass<>(ClassStats::new);
    final Absences absences;
    final PerSecond reopens = new PerSecond();
    final ChurnPlaces churnPlaces = new ChurnPlaces();
    final Map<Miss, PerSecond> noticeableMisses = new EnumMap<>(Miss.class);
    final RangeMisses rangeMisses = new RangeMisses();
    final List<Episode> episodes = new ArrayList<>();
    final List<Analysis.Overflow> overflows = new ArrayList<>();
    final DoubleArrayList spawnSecondsByActor = new DoubleArrayList();
    final LongArrayList bitsByActor = new LongArrayList();
    int connectionsSoFar;

    private final boolean wholeMatch;
    private final List<SentProperties> sentByWorker;

    Ledger(Server server, Run run, Rows rows) {
        this.sentByWorker =
                Stream.generate(SentProperties::new).limit(run.threads()).toList();
        this.clock = server.clock();
        this.settings = server.settings();
        this.window = run.window();
        this.wholeMatch = window.isWhole();
        this.rows = rows;
        this.absences = new Absences(settings.relevantTimeoutSeconds());
    }

    boolean isCounting() {
        return wholeMatch || window.contains(clock.seconds());
    }

    SentProperties sentBy(int worker) {
        return sentByWorker.get(worker);
    }

    void collectFromWorkers() {
        sentByWorker.forEach(sent -> sent.addTo(classes));
    }

    void addBits(Actor actor, long bits) {
        bitsByActor.set(actor.index(), bitsByActor.getLong(actor.index()) + bits);
    }

    /** The caller has counted it on its connection, if it has one. */
    void listMiss(MissedRpc miss) {
        Call call = miss.call();
        classes.of(call.actor().type()).of(call.rpc()).addNoticeable(miss);
        noticeableMisses
                .computeIfAbsent(miss.reason(), reason -> new PerSecond())
                .add(call.seconds(), 1);
        rows.missed(miss);
    }
}
