package dev.repscope.traffic;

import dev.repscope.world.Actor;
import org.jspecify.annotations.Nullable;

/** Tells two observers, in order. */
record MatchObserverPair(MatchObserver first, MatchObserver second) implements MatchObserver {
    @Override
    public ConnectionObserver connected(Connection connection) {
        ConnectionObserver one = first.connected(connection);
        ConnectionObserver other = second.connected(connection);
        return other == ConnectionObserver.NONE ? one : new ConnectionObserverPair(one, other);
    }

    @Override
    public boolean traces(Actor actor) {
        return first.traces(actor) || second.traces(actor);
    }

    @Override
    public void started(ServerView server) {
        first.started(server);
        second.started(server);
    }

    @Override
    public void spawned(Actor actor) {
        first.spawned(actor);
        second.spawned(actor);
    }

    @Override
    public void reconfigured(Actor actor) {
        first.reconfigured(actor);
        second.reconfigured(actor);
    }

    @Override
    public void destroying(Actor actor) {
        first.destroying(actor);
        second.destroying(actor);
    }

    @Override
    public void changed(Actor actor, PropertyState property) {
        first.changed(actor, property);
        second.changed(actor, property);
    }

    @Override
    public void undone(Actor actor, PropertyState property, double heldSeconds) {
        first.undone(actor, property, heldSeconds);
        second.undone(actor, property, heldSeconds);
    }

    @Override
    public void movedWithoutProperty(Actor actor) {
        first.movedWithoutProperty(actor);
        second.movedWithoutProperty(actor);
    }

    @Override
    public void flushed(Actor actor) {
        first.flushed(actor);
        second.flushed(actor);
    }

    @Override
    public void considered(ConsideredActors actors) {
        first.considered(actors);
        second.considered(actors);
    }

    @Override
    public void called(Call call) {
        first.called(call);
        second.called(call);
    }

    @Override
    public void missedWithoutConnection(Call call, Miss reason) {
        first.missedWithoutConnection(call, reason);
        second.missedWithoutConnection(call, reason);
    }

    @Override
    public void hazard(Hazard hazard, Actor actor) {
        first.hazard(hazard, actor);
        second.hazard(hazard, actor);
    }

    @Override
    public void marked(String label) {
        first.marked(label);
        second.marked(label);
    }

    @Override
    public void replicating() {
        first.replicating();
        second.replicating();
    }

    @Override
    public void tickEnded() {
        first.tickEnded();
        second.tickEnded();
    }

    @Override
    public void ending() {
        first.ending();
        second.ending();
    }

    @Override
    public void ended(boolean complete, @Nullable String reason) {
        first.ended(complete, reason);
        second.ended(complete, reason);
    }
}
