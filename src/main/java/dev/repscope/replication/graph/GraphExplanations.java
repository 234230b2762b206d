package dev.repscope.replication.graph;

import dev.repscope.replication.channel.ActorChannel;
import dev.repscope.replication.link.ByConnection;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.system.ActorStatus;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.RelevancyRule;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import dev.repscope.world.Viewer;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Puts an observer's questions to the graph's rules. */
record GraphExplanations(Graph graph, Routing routing, ByConnection<GraphConnection> connections)
        implements Explanations {
    /** The engine keeps ActorChannelFrameTimeout in a byte. */
    private static final int MAX_TIMEOUT_FRAMES = 255;

    @Override
    public Route routeOf(ActorType type) {
        return new Placement(graph, routing).routeOf(type);
    }

    @Override
    public List<String> placementOf(Actor actor, Connection connection) {
        return new Placement(graph, routing).of(actor, connection);
    }

    @Override
    public double graceSeconds(ActorType type) {
        ClassReplicationInfo info = routing.infoOf(type);
        return info.timeoutFrames() == 0 ? Double.POSITIVE_INFINITY : secondsOf(info.graceFrames());
    }

    @Override
    public Optional<String> graceToBridge(ActorType type, double absenceSeconds) {
        long frames = (long) Math.ceil(absenceSeconds / graph.time().frameSeconds());
        return frames > MAX_TIMEOUT_FRAMES
                ? Optional.empty()
                : Optional.of(type.name() + ":ActorChannelFrameTimeout=" + frames);
    }

    @Override
    public Status statusOf(Actor actor) {
        return ActorStatus.of(
                actor, dormantConnections(actor), connections.links().openCount());
    }

    @Override
    public boolean canSleep(Actor actor) {
        return graph.infos().isDormancyEnabled();
    }

    @Override
    public int dormantConnections(Actor actor) {
        return graph.directory().dormantConnections(actor);
    }

    /** Each connection has a schedule of its own. This is that of the one that evaluated the actor last. */
    @Override
    public double nextUpdateSeconds(Actor actor) {
        if (actor.isDestroyed()) {
            return Double.POSITIVE_INFINITY;
        }
        int slot = actor.slot();
        int last = graph.infos().evaluatedFrame(slot);
        int now = graph.time().frame();
        boolean dueNow = last == 0 || graph.infos().isForcedSince(slot, last);
        int due = Math.max(now + 1, dueNow ? 0 : last + graph.infos().of(slot).periodFrames());
        int turn = graph.infos().of(slot).node() == Node.PLAYER_STATE_LIMITER
                ? graph.nodes().limiter().groupOf(actor)
                : graph.nodes().grid().bucketOf(slot);
        return graph.time()
                .secondsOf(due + Math.floorMod(turn - due, graph.nodes().strideOf(slot)));
    }

    @Override
    public Pace paceOf(Actor actor, Connection connection) {
        return new PairSchedule(graph, connections.of(connection), connection).paceOf(actor);
    }

    /** Y13: the period, rounded up to the frames in which it is offered. A dependent waits for its owner too (Y16). */
    @Override
    public double meanPeriodSeconds(Channel channel) {
        return secondsOf(intervalFrames(channel.actor(), channel.connection()));
    }

    /** A frame more, since frames are seldom of exactly their nominal length. */
    @Override
    public double longestPeriodSeconds(Channel channel) {
        return meanPeriodSeconds(channel) + secondsOf(1);
    }

    @Override
    public double cullDistanceCm(Actor actor) {
        double cullCm = graph.infos().of(actor).cullCm();
        return cullCm > 0 ? cullCm : Double.POSITIVE_INFINITY;
    }

    @Override
    public boolean isRelevant(Actor actor, Connection connection) {
        return reachOf(connection.client()).isRelevant(actor);
    }

    @Override
    public List<RelevancyRule.Step> relevancySteps(Actor actor, Viewer viewer) {
        return reachOf(viewer.client()).steps(actor, viewer);
    }

    @Override
    public @Nullable RelevancyRule ruleWithoutTie(Actor actor) {
        return Reach.ruleOfNode(actor, graph.infos().of(actor).node());
    }

    @Override
    public boolean isNetOwner(Actor actor, Connection connection) {
        return actor.owningClient() == connection.client();
    }

    @Override
    public double timeoutSeconds(Channel channel) {
        GraphConnection connection = connections.of(channel.connection());
        int close = connection.frames().close(((ActorChannel) channel).row());
        return close == ClassReplicationInfo.NEVER
                ? Double.POSITIVE_INFINITY
                : graph.time().secondsOf(close);
    }

    private Reach reachOf(Client client) {
        NetConnection link = connections.links().find(client);
        return link != null ? connections.of(link).reach() : new Reach(graph, client, slot -> false);
    }

    private int intervalFrames(Actor actor, Connection connection) {
        if (graph.nodes().connectionNodes().isOwnPlayerState(actor, connection.client())) {
            return ConnectionNodes.OWN_STATE_STRIDE;
        }
        ClassReplicationInfo info = graph.infos().of(actor.slot());
        Actor owner = actor.owner();
        int stride = graph.nodes().strideOf(actor.slot());
        if (ConnectionNodes.isViewed(actor, connection.primaryViewer())) {
            stride = 1;
        } else if (info.node() == Node.DEPENDENT && owner != null) {
            stride = intervalFrames(owner, connection);
        }
        return (info.periodFrames() + stride - 1) / stride * stride;
    }

    private double secondsOf(int frames) {
        return frames * graph.time().frameSeconds();
    }
}
