package dev.repscope.replication.graph;

import dev.repscope.event.EngineClass;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.link.NetConnections;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each connection's own node offers besides its viewers' controllers and view targets (Y19, Y20). */
final class ConnectionNodes {
    static final int OWN_STATE_STRIDE = 2;

    private final ActorTable actors;
    private final GlobalActorInfo infos;
    private final NetConnections links;
    private final boolean lyra;
    private final SlotList candidates;
    private final List<IntArrayList> offersByConnectionSlot = new ArrayList<>();
    private @Nullable Client[] firstOwners = {};

    ConnectionNodes(ActorTable actors, GlobalActorInfo infos, NetConnections links, Routing routing) {
        this.actors = actors;
        this.candidates = new SlotList(actors);
        this.infos = infos;
        this.links = links;
        this.lyra = routing.isLyra();
    }

    void spawned(int slot) {
        firstOwners = ObjectArrays.grow(firstOwners, slot + 1);
        firstOwners[slot] = null;
    }

    /** Any actor may be given; those that no connection could list are left out. */
    void set(Actor actor, boolean member) {
        Node node = infos.of(actor.slot()).node();
        if (node == Node.OWNER || node == Node.FIRST_OWNER || isLyraPawn(actor) || isLyraPlayerState(actor)) {
            candidates.set(actor.slot(), member);
        }
    }

    void prepare() {
        while (offersByConnectionSlot.size() < links.slots()) {
            offersByConnectionSlot.add(new IntArrayList());
        }
        offersByConnectionSlot.forEach(IntArrayList::clear);
        candidates.settle();
        for (int i = 0; i < candidates.size(); i++) {
            int slot = candidates.slotAt(i);
            Actor actor = actors.actor(slot);
            if (firstOwners[slot] == null) {
                firstOwners[slot] = actor.owningClient();
            }
            offerIfListed(actor, actor.owningClient());
            if (firstOwners[slot] != actor.owningClient()) {
                offerIfListed(actor, firstOwners[slot]);
            }
        }
    }

    IntList offeredTo(NetConnection connection) {
        return offersByConnectionSlot.get(connection.slot());
    }

    boolean lists(Actor actor, Client client) {
        Node node = infos.of(actor).node();
        Client owner = actor.owningClient();
        Client first = actor.isDestroyed() ? null : firstOwners[actor.slot()];
        if (node == Node.FIRST_OWNER && client == (first != null ? first : owner)) {
            return true;
        }
        return client == owner
                && (node == Node.OWNER
                        || isLyraPlayerState(actor)
                        || (isLyraPawn(actor) && isPossessed(actor, client)));
    }

    /** Y20: it is offered in one of {@link #OWN_STATE_STRIDE} frames, with a period of 1. */
    boolean isOwnPlayerState(Actor actor, Client client) {
        return isLyraPlayerState(actor) && actor.owningClient() == client;
    }

    private boolean isLyraPlayerState(Actor actor) {
        return lyra && actor.type().engineClass() == EngineClass.PLAYER_STATE;
    }

    private boolean isLyraPawn(Actor actor) {
        return lyra && actor.traits().pawn();
    }

    private static boolean isPossessed(Actor pawn, Client client) {
        Actor owner = pawn.owner();
        return owner != null && client.viewers().stream().anyMatch(viewer -> viewer.controller() == owner);
    }

    private void offerIfListed(Actor actor, @Nullable Client client) {
        NetConnection connection = client == null ? null : links.find(client);
        if (connection != null && lists(actor, connection.client())) {
            offeredTo(connection).add(actor.slot());
        }
    }
}
