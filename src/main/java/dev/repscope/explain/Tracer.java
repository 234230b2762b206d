package dev.repscope.explain;

import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.event.EventSource;
import dev.repscope.event.Session;
import dev.repscope.replication.Server;
import dev.repscope.retime.Retimer;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.Miss;
import dev.repscope.traffic.Time;
import dev.repscope.world.Actor;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Plays the match through the server, and keeps a diary of one actor on each connection asked about. */
final class Tracer implements MatchObserver {
    /** Ends a replay that has passed the moment in question. */
    private static final class PastTheMoment extends RuntimeException {
        PastTheMoment() {
            super(null, null, false, false);
        }
    }

    private final Subject subject;
    private final Window window;
    private final boolean wholeStory;
    private final List<PairTrace> present = new ArrayList<>();
    private final Map<Long, Diary> diaries = new LinkedHashMap<>();
    private @Nullable Server server;
    private @Nullable Actor actor;

    private Tracer(Subject subject, Window window, boolean wholeStory) {
        this.subject = subject;
        this.window = window;
        this.wholeStory = wholeStory;
    }

    /** Plays the match to its end, since a call made within the window may be missed long after. */
    static Tracer over(Window window, Subject subject) {
        return new Tracer(subject, window, true);
    }

    /** Stops after the tick in progress at {@code seconds}. */
    static Tracer upTo(double seconds, Subject subject) {
        return new Tracer(subject, new Window(0, seconds + 2 * Time.TOLERANCE_SECONDS), false);
    }

    /** Returns the diaries by connection id, in the order of connecting. */
    Map<Long, Diary> play(EventSource match, Session session, Settings settings, Run run) {
        try (Server playing = new Server(session, settings, run.seed(), run.threads(), this)) {
            server = playing;
            match.playInto(Retimer.to(settings.tickRateHz(), session, playing));
        } catch (PastTheMoment reached) {
            // The diaries hold all that was asked for.
        }
        return diaries;
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        Party wanted = subject.connection();
        if (wanted != null && wanted.id() != connection.id()) {
            return ConnectionObserver.NONE;
        }
        Diary diary = new Diary(window, wholeStory && wanted != null);
        PairTrace trace = new PairTrace(Objects.requireNonNull(server), connection, subject, diary);
        if (actor != null) {
            trace.follow(actor);
        }
        present.add(trace);
        diaries.put(connection.id(), diary);
        return trace;
    }

    @Override
    public boolean traces(Actor candidate) {
        return candidate.id() == subject.actor().id();
    }

    @Override
    public void spawned(Actor spawned) {
        if (traces(spawned)) {
            actor = spawned;
            present.forEach(trace -> trace.follow(spawned));
        }
    }

    /** Such a call belongs to no connection, so each one's story tells of it. */
    @Override
    public void missedWithoutConnection(Call call, Miss reason) {
        present.forEach(trace -> trace.rpcMissed(call, reason));
    }

    @Override
    public void replicating() {
        if (!wholeStory
                && !window.contains(Objects.requireNonNull(server).clock().seconds())) {
            throw new PastTheMoment();
        }
        present.forEach(PairTrace::beginReplication);
    }

    @Override
    public void tickEnded() {
        present.forEach(PairTrace::endTick);
        present.removeIf(PairTrace::hasLeft);
    }

    @Override
    public void ended(boolean complete, @Nullable String reason) {
        present.forEach(PairTrace::endMatch);
    }
}
