package dev.repscope.replication.system;

import dev.repscope.replication.link.ConnectionChannels;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.SystemProfile;
import dev.repscope.world.Actor;
import java.util.Collection;
import java.util.List;

/**
 * Decides what each connection is sent, and when. The server calls it once for an event or a tick, never once for a pair
 * of actor and connection. Moves and changed values are not announced: a system reads them from the actor table.
 */
public interface ReplicationSystem {
    void added(Actor actor);

    /** Something that the rules read has changed: a field, an override, a tear-off or whose controller it is. */
    void reconfigured(Actor actor);

    /** SetNetDormancy with a new state, which also reconfigures it. */
    void dormancyChanged(Actor actor);

    void forceNetUpdate(Actor actor);

    void flushNetDormancy(Actor actor);

    /** The actor table still holds its properties. */
    void destroyed(Actor actor);

    /** Returns the system's record of what the connection has. */
    ConnectionChannels connected(NetConnection connection);

    /** The client has loaded or unloaded the level of these actors, which come by ascending id. */
    void levelChanged(NetConnection connection, Collection<Actor> actors, boolean loaded);

    /** Delivers an RPC, queues it or says why it is missed. */
    void call(Call call);

    /** The replication phase of a tick (T3). */
    void replicate(List<NetConnection> ready);

    /** The last phase of a tick, which sends an open connection's packets. Like turns, these run in parallel. */
    void endTick(NetConnection connection);

    /** Every connection has ended its tick. */
    void tickEnded();

    SystemProfile profile();

    Explanations explanations();
}
