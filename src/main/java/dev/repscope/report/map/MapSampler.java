package dev.repscope.report.map;

import dev.repscope.analysis.Window;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.ServerView;
import dev.repscope.traffic.Time;
import dev.repscope.world.Actor;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes frames at even steps. Whenever they grow too many or too large, it drops every other and doubles the step. */
public final class MapSampler implements MatchObserver {
    public static final int MAX_ACTORS = 2000;
    static final int MAX_FRAMES = 300;
    static final int MAX_CHARACTERS = 3_000_000;

    private static final double FIRST_STEP_SECONDS = 0.25;

    /** The most pairs looked at for each second of the match, which bounds the cost of a large one. */
    private static final int PAIRS_PER_SECOND = 50_000;

    /** {@code everyActor} says whether each frame has every actor that had a position then. */
    public record Samples(List<Frame> frames, double stepSeconds, boolean everyActor) {}

    private final Window window;
    private final double pairsPerSecond;
    private final ActorSample actors = new ActorSample();
    private final List<Connection> connections = new ArrayList<>();
    private List<Frame> frames = new ArrayList<>();
    private @Nullable ServerView server;
    private double stepSeconds = FIRST_STEP_SECONDS;
    private double dueSeconds;
    private long characters;

    /** {@code share} is the part of the connections that is replayed. A sample gets as many frames as all would. */
    public MapSampler(Window window, double share) {
        this.pairsPerSecond = share * PAIRS_PER_SECOND;
        this.window = window;
    }

    public Samples samples() {
        return new Samples(List.copyOf(frames), stepSeconds, !actors.leftAnyOut());
    }

    @Override
    public void started(ServerView started) {
        server = started;
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        connections.add(connection);
        return ConnectionObserver.NONE;
    }

    @Override
    public void spawned(Actor actor) {
        actors.add(actor);
    }

    @Override
    public void destroying(Actor actor) {
        actors.remove(actor);
    }

    @Override
    public void tickEnded() {
        ServerView running = Objects.requireNonNull(server);
        double now = running.clock().seconds();
        if (Time.reaches(now, dueSeconds) && window.contains(now)) {
            connections.removeIf(connection -> !connection.isOpen());
            List<Actor> chosen = actors.choose(MAX_ACTORS);
            if (!chosen.isEmpty() && !connections.isEmpty()) {
                keep(Frame.of(now, chosen, connections, running));
            }
            while (isTooDense(chosen.size() * connections.size())) {
                thin();
            }
            dueSeconds = (Math.floor((now + Time.TOLERANCE_SECONDS) / stepSeconds) + 1) * stepSeconds;
        }
    }

    private boolean isTooDense(int pairs) {
        return frames.size() > MAX_FRAMES
                || (characters > MAX_CHARACTERS && frames.size() > 1)
                || pairs > pairsPerSecond * stepSeconds;
    }

    private void keep(Frame frame) {
        frames.add(frame);
        characters += frame.packed().length();
    }

    /** Keeps the first frame of each new step. */
    private void thin() {
        stepSeconds *= 2;
        List<Frame> all = frames;
        frames = new ArrayList<>();
        characters = 0;
        IntStream.range(0, all.size())
                .filter(i -> i == 0 || stepOf(all.get(i)) != stepOf(all.get(i - 1)))
                .forEach(i -> keep(all.get(i)));
    }

    private long stepOf(Frame frame) {
        return (long) ((frame.seconds() + Time.TOLERANCE_SECONDS) / stepSeconds);
    }
}
