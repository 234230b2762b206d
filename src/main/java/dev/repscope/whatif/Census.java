package dev.repscope.whatif;

import dev.repscope.analysis.ByClass;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.ServerView;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Viewer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Notes how the game uses each class. */
final class Census implements MatchObserver {
    private final ByClass<ClassUse> uses = new ByClass<>(type -> new ClassUse());
    private final List<Connection> connections = new ArrayList<>();
    /** Whose they are can change with any actor up their owner chain. */
    private final Set<Actor> ownedPawns = new HashSet<>();

    private ServerView server;

    @SuppressWarnings("NullAway.Init") // The server calls started before anything else.
    Census() {}

    @Override
    public void started(ServerView started) {
        server = started;
    }

    ClassUse of(ActorType type) {
        return uses.of(type);
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        connections.removeIf(earlier -> !earlier.isOpen());
        connections.add(connection);
        double tickSeconds = 1 / server.settings().tickRateHz();
        return new ConnectionObserver() {
            @Override
            public void opened(Channel channel, boolean forced) {
                // A change in the tick of the turn does not wait, so the longest wait is a tick short of the period.
                of(channel.type()).offerScheduledWait(server.explanations().meanPeriodSeconds(channel) - tickSeconds);
            }
        };
    }

    /** A capture need not say who owns a pawn, so what a camera follows counts as a player's too. */
    @Override
    public void replicating() {
        ownedPawns.forEach(this::see);
        for (Connection connection : connections) {
            for (Viewer viewer : connection.client().viewers()) {
                markIfPawn(viewer.viewTarget());
                markIfPawn(viewer.controller());
            }
        }
    }

    @Override
    public void spawned(Actor actor) {
        of(actor.type()).addActor(actor);
        reconfigured(actor);
    }

    @Override
    public void reconfigured(Actor actor) {
        see(actor);
        if (actor.traits().pawn() && actor.owner() != null) {
            ownedPawns.add(actor);
        }
    }

    @Override
    public void destroying(Actor actor) {
        ownedPawns.remove(actor);
    }

    @Override
    public void flushed(Actor actor) {
        see(actor);
    }

    private void see(Actor actor) {
        of(actor.type()).see(actor, server.explanations());
    }

    private void markIfPawn(@Nullable Actor actor) {
        if (actor != null && actor.traits().pawn()) {
            of(actor.type()).markAsPlayersPawn();
        }
    }
}
