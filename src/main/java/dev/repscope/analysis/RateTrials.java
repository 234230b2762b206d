package dev.repscope.analysis;

import dev.repscope.event.EventSink;
import dev.repscope.event.EventSource;
import dev.repscope.event.ForwardingSink;
import dev.repscope.event.View;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.ServerView;
import dev.repscope.traffic.Time;
import dev.repscope.world.Client;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Replays a match at other rates, to see whether one overload goes away. */
final class RateTrials {
    /** By this long after the window its last episode has ended, with the waits in it. */
    private static final double RUN_ON_SECONDS = 2;

    /** No match can spend this in a tick. */
    static final long UNLIMITED_BYTES_PER_SECOND = 2_000_000_000;

    /** A trial follows only as many connections as make this many evaluations and deferrals: a few seconds' work. */
    private static final double MOST_WORK = 20e6;

    /** One connection's deferrals bring updates forward on the others (C2), so it is never replayed alone. */
    private static final int FEWEST_CONNECTIONS = 3;

    private final Analysis analysis;
    private final EventSource match;
    private final Set<Long> followed;

    /** By connection: the episodes that have another cause, and so need not go away. */
    private final Map<Long, List<Episode>> excused;

    RateTrials(Overload overload, EventSource match) {
        this(overload, match, MOST_WORK);
    }

    RateTrials(Overload overload, EventSource match, double mostWork) {
        this.analysis = overload.analysis();
        this.match = match;
        this.followed = connectionsToFollow(overload, mostWork);
        Set<Episode> own = new HashSet<>(overload.episodes());
        this.excused = analysis.episodes().stream()
                .filter(episode -> !own.contains(episode))
                .collect(Collectors.groupingBy(episode -> episode.client().id()));
    }

    boolean follows(long connection) {
        return followed.contains(connection);
    }

    boolean followsAll() {
        return followed.size()
                == analysis.connections().size()
                        + analysis.run().connections().leftOut().size();
    }

    int connections() {
        return followed.size();
    }

    /** What the server sends when the budget holds nothing back. */
    Analysis unlimited() {
        return replay(UNLIMITED_BYTES_PER_SECOND, List.of());
    }

    /** Whether the overload is harmless with every connection at this rate. */
    boolean isEnough(long bytesPerSecond) {
        try {
            return isHarmless(replay(bytesPerSecond, List.of(new EarlyFailure())));
        } catch (CancellationException failedEarly) {
            return false;
        }
    }

    boolean isHarmless(Analysis trial) {
        List<Episode> left = trial.episodes().stream()
                .filter(episode -> !episode.isRpcDebt() && !isExcused(episode.client(), episode.startSeconds()))
                .toList();
        return !new Overload(trial, left).isHarmful();
    }

    private boolean isExcused(Client client, double seconds) {
        return excused.getOrDefault(client.id(), List.of()).stream().anyMatch(episode -> episode.contains(seconds));
    }

    private Analysis replay(long bytesPerSecond, List<MatchObserver> observers) {
        Run run = analysis.run().with("NetSpeed=" + bytesPerSecond);
        try (Analyzer analyzer =
                new Analyzer(analysis.match().name(), analysis.match().session(), run, Rows.NONE, observers)) {
            analyzer.playUpTo(run.window().toSeconds() + RUN_ON_SECONDS, match, FollowedViews::new);
            return analyzer.result();
        }
    }

    /** Those with the longest episodes come first. */
    private static Set<Long> connectionsToFollow(Overload overload, double mostWork) {
        Analysis analysis = overload.analysis();
        double affordable = analysis.connections().size() * mostWork / (analysis.replayWork() + 1);
        Stream<Long> overloaded = overload.episodes().stream()
                .sorted(Comparator.comparingDouble(Episode::saturatedSeconds).reversed())
                .map(episode -> episode.client().id());
        return Stream.of(
                        overloaded,
                        idsOf(analysis.worstConnectionsFirst()),
                        idsOf(analysis.connections()),
                        analysis.run().connections().leftOut().stream().sorted())
                .flatMap(ids -> ids)
                .distinct()
                .limit(Math.max(FEWEST_CONNECTIONS, (long) affordable))
                .collect(Collectors.toSet());
    }

    private static Stream<Long> idsOf(List<ConnectionStats> connections) {
        return connections.stream().map(ConnectionStats::id);
    }

    /** A connection without a view is never ready (V1), and so takes no turn. */
    private final class FollowedViews extends ForwardingSink {
        FollowedViews(EventSink next) {
            super(next);
        }

        @Override
        public void view(long connection, View view) {
            if (follows(connection)) {
                next.view(connection, view);
            }
        }
    }

    /** Saves the rest of a replay once a connection has been saturated long enough to fail it. */
    private final class EarlyFailure implements MatchObserver {
        private Clock clock = new Clock();
        private volatile boolean failed;

        @Override
        public void started(ServerView server) {
            clock = server.clock();
        }

        @Override
        public ConnectionObserver connected(Connection connection) {
            return new ConnectionObserver() {
                private long nextTick = -1;
                private double sinceSeconds;

                @Override
                public void saturated(int deferred, long cutOffPriority) {
                    boolean inDebt = cutOffPriority < 0;
                    if (inDebt
                            || clock.tick() != nextTick
                            || !analysis.run().window().contains(clock.seconds())) {
                        sinceSeconds = clock.seconds();
                    } else if (Time.exceeds(clock.since(sinceSeconds), Episode.LONG_SECONDS)
                            && !isExcused(connection.client(), sinceSeconds)) {
                        failed = true;
                    }
                    nextTick = clock.tick() + 1;
                }
            };
        }

        @Override
        public void tickEnded() {
            if (failed) {
                throw new CancellationException();
            }
        }
    }
}
