package dev.repscope.traffic;

import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Hears what happens to the match as a whole. Always called on the thread that feeds the server, between turns. */
public interface MatchObserver {
    /** The first call. The server can be asked about its state during any later one. */
    default void started(ServerView server) {}

    /** Returns the observer for what happens on this connection alone. */
    ConnectionObserver connected(Connection connection);

    /** Whether {@link ConnectionObserver#decided} and {@link ConnectionObserver#ranked} are wanted for this actor. */
    default boolean traces(Actor actor) {
        return false;
    }

    default void spawned(Actor actor) {}

    /** A {@code set} event has changed its fields. */
    default void reconfigured(Actor actor) {}

    /** Called before its channels close. */
    default void destroying(Actor actor) {}

    /** A property took a value. Moves are too many to tell, but for those of a placed or dormant actor (X9, D11). */
    default void changed(Actor actor, PropertyState property) {}

    /** A property is about to go back to its old value before any comparison saw the one between (L4). */
    default void undone(Actor actor, PropertyState property, double heldSeconds) {}

    /** An actor moved, and its class has no ReplicatedMovement to say so. */
    default void movedWithoutProperty(Actor actor) {}

    /** Dormancy was flushed, or the dormancy state changed (D8). */
    default void flushed(Actor actor) {}

    /** These actors entered the consider list, and their PreReplication ran (C5). */
    default void considered(ConsideredActors actors) {}

    /** Only for a sample: about so many more of a class were considered, far from all its cameras. */
    default void consideredAtADistance(ActorType type, int actors) {}

    /** In this tick the engine takes this step {@code times} for each of these actors. Valid until this returns. */
    default void visited(Visit visit, ClassCounts actors, int times) {}

    /** Comes before the call's deliveries and misses. */
    default void called(Call call) {}

    /** A Client call that belongs to no connection. */
    default void missedWithoutConnection(Call call, Miss reason) {}

    /** Told once for each actor that it concerns, or for each (call, connection) or (actor, connection) that it befalls. */
    default void hazard(Hazard hazard, Actor actor) {}

    default void marked(String label) {}

    /** The gameplay phase is over and replication is about to run. */
    default void replicating() {}

    /** Replication begins for this many ready connections (V1), whether or not this observer hears of them. */
    default void serving(int readyConnections) {}

    /** The time that the real server spent replicating since the last such reading, this tick included. */
    default void measuredReplication(double milliseconds) {}

    /** All four phases have run; the clock still shows this tick. */
    default void tickEnded() {}

    /**
     * Asked well past a window's end: whether something that began in it has yet to be settled by what is sent. Once no
     * observer says so, the server closes every connection and replicates no more.
     */
    default boolean awaitsReplication() {
        return false;
    }

    /** The last tick is over, and the connections are about to be closed. */
    default void ending() {}

    /** The last call. {@code reason} says why an incomplete match stops where it does. */
    default void ended(boolean complete, @Nullable String reason) {}

    /** An observer that tells each of these, in order. */
    static MatchObserver all(List<MatchObserver> observers) {
        return all(observers, connection -> true);
    }

    /** As {@link #all(List)}, but they hear of the {@code heard} connections alone. */
    static MatchObserver all(List<MatchObserver> observers, Predicate<Connection> heard) {
        return new MatchObservers(observers, heard);
    }
}
