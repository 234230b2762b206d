package dev.repscope.traffic;

import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells several observers, in order. An event that comes by the million goes only to those that listen for it. */
final class MatchObservers implements MatchObserver {
    private final Predicate<Connection> heard;
    private final MatchObserver[] all;
    private final MatchObserver[] changed;
    private final MatchObserver[] movedWithoutProperty;
    private final MatchObserver[] called;
    private final MatchObserver[] consideredAtADistance;

    MatchObservers(List<MatchObserver> observers, Predicate<Connection> heard) {
        this.heard = heard;
        all = observers.toArray(MatchObserver[]::new);
        changed = Overrides.of(MatchObserver.class, "changed", observers).toArray(MatchObserver[]::new);
        movedWithoutProperty = Overrides.of(MatchObserver.class, "movedWithoutProperty", observers)
                .toArray(MatchObserver[]::new);
        consideredAtADistance = Overrides.of(MatchObserver.class, "consideredAtADistance", observers)
                .toArray(MatchObserver[]::new);
        called = Overrides.of(MatchObserver.class, "called", observers).toArray(MatchObserver[]::new);
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        if (!heard.test(connection)) {
            return ConnectionObserver.NONE;
        }
        List<ConnectionObserver> listeners = new ArrayList<>();
        for (MatchObserver each : all) {
            listeners.add(each.connected(connection));
        }
        listeners.removeIf(listener -> listener == ConnectionObserver.NONE);
        return new ConnectionObservers(listeners);
    }

    @Override
    public boolean traces(Actor actor) {
        for (MatchObserver each : all) {
            if (each.traces(actor)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void started(ServerView server) {
        for (MatchObserver each : all) {
            each.started(server);
        }
    }

    @Override
    public void spawned(Actor actor) {
        for (MatchObserver each : all) {
            each.spawned(actor);
        }
    }

    @Override
    public void reconfigured(Actor actor) {
        for (MatchObserver each : all) {
            each.reconfigured(actor);
        }
    }

    @Override
    public void destroying(Actor actor) {
        for (MatchObserver each : all) {
            each.destroying(actor);
        }
    }

    @Override
    public void changed(Actor actor, PropertyState property) {
        for (MatchObserver each : changed) {
            each.changed(actor, property);
        }
    }

    @Override
    public void undone(Actor actor, PropertyState property, double heldSeconds) {
        for (MatchObserver each : all) {
            each.undone(actor, property, heldSeconds);
        }
    }

    @Override
    public void movedWithoutProperty(Actor actor) {
        for (MatchObserver each : movedWithoutProperty) {
            each.movedWithoutProperty(actor);
        }
    }

    @Override
    public void flushed(Actor actor) {
        for (MatchObserver each : all) {
            each.flushed(actor);
        }
    }

    @Override
    public void considered(ConsideredActors actors) {
        for (MatchObserver each : all) {
            each.considered(actors);
        }
    }

    @Override
    public void consideredAtADistance(ActorType type, int actors) {
        for (MatchObserver each : consideredAtADistance) {
            each.consideredAtADistance(type, actors);
        }
    }

    @Override
    public void visited(Visit visit, ClassCounts actors, int times) {
        for (MatchObserver each : all) {
            each.visited(visit, actors, times);
        }
    }

    @Override
    public void called(Call call) {
        for (MatchObserver each : called) {
            each.called(call);
        }
    }

    @Override
    public void missedWithoutConnection(Call call, Miss reason) {
        for (MatchObserver each : all) {
            each.missedWithoutConnection(call, reason);
        }
    }

    @Override
    public void hazard(Hazard hazard, Actor actor) {
        for (MatchObserver each : all) {
            each.hazard(hazard, actor);
        }
    }

    @Override
    public void marked(String label) {
        for (MatchObserver each : all) {
            each.marked(label);
        }
    }

    @Override
    public void replicating() {
        for (MatchObserver each : all) {
            each.replicating();
        }
    }

    @Override
    public void serving(int readyConnections) {
        for (MatchObserver each : all) {
            each.serving(readyConnections);
        }
    }

    @Override
    public void measuredReplication(double milliseconds) {
        for (MatchObserver each : all) {
            each.measuredReplication(milliseconds);
        }
    }

    @Override
    public void tickEnded() {
        for (MatchObserver each : all) {
            each.tickEnded();
        }
    }

    @Override
    public boolean awaitsReplication() {
        return Stream.of(all).anyMatch(MatchObserver::awaitsReplication);
    }

    @Override
    public void ending() {
        for (MatchObserver each : all) {
            each.ending();
        }
    }

    @Override
    public void ended(boolean complete, @Nullable String reason) {
        for (MatchObserver each : all) {
            each.ended(complete, reason);
        }
    }
}
