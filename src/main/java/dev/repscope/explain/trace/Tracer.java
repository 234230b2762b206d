package dev.repscope.explain.trace;

import static java.util.Objects.requireNonNull;

import dev.repscope.analysis.FarEnough;
import dev.repscope.analysis.Frames;
import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.event.EventSource;
import dev.repscope.event.RpcKind;
import dev.repscope.event.Session;
import dev.repscope.explain.facts.Cause.Trigger;
import dev.repscope.explain.facts.History;
import dev.repscope.explain.facts.PairEvent;
import dev.repscope.explain.facts.PairEvent.Kind;
import dev.repscope.explain.facts.Snapshot;
import dev.repscope.replication.Server;
import dev.repscope.retime.Retimer;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.Miss;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.ServerView;
import dev.repscope.traffic.Time;
import dev.repscope.world.Actor;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Plays the match through the server, and keeps the history of one actor on each connection asked about. */
public final class Tracer implements MatchObserver {
    /** What to follow. Without a connection, all are followed. */
    public record Target(
            long actor, @Nullable Long connection, @Nullable String property) {}

    /** How far a replay goes. */
    private enum Reach {
        /** To the window's last tick. */
        MOMENT,
        /** And on for a while, if the actor is out of range then. */
        MOMENT_AND_JUMP,
        /** Until all that began in the window has ended. */
        LIFETIME
    }

    /** How long after a moment a respawn still explains it. */
    private static final double LOOK_AHEAD_SECONDS = 5;

    private final Target target;
    private final Window window;
    private final Reach reach;
    private final List<PairTracer> present = new ArrayList<>();
    private final List<Call> multicasts = new ArrayList<>();
    private final Map<Long, History> histories = new LinkedHashMap<>();
    private @Nullable ServerView server;
    private @Nullable Actor actor;
    private double destroyedSeconds = Double.NaN;

    private Tracer(Target target, Window window, Reach reach) {
        this.target = target;
        this.window = window;
        this.reach = reach;
    }

    /** Plays on past the window only while a call made in it has no outcome, or a wait from it goes on. */
    public static Tracer over(Window window, Target target) {
        return new Tracer(target, window, Reach.LIFETIME);
    }

    /** Stops after the tick in progress at {@code seconds}. */
    public static Tracer upTo(double seconds, Target target) {
        return new Tracer(target, through(seconds), Reach.MOMENT);
    }

    /** As {@link #upTo}, and looks for the {@link History#jumpAfter} of an actor that one client lacks for its distance. */
    public static Tracer lookingPast(double seconds, Target target) {
        return new Tracer(target, through(seconds), target.connection == null ? Reach.MOMENT : Reach.MOMENT_AND_JUMP);
    }

    private static Window through(double seconds) {
        return new Window(0, seconds + 2 * Time.TOLERANCE_SECONDS);
    }

    /** Returns the histories by connection id, in the order of connecting. */
    public Map<Long, History> play(EventSource match, Session session, Settings settings, Run run) {
        try (Server playing = new Server(session, settings, run.seed(), run.threads(), this)) {
            server = playing;
            run.scaled(match).playInto(Retimer.to(settings.tickRateHz(), session, playing));
        } catch (FarEnough reached) {
            // The histories hold all that was asked for.
        }
        return histories;
    }

    /** A replay holds no class settings, flushes or forced updates, and its overrides are the importer's. */
    public static boolean isReplay(Session session) {
        return session.assumesClassSettings();
    }

    /** Only once {@link #play} has begun. */
    public ServerView server() {
        return requireNonNull(server);
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        if (target.connection != null && target.connection != connection.id()) {
            return ConnectionObserver.NONE;
        }
        History history = new History(
                window, reach == Reach.LIFETIME && target.connection != null, Frames.none(server().settings()));
        for (Call call : multicasts) {
            history.add(new PairEvent(
                    Kind.CALL_BEFORE_JOIN, call.seconds(), 0, List.of(call.rpc().name()), Trigger.CALLED));
        }
        PairTracer pair = new PairTracer(server(), connection, target, history);
        if (actor != null) {
            pair.follow(actor, destroyedSeconds);
        }
        present.add(pair);
        histories.put(connection.id(), history);
        return pair;
    }

    @Override
    public boolean traces(Actor candidate) {
        return candidate.id() == target.actor;
    }

    @Override
    public void spawned(Actor spawned) {
        if (traces(spawned)) {
            actor = spawned;
            present.forEach(pair -> pair.follow(spawned, Double.NaN));
        }
    }

    @Override
    public void undone(Actor changed, PropertyState property, double heldSeconds) {
        if (traces(changed)) {
            present.forEach(pair -> pair.copy().undone(property, heldSeconds));
        }
    }

    @Override
    public void flushed(Actor woken) {
        if (traces(woken)) {
            present.forEach(PairTracer::flushed);
        }
    }

    @Override
    public void destroying(Actor destroyed) {
        if (traces(destroyed)) {
            destroyedSeconds = server().clock().seconds();
            multicasts.clear();
            present.forEach(PairTracer::destroying);
        }
    }

    @Override
    public void called(Call call) {
        if (traces(call.actor()) && call.rpc().kind() == RpcKind.NET_MULTICAST) {
            multicasts.add(call);
        }
        if (traces(call.actor()) && window.contains(call.seconds())) {
            present.forEach(pair -> pair.called(call));
        }
    }

    /** Such a call belongs to no connection, so each one's history tells of it. */
    @Override
    public void missedWithoutConnection(Call call, Miss reason) {
        present.forEach(pair -> pair.rpcMissed(call, reason));
    }

    @Override
    public void replicating() {
        if (Time.reaches(server().clock().seconds(), window.toSeconds())) {
            if (reach != Reach.LIFETIME) {
                histories.values().forEach(History::close);
            }
            if (!needsMore()) {
                throw new FarEnough();
            }
        }
        present.forEach(PairTracer::beginReplication);
    }

    @Override
    public void tickEnded() {
        present.forEach(PairTracer::endTick);
        present.removeIf(PairTracer::hasLeft);
    }

    @Override
    public void ended(boolean complete, @Nullable String reason) {
        present.forEach(pair -> pair.finish(Trigger.RECORDING_ENDED));
    }

    /** Past the window. */
    private boolean needsMore() {
        return switch (reach) {
            case MOMENT -> false;
            case MOMENT_AND_JUMP ->
                !Time.reaches(server().clock().seconds(), window.toSeconds() + LOOK_AHEAD_SECONDS)
                        && histories.values().stream().anyMatch(Tracer::awaitsJump);
            case LIFETIME -> present.stream().anyMatch(pair -> pair.isWaitingFromBefore(window.toSeconds()));
        };
    }

    private static boolean awaitsJump(History history) {
        Snapshot last = history.last();
        return last != null && last.isCulled() && last.isLacking() && history.jumpAfter() == null;
    }
}
