package dev.repscope.analysis;

import dev.repscope.analysis.cost.Timing;
import dev.repscope.event.EventSink;
import dev.repscope.event.EventSource;
import dev.repscope.event.InputException;
import dev.repscope.event.Session;
import dev.repscope.players.Scaling;
import dev.repscope.replication.Server;
import dev.repscope.retime.Retimer;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.Time;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One replay of one match: play the match into {@link #sink}, then ask for the {@link #result}. */
public final class Analyzer implements AutoCloseable {
    /**
     * How long replication goes on after the window at least. A multicast that was missed in it still counts as noticed if its
     * actor arrives 10 s later; an observer that must wait longer {@linkplain MatchObserver#awaitsReplication says so}.
     */
    private static final double RUN_ON_SECONDS = 11;

    private final Run run;
    private final Server server;
    private final EventSink retimed;
    private final EventSink sink;
    private final MatchTally tally;
    private final @Nullable Scaling scaling;

    /** Set by {@link #playUpTo}. Its callers read no server time, so no second replay is made to scale that. */
    private boolean playedInPart;

    /** NaN until the first tick after the window. */
    private double nextAskSeconds = Double.NaN;

    /** {@code others} hear the pipeline too, after the analysis itself, and only of the connections that it counts. */
    public Analyzer(String name, Session session, Run run, Rows rows, List<? extends MatchObserver> others) {
        this.run = run;
        this.scaling = run.scaling(session).orElse(null);
        Sample sample = run.sample().orElse(null);
        this.tally = new MatchTally(name, run, rows, scaling, sample);
        MatchObserver observer = MatchObserver.all(
                Stream.<MatchObserver>concat(Stream.of(tally), others.stream()).toList(),
                connection -> run.connections().contains(connection.id()));
        this.server = new Server(
                session,
                run.layers().resolve(session),
                run.seed(),
                run.threads(),
                observer,
                connection -> sample == null || sample.ids().contains(connection));
        this.retimed = Retimer.to(server.settings().tickRateHz(), session, server);
        this.sink = scaledInto(retimed);
        server.clock().whenAdvanced(() -> stopIfSettled(observer));
    }

    public EventSink sink() {
        return sink;
    }

    /**
     * Plays the match as if it ended with the first tick after {@code seconds}, whose events are left out. So whatever
     * the result says of the whole match is true of that part alone.
     */
    public void playUpTo(double seconds, EventSource match) {
        playUpTo(seconds, match, UnaryOperator.identity());
    }

    /** The {@code filter} gets the match with the players that the run wants. */
    void playUpTo(double seconds, EventSource match, UnaryOperator<EventSink> filter) {
        playedInPart = true;
        server.clock().whenAdvanced(() -> {
            if (Time.exceeds(server.clock().seconds(), seconds)) {
                throw new FarEnough();
            }
        });
        try {
            match.playInto(scaledInto(filter.apply(retimed)));
        } catch (FarEnough reached) {
            server.end(true, null);
        }
    }

    /** Refuses a class setting that matched nothing and a window that missed the match, which only now can be known. */
    public Analysis result() {
        Analysis analysis = tally.result(timing());

        if (!Time.reaches(analysis.match().seconds(), run.window().fromSeconds())) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "--from %s is past the end of the match, which is at %.2f s",
                    run.window().fromSeconds(),
                    analysis.match().seconds()));
        }
        return analysis;
    }

    /** The capture's {@code replicationMs} against this run's own work. */
    Timing ownTiming() {
        return tally.work().measuredTiming().orElse(Timing.PUBLISHED);
    }

    /** The rest of the match is still read, for its length, its actors and whether it is whole. */
    private void stopIfSettled(MatchObserver observer) {
        double now = server.clock().seconds();
        if (Double.isNaN(nextAskSeconds) && Time.reaches(now, run.window().toSeconds())) {
            nextAskSeconds = now + RUN_ON_SECONDS;
        }
        if (!server.hasStopped() && now >= nextAskSeconds) {
            nextAskSeconds = now + 1;
            if (!observer.awaitsReplication()) {
                server.stopReplicating();
            }
        }
    }

    private EventSink scaledInto(EventSink next) {
        return scaling == null ? next : scaling.into(next);
    }

    /** Scaled to the capture's {@code replicationMs}, unless it has none or they were measured under a driver that is not modelled. */
    private Timing timing() {
        if (!tally.work().readings().exist()
                || !run.connections().isAll()
                || server.settings().otherDriver().isPresent()) {
            return Timing.PUBLISHED;
        }
        if (tally.runsAsRecorded()) {
            return ownTiming();
        }
        AsRecorded recorded = run.recorded();
        return recorded == null || playedInPart ? Timing.PUBLISHED : recorded.timing(run);
    }

    @Override
    public void close() {
        server.close();
    }
}
