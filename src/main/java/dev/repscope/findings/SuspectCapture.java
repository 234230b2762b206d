package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ByClass;
import dev.repscope.text.Units;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.PropertyState;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import dev.repscope.world.Traits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Signs that the capture was written wrongly, so that a clean report of it proves nothing. */
final class SuspectCapture implements ProblemCheck {
    /** A few moves are teleports or respawns, which a game may send in other ways. */
    private static final int MANY_MOVES = 10;

    /** A client without a view may be loading the map, but not for this long. */
    private static final double LOADING_SECONDS = 60;

    /** Milliseconds make a tick 1,000 times too long. No server that is merely slow comes near this. */
    private static final double STRETCHED_TICKS = 150;

    /** What the actors of one class did that is not in any bunch, against what is. */
    private static final class Moves {
        @Nullable
        Actor first;

        long unsent;
        long changes;
    }

    private record Stay(Client client, double seconds) {}

    private final ByClass<Moves> moves = new ByClass<>(type -> new Moves());
    private final Map<Client, Double> connectSeconds = new LinkedHashMap<>();
    private final List<Stay> viewless = new ArrayList<>();
    private boolean anyView;
    private double previousTickSeconds;
    private long stretchedTicks;
    private final Scene scene;

    SuspectCapture(Scene scene) {
        this.scene = scene;
    }

    @Override
    public void movedWithoutProperty(Actor actor) {
        Traits traits = actor.traits();
        if (traits.isReplicated()
                && !traits.playerController()
                && !traits.hidden()
                && !traits.temporary()
                && actor.parent() == null
                && !actor.isTornOff()) {
            Moves ofClass = moves.of(actor.type());
            ofClass.first = ofClass.unsent++ == 0 ? actor : ofClass.first;
        }
    }

    @Override
    public void changed(Actor actor, PropertyState property) {
        moves.of(actor.type()).changes++;
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        connectSeconds.put(connection.client(), scene.seconds());
        return new ConnectionObserver() {
            @Override
            public void disconnected() {
                left(connection.client());
            }
        };
    }

    @Override
    public void tickEnded() {
        stretchedTicks += scene.seconds() - previousTickSeconds > STRETCHED_TICKS * scene.tickSeconds() ? 1 : 0;
        previousTickSeconds = scene.seconds();
    }

    @Override
    public void ending() {
        List.copyOf(connectSeconds.keySet()).forEach(this::left);
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        if (scene.isReplay()) {
            return;
        }
        timesInMilliseconds(analysis).ifPresent(found::add);
        noView(analysis).ifPresent(found::add);
        boolean anyMovement =
                analysis.classes().stream().anyMatch(stats -> stats.type().movement() != null);
        for (Moves ofClass : moves.all()) {
            Actor first = ofClass.first;
            // As many changes as that may be a position in a property of the game's own.
            if (first != null
                    && first.type().movement() == null
                    && ofClass.unsent >= MANY_MOVES
                    && 2 * ofClass.changes < ofClass.unsent) {
                found.add(noMovement(first, ofClass.unsent, anyMovement));
            }
        }
    }

    private void left(Client client) {
        double seconds = scene.seconds() - Objects.requireNonNull(connectSeconds.remove(client));
        anyView |= client.hasView();
        if (!client.hasView()) {
            viewless.add(new Stay(client, seconds));
        }
    }

    private Optional<Draft> timesInMilliseconds(Analysis analysis) {
        long gaps = analysis.match().ticks() - 1;
        if (stretchedTicks < 2 || 2 * stretchedTicks <= gaps) {
            return Optional.empty();
        }
        return Optional.of(draft(
                        Severity.WARNING,
                        null,
                        "Ticks are " + Units.seconds(analysis.match().seconds() / gaps)
                                + " apart, so the times look like milliseconds")
                .evidence("At " + Units.number(analysis.settings().tickRateHz()) + " Hz they should be "
                        + Units.seconds(scene.tickSeconds())
                        + " apart. Every rate in this report is too low by as much.")
                .advice("Write a tick's t in seconds, or number the ticks with n.")
                .run("settings", List.of()));
    }

    private Optional<Draft> noView(Analysis analysis) {
        double longSeconds =
                anyView ? Math.min(LOADING_SECONDS, analysis.match().seconds() / 2) : 0;
        List<Client> clients = viewless.stream()
                .filter(stay -> stay.seconds() >= longSeconds)
                .map(Stay::client)
                .toList();
        if (clients.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(draft(
                        Severity.WARNING,
                        null,
                        Units.count(clients.size(), "connection") + " never had a view, and so got no actor")
                .evidence(
                        "No view event names " + Phrases.some(clients) + ". A connection is ready from its first view.")
                .advice(
                        "Write a view for each connection once its player has a controller. If the capture is right, that player never finished joining.")
                .run("settings", List.of()));
    }

    /** Where other classes do declare it, one that is no pawn may well move by itself on each client. */
    private static Draft noMovement(Actor first, long count, boolean anyMovement) {
        ActorType type = first.type();
        return draft(
                        first.traits().pawn() || !anyMovement ? Severity.WARNING : Severity.NOTE,
                        type,
                        type + " moved " + Units.times(count)
                                + " at no cost, because it declares no ReplicatedMovement")
                .harm((double) count)
                .evidence("A move of an actor such as " + first
                        + " is sent only as a change of that property, so the bytes here leave out its movement.")
                .advice(
                        "Declare ReplicatedMovement among the class's properties. If it does not replicate movement, clients see it only where it spawned, unless they move it themselves.")
                .why(first, null);
    }

    private static Draft draft(Severity severity, @Nullable ActorType type, String title) {
        return new Draft(Problem.SUSPECT_CAPTURE, severity, type, title);
    }
}
