package dev.repscope.replication.graph;

import dev.repscope.replication.channel.ActorChannel;
import dev.repscope.replication.channel.ChannelListener;
import dev.repscope.replication.channel.ChannelTable;
import dev.repscope.replication.channel.DestructionInfos;
import dev.repscope.replication.channel.OutBatch;
import dev.repscope.replication.channel.Replicator;
import dev.repscope.replication.channel.RpcSender;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.system.ActorStatus;
import dev.repscope.replication.system.MigrationHazards;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.Hazard;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** UNetReplicationGraphConnection: one connection's channels, and the turn that it takes in each frame (Y3). */
final class GraphConnection implements ChannelListener {
    private final Graph graph;
    private final NetConnection connection;
    private final ChannelTable channels;
    private final PairFrames frames;
    private final GraphRelevancy relevancy;
    private final RpcSender rpcSender;
    private final MigrationHazards hazards;
    private final IntSet tornOff = new IntLinkedOpenHashSet();

    private final DormancyNodes dormancyNodes;
    private final NodeGatherer gatherer;
    private final ActorSender sender;
    private final ChannelTimeouts timeouts;
    private final PendingDestructions destructions;
    private final DormantDestruction dormantDestruction;

    GraphConnection(Graph graph, NetConnection connection, MigrationHazards hazards, OutBatch batch) {
        Settings settings = graph.settings();
        this.graph = graph;
        this.connection = connection;
        this.hazards = hazards;
        this.channels =
                new ChannelTable(connection, graph.actors(), graph.directory(), this, batch, graph.clock(), settings);
        this.frames = new PairFrames(channels);
        this.relevancy = new GraphRelevancy(graph, connection.client(), this::isTrickled);
        this.timeouts = new ChannelTimeouts(graph, channels, frames, relevancy);

        Replicator replicator = new Replicator(channels, graph.actors(), graph.clock());
        Scorer scorer = new Scorer(graph, channels, frames, timeouts);
        DestructionInfos infos = new DestructionInfos(channels);
        this.rpcSender = new RpcSender(channels, replicator, graph.clock(), settings);
        this.dormancyNodes = new DormancyNodes(graph, channels, frames, scorer);
        this.gatherer = new NodeGatherer(graph, channels, scorer, dormancyNodes, tornOff);
        this.sender = new ActorSender(graph, channels, replicator, frames, scorer);
        this.destructions = new PendingDestructions(graph, connection, infos, hazards);
        this.dormantDestruction = new DormantDestruction(graph, channels, infos, hazards);
    }

    void takeTurn(int frame, ScoredList list, OutBatch batch) {
        channels.beginTurn(batch);
        gatherer.gather(frame, list); // Y9 to Y17, Y23 to Y26
        list.sort();
        sender.send(list, frame); // Y27 to Y29
        if (!connection.hasOverflowed()) {
            IntList timedOut = timeouts.closeStale(frame); // Y30
            if (dormantDestruction.run(frame)) { // Y35
                dormancyNodes.invalidate();
            }
            destructions.send(); // Y36, Y37
            traceUnlisted(frame, timedOut);
        }
    }

    ChannelTable channels() {
        return channels;
    }

    PairFrames frames() {
        return frames;
    }

    GraphRelevancy relevancy() {
        return relevancy;
    }

    MigrationHazards hazards() {
        return hazards;
    }

    PendingDestructions destructions() {
        return destructions;
    }

    void levelChanged(Collection<Actor> levelActors, boolean loaded) {
        channels.levelChanged(levelActors, loaded);
        dormancyNodes.invalidate();
        if (loaded) {
            destructions.levelLoaded();
        }
    }

    /** N6, Y39, Y42: a channel that a call opens is kept as if its actor were wanted in the next frame. */
    @Nullable
    Miss send(Call call) {
        Actor actor = call.actor();
        if (!channels.isOpen(actor) && connection.client().hasLevelOf(actor)) {
            graph.nodes().makeRoomForChannels(actor);
            int next = graph.time().frame() + 1;
            frames.keep(frames.rowFor(actor.slot()), graph.infos().of(actor).closeFrame(next), next);
            dormancyNodes.invalidate();
        }
        return rpcSender.send(call);
    }

    /** Y22, Y40: notes a channel to a client that the default driver keeps the actor from. */
    void checkExposure(ActorChannel channel) {
        if (hazards.isExposedBySending(channel.actor()) && frames.markExposed(channel.row())) {
            hazards.add(Hazard.SENT_TO_EVERYONE, channel.actor());
        }
    }

    @Override
    public void opening(ActorChannel channel) {
        timeouts.start(channel);
        checkExposure(channel);
    }

    @Override
    public void changed(ActorChannel channel) {
        if (channel.is(Channel.DormancyStage.DORMANT)) {
            frames.setTrickled(channel.row(), false);
        }
        if (channel.isOpen() && graph.actors().isTornOff(channel.actorSlot())) {
            tornOff.add(channel.actorSlot());
        } else if (!tornOff.isEmpty()) {
            tornOff.remove(channel.actorSlot());
        }
    }

    private boolean isTrickled(int slot) {
        return frames.isTrickled(channels.rowOf(slot));
    }

    private void traceUnlisted(int frame, IntList timedOut) {
        for (int slot : graph.infos().tracedSlots().toIntArray()) {
            Actor actor = graph.actors().actor(slot);
            Decision decision = timedOut.contains(slot) ? Decision.TIMED_OUT : whyUnlisted(actor, frame);
            if (decision != null) {
                connection.observer().decided(actor, decision);
            }
        }
    }

    /** Null if it had its turn, is in no state to have one, or only waits for its period or its bucket. */
    private @Nullable Decision whyUnlisted(Actor actor, int frame) {
        ActorChannel channel = channels.find(actor.slot());
        boolean hadTurn =
                channel != null && (frames.isListedIn(channel.row(), frame) || frames.last(channel.row()) == frame);
        if (hadTurn || ActorStatus.of(actor) != Explanations.Status.ACTIVE) {
            return null;
        }
        if (actor.isTornOff()) {
            return tornOff.contains(actor.slot()) ? null : Decision.TORN_OFF;
        }
        if (channel != null && channel.is(Channel.DormancyStage.DORMANT)) {
            return Decision.DORMANT;
        }
        if (!connection.client().hasLevelOf(actor)) {
            return Decision.LEVEL_NOT_LOADED;
        }
        return relevancy.isRelevant(actor) ? null : Decision.NOT_RELEVANT;
    }
}
