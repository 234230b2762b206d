package dev.repscope.replication.graph;

import static dev.repscope.replication.graph.ClassReplicationInfo.NEVER;

import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Explanations.Pace;
import dev.repscope.world.Actor;
import java.util.function.IntSupplier;

/** When one connection's nodes offer an actor that is due (Y10, Y13, Y15, Y16, Y20, Y23). */
record PairSchedule(Graph graph, GraphConnection state, Connection connection) {
    private static final String OWN_NODE = "its player's own node";
    private static final String OWNER = "its owner's turn";

    /** It is offered in the frames that equal {@code offset} modulo {@code stride}, or in none if that is NEVER. {@code by} names what offers it. */
    record Offers(int periodFrames, int stride, IntSupplier offset, String by) {
        /** Y13: its period, rounded up to the frames in which it is offered. */
        int intervalFrames() {
            return periodFrames + Math.floorMod(-periodFrames, stride);
        }
    }

    Pace paceOf(Actor actor) {
        Offers offers = offersOf(actor);
        int frame = nextFrame(actor, offers);
        double seconds =
                frame == NEVER ? Double.POSITIVE_INFINITY : graph.time().secondsOf(frame);
        return new Pace(seconds, offers.periodFrames, offers.stride);
    }

    Offers offersOf(Actor actor) {
        int slot = actor.slot();
        ClassReplicationInfo info = graph.infos().of(slot);
        Nodes nodes = graph.nodes();
        if (connection.client().views(actor)) {
            return new Offers(info.periodFrames(), 1, () -> 0, OWN_NODE);
        }
        if (nodes.connectionNodes().lists(actor, connection.client())) {
            return nodes.connectionNodes().isOwnPlayerState(actor, connection.client())
                    ? new Offers(1, ConnectionNodes.OWN_STATE_STRIDE, () -> 0, OWN_NODE)
                    : new Offers(info.periodFrames(), 1, () -> 0, OWN_NODE);
        }
        int stride = Math.max(1, nodes.strideOf(slot));
        if (info.node() == Node.PLAYER_STATE_LIMITER) {
            return new Offers(
                    info.periodFrames(), stride, () -> nodes.limiter().groupOf(actor), "the player-state limiter");
        }
        if (info.node() != Node.DEPENDENT) {
            return new Offers(info.periodFrames(), stride, () -> nodes.grid().bucketOf(slot), "its frequency bucket");
        }
        Actor owner = actor.owner();
        if (owner == null || !isAwake(owner)) {
            return new Offers(info.periodFrames(), 1, () -> NEVER, OWNER);
        }
        Offers ofOwner = offersOf(owner);
        return new Offers(info.periodFrames(), ofOwner.intervalFrames(), () -> nextFrame(owner, ofOwner), OWNER);
    }

    private int nextFrame(Actor actor, Offers offers) {
        int last = state.frames().last(state.channels().rowOf(actor.slot()));
        int next = graph.time().frame() + 1;
        int due =
                graph.infos().isDue(actor.slot(), offers.periodFrames, last, next) ? next : last + offers.periodFrames;
        int offset = offers.offset.getAsInt();
        return offset == NEVER ? NEVER : due + Math.floorMod(offset - due, offers.stride);
    }

    private boolean isAwake(Actor actor) {
        Channel channel = connection.channelOf(actor);
        return graph.nodes().holds(actor)
                && (channel == null || channel.dormancyStage() != Channel.DormancyStage.DORMANT);
    }
}
