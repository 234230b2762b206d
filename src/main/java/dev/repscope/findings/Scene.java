package dev.repscope.findings;

import dev.repscope.analysis.SpawnTimes;
import dev.repscope.analysis.Window;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.ServerView;
import dev.repscope.traffic.Time;
import dev.repscope.traffic.Verdict;
import dev.repscope.world.Actor;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The running match as every check sees it. It hears each event before they do. */
final class Scene implements MatchObserver {
    private final Window window;
    private final List<Connection> connections = new ArrayList<>();
    private final List<List<Runnable>> deferredBySlot = new ArrayList<>();
    private final List<Runnable> afterWindow = new ArrayList<>();
    private final SpawnTimes spawnTimes = new SpawnTimes();
    private ServerView server;
    private Clock clock;

    @SuppressWarnings("NullAway.Init") // The server calls started before anything else.
    Scene(Window window) {
        this.window = window;
    }

    ServerView server() {
        return server;
    }

    Explanations rules() {
        return server.explanations();
    }

    /** A replay holds what was sent, with guessed settings, and not what the game did. */
    boolean isReplay() {
        return server.session().assumesClassSettings();
    }

    double cullDistanceCm(Actor actor) {
        return rules().cullDistanceCm(actor);
    }

    Verdict verdictOn(Actor actor, Connection connection) {
        return Verdict.of(rules(), actor, connection);
    }

    double tickSeconds() {
        return 1 / server.settings().tickRateHz();
    }

    long tick() {
        return clock.tick();
    }

    double seconds() {
        return clock.seconds();
    }

    /** Of a living actor. */
    double ageSeconds(Actor actor) {
        return clock.since(spawnTimes.secondsOf(actor));
    }

    boolean isCounting() {
        return counts(clock.seconds());
    }

    boolean isPastWindow() {
        return Time.reaches(clock.seconds(), window.toSeconds());
    }

    boolean counts(double seconds) {
        return window.contains(seconds);
    }

    /** Those that are connected, in the order in which they came. */
    List<Connection> connections() {
        return connections;
    }

    /** Turns run in parallel, so what one writes to a check's shared state waits until they are all over. */
    void afterTurns(Connection connection, Runnable work) {
        deferredBySlot.get(connection.slot()).add(work);
    }

    /** Runs once the first tick after the window has ended, if the match has one. Only between turns. */
    void afterWindow(Runnable work) {
        afterWindow.add(work);
    }

    @Override
    public void started(ServerView started) {
        server = started;
        clock = started.clock();
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        connections.add(connection);
        while (deferredBySlot.size() <= connection.slot()) {
            deferredBySlot.add(new ArrayList<>());
        }
        return new ConnectionObserver() {
            @Override
            public void disconnected() {
                runDeferred(connection);
                connections.remove(connection);
            }
        };
    }

    @Override
    public void spawned(Actor actor) {
        spawnTimes.add(actor, clock.seconds());
    }

    @Override
    public void tickEnded() {
        connections.forEach(this::runDeferred);
        if (isPastWindow()) {
            afterWindow.forEach(Runnable::run);
            afterWindow.clear();
        }
    }

    @Override
    public void ended(boolean complete, @Nullable String reason) {
        tickEnded();
    }

    private void runDeferred(Connection connection) {
        List<Runnable> deferred = deferredBySlot.get(connection.slot());
        for (int i = 0; i < deferred.size(); i++) {
            deferred.get(i).run();
        }
        deferred.clear();
    }
}
