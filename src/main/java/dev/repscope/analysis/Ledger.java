package dev.repscope.analysis;

import dev.repscope.analysis.series.MatchSeries;
import dev.repscope.event.RpcKind;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Miss;
import dev.repscope.traffic.ServerView;
import dev.repscope.world.Client;
import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What the connections' tallies share. They may read it during their turns, and write it only between them. */
final class Ledger {
    final ServerView server;
    final Clock clock;
    final Settings settings;
    final Window window;
    final Rows rows;
    final @Nullable MatchSeries series;
    final Counts totals = new Counts();
    final ByClass<ClassStats> classes = new ByClass<>(ClassStats::new);
    final Absences absences;
    final PerSecond reopens = new PerSecond();
    final ChurnPlaces churnPlaces = new ChurnPlaces();
    final Map<Miss, PerSecond> noticeableMisses = new EnumMap<>(Miss.class);
    final RangeMisses rangeMisses = new RangeMisses();
    final RangeMissCounts rangeMissCounts = new RangeMissCounts();
    final List<Episode> episodes = new ArrayList<>();
    final List<Analysis.Overflow> overflows = new ArrayList<>();

    final ActorCosts actorCosts = new ActorCosts();
    final SpawnTimes spawnTimes = new SpawnTimes();
    int connectionsSoFar;

    /** The multicasts of the window so far, of which each has one outcome on every connection that is present. */
    long multicasts;

    /** Likewise the Client calls, by whom they are for. */
    final Object2LongOpenHashMap<Client> clientCalls = new Object2LongOpenHashMap<>();

    private final boolean wholeMatch;
    private final int threads;
    private @Nullable SendLane latestLane;
    private final SortedSet<ConnectionTally> awaitingPublishing =
            new TreeSet<>(Comparator.comparingInt(ConnectionTally::ordinal));

    Ledger(ServerView server, Run run, Rows rows) {

        this.server = server;
        this.clock = server.clock();
        this.settings = server.settings();
        this.window = run.window();
        this.wholeMatch = window.isWhole();
        this.threads = run.threads();
        this.rows = rows;
        this.series = rows.series();
        this.absences = new Absences(server);
    }

    boolean isCounting() {
        return wholeMatch || window.contains(clock.seconds());
    }

    SendLane nextLane(Connection connection) {
        latestLane = new SendLane(connection, latestLane, threads);
        return latestLane;
    }

    /** The one write that a turn may make. It spares the feeding thread a look at every tally in every tick. */
    synchronized void awaitPublishing(ConnectionTally tally) {
        awaitingPublishing.add(tally);
    }

    /** Those that have asked since the last call, in the order of the connections. */
    synchronized List<ConnectionTally> takeAwaitingPublishing() {
        List<ConnectionTally> tallies = List.copyOf(awaitingPublishing);
        awaitingPublishing.clear();
        return tallies;
    }

    void expectOutcomes(Call call) {
        if (call.rpc().kind() == RpcKind.NET_MULTICAST) {
            multicasts++;
        } else {
            clientCalls.addTo(call.actor().owningClient(), 1);
        }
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
