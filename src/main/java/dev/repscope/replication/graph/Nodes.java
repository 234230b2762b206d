package dev.repscope.replication.graph;

import dev.repscope.replication.channel.ChannelDirectory;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.link.NetConnections;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.replication.system.ActorStatus;
import dev.repscope.settings.GraphSettings;
import dev.repscope.world.Actor;
import java.util.BitSet;
import java.util.List;

/** The graph itself: all its nodes, and which actors they hold (Y8). */
final class Nodes {
    private final GlobalActorInfo infos;
    private final NetConnections links;
    private final ChannelDirectory directory;
    private final BitSet held = new BitSet();
    private int connectionRoom;

    private final SlotList alwaysRelevant;
    private final PlayerStateLimiter limiter = new PlayerStateLimiter();
    private final Grid grid;
    private final ConnectionNodes connectionNodes;
    private final Dependents dependents;

    Nodes(
            ActorTable actors,
            GlobalActorInfo infos,
            NetConnections links,
            ChannelDirectory directory,
            Routing routing,
            GraphSettings settings) {
        this.infos = infos;
        this.links = links;
        this.directory = directory;
        this.alwaysRelevant = new SlotList(actors);
        this.grid = new Grid(actors, infos, settings);
        this.connectionNodes = new ConnectionNodes(actors, infos, links, routing);
        this.dependents = new Dependents(actors);
    }

    SlotList alwaysRelevant() {
        return alwaysRelevant;
    }

    PlayerStateLimiter limiter() {
        return limiter;
    }

    Grid grid() {
        return grid;
    }

    ConnectionNodes connectionNodes() {
        return connectionNodes;
    }

    Dependents dependents() {
        return dependents;
    }

    boolean holds(Actor actor) {
        return !actor.isDestroyed() && held.get(actor.slot());
    }

    /** Must follow an actor's spawn, its end, and every change to it but a move. */
    void review(Actor actor) {
        int slot = actor.slot();
        boolean belongs = ActorStatus.isRouted(actor);
        if (belongs != held.get(slot)) {
            held.set(slot, belongs);
            route(actor, belongs);
        }
        grid.review(slot);
        if (infos.of(slot).node() == Node.DEPENDENT || dependents.firstOf(slot) != Dependents.NONE) {
            dependents.relink();
        }
    }

    /** Readies every node for a frame's turns, which only read them. */
    void prepare(List<NetConnection> ready) {
        if (connectionRoom < links.slots()) {
            // With some to spare, since this copies a row for every actor.
            connectionRoom = links.slots() + links.slots() / 8;
            held.stream().forEach(slot -> directory.makeRoom(slot, connectionRoom));
        }
        alwaysRelevant.settle();
        limiter.prepare();
        grid.prepare(ready);
        connectionNodes.prepare();
        dependents.prepare();
    }

    /** A call may open a channel between frames, and for an actor that no node holds. */
    void makeRoomForChannels(Actor actor) {
        directory.makeRoom(actor.slot(), Math.max(connectionRoom, links.slots()));
    }

    /** In one of how many frames its node offers the actor (Y13, Y15). */
    int strideOf(int slot) {
        if (infos.of(slot).node() == Node.PLAYER_STATE_LIMITER) {
            return limiter.groups();
        }
        return grid.bucketOf(slot) >= 0 ? grid.buckets() : 1;
    }

    private void route(Actor actor, boolean member) {
        int slot = actor.slot();
        if (member) {
            directory.makeRoom(slot, connectionRoom);
        }
        connectionNodes.set(actor, member);
        switch (infos.of(slot).node()) {
            case ALWAYS_RELEVANT -> alwaysRelevant.set(slot, member);
            case PLAYER_STATE_LIMITER -> limiter.set(actor, member);
            case DEPENDENT -> dependents.set(slot, member);
            case GRID_STATIC, GRID_DYNAMIC, GRID_DORMANCY -> {
                if (member) {
                    grid.add(slot);
                } else {
                    grid.remove(slot);
                }
            }
            case OWNER, FIRST_OWNER -> {}
        }
    }
}
