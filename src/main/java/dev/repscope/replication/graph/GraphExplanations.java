package dev.repscope.replication.graph;

import dev.repscope.event.ActorField;
import dev.repscope.event.Vector;
import dev.repscope.replication.channel.ActorChannel;
import dev.repscope.replication.link.ByConnection;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.system.ActorStatus;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Cures;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.RelevancyRule;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import dev.repscope.world.Viewer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts an observer's questions to the graph's rules. */
record GraphExplanations(Graph graph, Routing routing, ByConnection<GraphConnection> connections)
        implements Explanations {
    @Override
    public Cures cures() {
        return new GraphCures(graph, connections);
    }

    @Override
    public Route routeOf(ActorType type) {
        return Placement.routeOf(routing.infoOf(type));
    }

    @Override
    public Route routeOf(Actor actor) {
        return Placement.routeOf(graph.infos().of(actor));
    }

    @Override
    public List<String> placementOf(Actor actor, Connection connection) {
        return new Placement(graph).of(actor, connection);
    }

    @Override
    public double graceSeconds(ActorType type) {
        return graceSeconds(routing.infoOf(type));
    }

    @Override
    public double graceSeconds(Actor actor) {
        return graceSeconds(graph.infos().of(actor));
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
    public boolean mayGoWithoutUpdates(Actor actor) {
        ClassReplicationInfo info = graph.infos().of(actor);
        return info.periodFrames() == Routing.MAX_PERIOD_FRAMES
                || (info.timeoutFrames() == 0 && !info.node().offersToAll());
    }

    @Override
    public boolean sendsTemporaryActorsOnce() {
        return false;
    }

    @Override
    public boolean usesNetPriority(Actor actor) {
        return false;
    }

    @Override
    public int dormantConnections(Actor actor) {
        return graph.directory().dormantConnections(actor);
    }

    @Override
    public Pace paceOf(Actor actor, Connection connection) {
        return scheduleOf(connection).paceOf(actor);
    }

    @Override
    public double meanPeriodSeconds(Channel channel) {
        return secondsOf(
                scheduleOf(channel.connection()).offersOf(channel.actor()).intervalFrames());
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

    /** Y7. */
    @Override
    public double updateFrequencyHz(Actor actor) {
        return actor.type().defaults().number(ActorField.NET_UPDATE_FREQUENCY);
    }

    /** Y12: the grid holds a static actor where it first stood. */
    @Override
    public boolean isCulledWhereItStands(Actor actor) {
        Vector fixed = graph.nodes().grid().fixedPlaceOf(actor);
        return Explanations.super.isCulledWhereItStands(actor)
                && (fixed == null || actor.distanceSquaredTo(fixed.x(), fixed.y(), fixed.z()) == 0);
    }

    @Override
    public boolean isRelevant(Actor actor, Connection connection) {
        return relevancyOf(connection.client()).isRelevant(actor);
    }

    @Override
    public List<RelevancyRule.Step> relevancySteps(Actor actor, Viewer viewer) {
        return relevancyOf(viewer.client()).steps(actor, viewer);
    }

    @Override
    public @Nullable RelevancyRule ruleWithoutTie(Actor actor) {
        return GraphRelevancy.ruleOfNode(actor, graph.infos().of(actor).node());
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

    private PairSchedule scheduleOf(Connection connection) {
        return new PairSchedule(graph, connections.of(connection), connection);
    }

    private GraphRelevancy relevancyOf(Client client) {
        NetConnection link = connections.links().find(client);
        return link != null ? connections.of(link).relevancy() : new GraphRelevancy(graph, client, slot -> false);
    }

    private double graceSeconds(ClassReplicationInfo info) {
        return info.timeoutFrames() == 0 ? Double.POSITIVE_INFINITY : secondsOf(info.graceFrames());
    }

    private double secondsOf(int frames) {
        return frames * graph.time().frameSeconds();
    }
}
