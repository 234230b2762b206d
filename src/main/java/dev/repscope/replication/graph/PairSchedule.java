package dev.repscope.replication.graph;

import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Explanations.Pace;
import dev.repscope.world.Actor;

/** When one connection's nodes next offer an actor that is due (Y10, Y13, Y15, Y16, Y20, Y23). */
record PairSchedule(Graph graph, GraphConnection state, Connection connection) {
    /** {@code frame} is the next, or {@link ClassReplicationInfo#NEVER}. */
    private record Turn(int frame, int period, int stride) {}

    Pace paceOf(Actor actor) {
        Turn turn = turnOf(actor);
        double seconds = turn.frame == ClassReplicationInfo.NEVER
                ? Double.POSITIVE_INFINITY
                : graph.time().secondsOf(turn.frame);
        return new Pace(seconds, turn.period, turn.stride);
    }

    private Turn turnOf(Actor actor) {
        int slot = actor.slot();
        ClassReplicationInfo info = graph.infos().of(slot);
        Nodes nodes = graph.nodes();
        if (connection.client().viewers().stream().anyMatch(viewer -> ConnectionNodes.isViewed(actor, viewer))) {
            return turnOf(slot, info.periodFrames(), 1, 0);
        }
        if (nodes.connectionNodes().lists(actor, connection.client())) {
            return nodes.connectionNodes().isOwnPlayerState(actor, connection.client())
                    ? turnOf(slot, 1, ConnectionNodes.OWN_STATE_STRIDE, 0)
                    : turnOf(slot, info.periodFrames(), 1, 0);
        }
        if (info.node() != Node.DEPENDENT) {
            int offset = info.node() == Node.PLAYER_STATE_LIMITER
                    ? nodes.limiter().groupOf(actor)
                    : nodes.grid().bucketOf(slot);
            return turnOf(slot, info.periodFrames(), nodes.strideOf(slot), offset);
        }
        Actor owner = actor.owner();
        Turn parent = owner != null && isAwake(owner) ? turnOf(owner) : null;
        return parent == null || parent.frame == ClassReplicationInfo.NEVER
                ? new Turn(ClassReplicationInfo.NEVER, info.periodFrames(), 1)
                : turnOf(
                        slot,
                        info.periodFrames(),
                        parent.period + Math.floorMod(-parent.period, parent.stride),
                        parent.frame);
    }

    /** For an actor that is offered in the frames that equal {@code offset}, modulo {@code stride}. */
    private Turn turnOf(int slot, int period, int stride, int offset) {
        int last = state.frames().last(state.channels().rowOf(slot));
        int next = graph.time().frame() + 1;
        int due = graph.infos().isDue(slot, period, last, next) ? next : last + period;
        int every = Math.max(1, stride);
        return new Turn(due + Math.floorMod(offset - due, every), period, every);
    }

    private boolean isAwake(Actor actor) {
        Channel channel = connection.channelOf(actor);
        return graph.nodes().holds(actor)
                && (channel == null || channel.dormancyStage() != Channel.DormancyStage.DORMANT);
    }
}
