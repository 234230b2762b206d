package dev.repscope.replication.graph;

import dev.repscope.replication.channel.BunchBits;
import dev.repscope.replication.channel.ChannelDirectory;
import dev.repscope.replication.channel.ChannelTable;
import dev.repscope.replication.channel.RpcSender;
import dev.repscope.replication.index.Workers;
import dev.repscope.replication.link.ByConnection;
import dev.repscope.replication.link.ConnectionChannels;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.link.NetConnections;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.replication.system.ActorStatus;
import dev.repscope.replication.system.MigrationHazards;
import dev.repscope.replication.system.Relevancy;
import dev.repscope.replication.system.ReplicationSystem;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.SystemProfile;
import dev.repscope.world.Actor;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** UReplicationGraph: what each event does to the graph's state. {@link GraphPass} does the sending. */
public final class ReplicationGraph implements ReplicationSystem {
    private static final List<SystemProfile.TuningKnob> KNOBS = List.of(
            SystemProfile.TuningKnob.of("NetUpdateFrequency"),
            SystemProfile.TuningKnob.of("NetCullDistance"),
            SystemProfile.TuningKnob.of("NetDormancy"),
            SystemProfile.TuningKnob.of("ReplicationPeriodFrame"),
            SystemProfile.TuningKnob.of("ActorChannelFrameTimeout"),
            // From seven buckets on, a channel with the default timeout could close between two offers (Y13, Y25).
            new SystemProfile.TuningKnob("Graph.FrequencyBuckets", List.of(4d, 6d), "updates of moving actors"),
            new SystemProfile.TuningKnob(
                    "Graph.CellSize", List.of(5_000d, 2_500d), "dormant actors that trickle in from out of range"));

    private static final SystemProfile.Vocabulary WORDS = new SystemProfile.Vocabulary(
            "Replication Graph", "ActorChannelFrameTimeout", "score", true, ScoreTerms::scoreOf);

    private final Graph graph;
    private final MatchObserver observer;
    private final Relevancy defaultRelevancy;
    private final ByConnection<GraphConnection> connections;
    private final GraphPass pass;
    private final GraphRpcs rpcs;
    private final ActorHazards hazards;
    private final Explanations explanations;
    private final SystemProfile profile;
    private final List<DestroyedActor> destroyedStartupActors = new ArrayList<>();

    public ReplicationGraph(
            ActorTable actors,
            NetConnections links,
            MatchObserver observer,
            Clock clock,
            Settings settings,
            Workers workers) {
        Routing routing = new Routing(settings);
        GlobalActorInfo infos = new GlobalActorInfo(actors, routing, settings);
        ChannelDirectory directory = new ChannelDirectory();
        Nodes nodes = new Nodes(actors, infos, links, directory, routing, settings.graph());
        this.graph =
                new Graph(actors, infos, nodes, directory, new FrameClock(clock, 1 / settings.tickRateHz()), settings);
        this.observer = observer;
        this.defaultRelevancy = new Relevancy(actors, settings.distanceBasedRelevancy());
        this.connections = new ByConnection<>(links);
        this.pass = new GraphPass(graph, connections, observer, workers);
        this.rpcs = new GraphRpcs(graph, connections, observer);
        this.hazards = new ActorHazards(graph, connections, defaultRelevancy, observer);
        this.explanations = new GraphExplanations(graph, routing, connections);
        this.profile = new SystemProfile(
                "Graph", KNOBS, BunchBits.costs(), RpcSender.limits(settings), WORDS, Double.POSITIVE_INFINITY);
    }

    @Override
    public void added(Actor actor) {
        graph.infos().add(actor);
        graph.directory().add(actor);
        graph.nodes().connectionNodes().spawned(actor.slot());
        review(actor);
    }

    @Override
    public void reconfigured(Actor actor) {
        review(actor);
        graph.directory().forEachChannelOf(actor, (channels, channel) -> {
            if (channel.isOpen()) {
                GraphConnection connection = connections.of(channels.connection());
                connection.changed(channel);
                connection.checkExposure(channel);
            }
        });
    }

    /** D8, Y32. */
    @Override
    public void dormancyChanged(Actor actor) {
        reconfigured(actor);
        graph.directory().forEachChannelOf(actor, ChannelTable::flushDormancy);
        observer.flushed(actor);
    }

    /** Y23. */
    @Override
    public void forceNetUpdate(Actor actor) {
        graph.infos().force(actor.slot(), graph.time().frame());
        flushNetDormancy(actor);
    }

    @Override
    public void flushNetDormancy(Actor actor) {
        if (ActorStatus.isFlushable(actor, graph.settings())) {
            actor.leaveInitialDormancy();
            dormancyChanged(actor);
        }
    }

    @Override
    public void destroyed(Actor actor) {
        DestroyedActor destroyed =
                DestroyedActor.of(actor, graph.infos().of(actor.slot()).node(), graph.clock());
        connections.forEachOpen(connection -> connection.destructions().actorDestroyed(destroyed));
        if (actor.isPlaced()) {
            destroyedStartupActors.add(destroyed);
        }
        graph.nodes().review(actor);
        graph.infos().remove(actor);
        hazards.forget(actor);
    }

    /** A late joiner is owed an info for every destroyed startup actor (D13). */
    @Override
    public ConnectionChannels connected(NetConnection link) {
        GraphConnection connection = new GraphConnection(
                graph, link, new MigrationHazards(link, defaultRelevancy, observer), pass.firstBatch());
        connections.put(link, connection);
        destroyedStartupActors.forEach(connection.destructions()::addStartupActor);
        return connection.channels();
    }

    @Override
    public void levelChanged(NetConnection link, Collection<Actor> levelActors, boolean loaded) {
        connections.of(link).levelChanged(levelActors, loaded);
    }

    @Override
    public void call(Call call) {
        if (rpcs.route(call)) {
            flushNetDormancy(call.actor());
        }
    }

    @Override
    public void replicate(List<NetConnection> ready) {
        graph.directory().publishChanges();
        pass.run(ready);
        hazards.checkTies(ready);
    }

    @Override
    public void endTick(NetConnection link) {
        connections.of(link).channels().endTick();
    }

    @Override
    public void tickEnded() {
        graph.directory().publishChanges();
    }

    @Override
    public SystemProfile profile() {
        return profile;
    }

    @Override
    public Explanations explanations() {
        return explanations;
    }

    private void review(Actor actor) {
        graph.nodes().review(actor);
        hazards.review(actor);
    }
}
