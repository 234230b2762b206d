package dev.repscope.whatif;

import dev.repscope.analysis.ByClass;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Viewer;
import java.util.ArrayList;
import java.util.List;

/** Notes how the game uses each class. */
final class Census implements MatchObserver {
    private final ByClass<ClassUse> uses = new ByClass<>(type -> new ClassUse());
    private final List<Connection> connections = new ArrayList<>();

    ClassUse of(ActorType type) {
        return uses.of(type);
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        connections.removeIf(earlier -> !earlier.isOpen());
        connections.add(connection);
        return ConnectionObserver.NONE;
    }

    /** A capture need not say who owns a pawn, so what a camera follows counts as a player's too. */
    @Override
    public void replicating() {
        for (Connection connection : connections) {
            for (Viewer viewer : connection.client().viewers()) {
                Actor target = viewer.viewTarget();
                if (target != null && target.type().engineClass().isPawn()) {
                    of(target.type()).markAsPlayersPawn();
                }
            }
        }
    }

    @Override
    public void spawned(Actor actor) {
        of(actor.type()).addActor(actor);
    }

    @Override
    public void reconfigured(Actor actor) {
        of(actor.type()).see(actor);
    }

    @Override
    public void flushed(Actor actor) {
        of(actor.type()).see(actor);
    }
}
