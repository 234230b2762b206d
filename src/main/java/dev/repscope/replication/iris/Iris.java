package dev.repscope.replication.iris;

import dev.repscope.replication.index.Workers;
import dev.repscope.replication.link.ByConnection;
import dev.repscope.replication.link.ConnectionChannels;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.link.NetConnections;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.replication.system.ActorStatus;
import dev.repscope.replication.system.MigrationHazards;
import dev.repscope.replication.system.Relevancy;
import dev.repscope.replication.system.RemoteFunctions;
import dev.repscope.replication.system.ReplicationSystem;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.Hazard;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.Miss;
import dev.repscope.traffic.SystemProfile;
import dev.repscope.world.Actor;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** UReplicationSystem: what each event does to Iris's state. {@link NetUpdate} does the sending. */
public final class Iris implements ReplicationSystem {
    private static final String DISTANT_UPDATES = "updates of distant actors";
    private static final List<SystemProfile.TuningKnob> KNOBS = List.of(
            // It sets the polling period.
            SystemProfile.TuningKnob.of("NetUpdateFrequency"),
            SystemProfile.TuningKnob.of("NetCullDistance"),
            SystemProfile.TuningKnob.of("NetDormancy"),
            new SystemProfile.TuningKnob("InnerRadius", List.of(1_000d), DISTANT_UPDATES),
            new SystemProfile.TuningKnob("OuterRadius", List.of(7_500d, 5_000d), DISTANT_UPDATES),
            new SystemProfile.TuningKnob("OutsidePriority", List.of(0.05), DISTANT_UPDATES));
    private static final SystemProfile.Vocabulary WORDS = new SystemProfile.Vocabulary(
            "Iris", "scope hysteresis", "accumulated priority", false, PriorityTotal::unscaled);

    /** Hands one call, which is all that {@code one} holds, to each connection that it is for. */
    private record Queueing(ByConnection<IrisConnection> connections, CallQueue one)
            implements RemoteFunctions.Delivery {
        @Override
        public @Nullable Miss multicast(NetConnection link, Call call) {
            return connections.of(link).queue(call, one);
        }

        @Override
        public @Nullable Miss toOwner(NetConnection link, Call call) {
            return connections.of(link).queue(call, one);
        }
    }

    private final NetObjects objects;
    private final ByConnection<IrisConnection> connections;
    private final MatchObserver observer;
    private final RemoteFunctions rpcs;
    private final NetUpdate netUpdate;
    private final Relevancy defaultRelevancy;
    private final Explanations explanations;
    private final SystemProfile profile;
    private final List<Actor> destroyedStartupActors = new ArrayList<>();
    private final Set<Actor> traced = new LinkedHashSet<>();

    /** Those changed in this tick. Who is exposed to them is known once the tick has updated the scopes. */
    private final Set<Actor> reconfigured = new LinkedHashSet<>();
    /** The slots of the actors of which {@link Hazard#OVERRIDE_IGNORED} has been told. */
    private final BitSet overridden = new BitSet();

    public Iris(
            ActorTable actors,
            NetConnections links,
            MatchObserver observer,
            Clock clock,
            Settings settings,
            Workers workers) {
        this.objects = NetObjects.of(actors, clock, settings);
        this.connections = new ByConnection<>(links);
        this.observer = observer;
        this.rpcs = new RemoteFunctions(links, observer, settings);
        this.netUpdate = new NetUpdate(objects, connections, observer, workers);
        this.defaultRelevancy = new Relevancy(actors, settings.distanceBasedRelevancy());
        this.explanations = new IrisExplanations(objects, links);
        this.profile = new SystemProfile(
                "Iris",
                KNOBS,
                BatchBits.costs(),
                new SystemProfile.CallLimits(
                        "net.UnreliableRPCQueueSize",
                        settings.iris().unreliableRpcQueueSize(),
                        true,
                        settings.iris().reliableRpcQueueSize()),
                WORDS,
                settings.tickRateHz() * settings.iris().maxPacketsPerTick() * BatchBits.PACKET_BUDGET / Byte.SIZE);
    }

    @Override
    public void added(Actor actor) {
        objects.add(actor);
        overridden.clear(actor.slot());
        if (objects.actors().isTraced(actor.slot())) {
            traced.add(actor);
        }
        if (actor.isReplicated() && objects.routes().of(actor).filter() == ObjectRoute.Filter.NOT_ROUTED) {
            observer.hazard(Hazard.NOT_ROUTED, actor);
        }
        if (actor.isReplicated() && actor.traits().temporary()) {
            observer.hazard(Hazard.TEMPORARY_IGNORED, actor);
        }
    }

    @Override
    public void reconfigured(Actor actor) {
        objects.refresh(actor);
        objects.polling().reschedule(actor.slot());
        reconfigured.add(actor);
        if (actor.hasOverrides() && !overridden.get(actor.slot()) && hasIgnoredOverride(actor)) {
            overridden.set(actor.slot());
            observer.hazard(Hazard.OVERRIDE_IGNORED, actor);
        }
    }

    /** I10: falling asleep takes a last poll, as a flush does. */
    @Override
    public void dormancyChanged(Actor actor) {
        reconfigured(actor);
        objects.polling().request(actor.slot());
        observer.flushed(actor);
    }

    /** I8. */
    @Override
    public void forceNetUpdate(Actor actor) {
        flushNetDormancy(actor);
        objects.polling().request(actor.slot());
    }

    /** I10, I11. Observers hear of it while its pairs still count as dormant. */
    @Override
    public void flushNetDormancy(Actor actor) {
        if (ActorStatus.isFlushable(actor, objects.settings())) {
            actor.leaveInitialDormancy();
            observer.flushed(actor);
            objects.refresh(actor);
            objects.polling().request(actor.slot());
        }
    }

    @Override
    public void destroyed(Actor actor) {
        connections.forEachOpen(connection -> connection.actorDestroyed(actor));
        objects.remove(actor);
        traced.remove(actor);
        if (actor.isPlaced()) {
            destroyedStartupActors.add(actor);
        }
    }

    /** A late joiner hears of every destroyed startup actor (I29). */
    @Override
    public ConnectionChannels connected(NetConnection link) {
        IrisConnection connection =
                IrisConnection.of(link, objects, new MigrationHazards(link, defaultRelevancy, observer), traced);
        destroyedStartupActors.forEach(actor -> connection.destroys().addDestructionInfo(actor, false));
        connections.put(link, connection);
        return connection;
    }

    /** I14. */
    @Override
    public void levelChanged(NetConnection link, Collection<Actor> levelActors, boolean loaded) {
        for (Actor actor : levelActors) {
            objects.refresh(actor);
            if (!link.client().hasLevelOf(actor)) {
                connections.of(link).levelUnloaded(actor);
            }
        }
    }

    /** I30, I32. */
    @Override
    public void call(Call call) {
        if (ActorStatus.of(call.actor()) == Explanations.Status.ACTIVE) {
            flushNetDormancy(call.actor());
        }
        rpcs.route(call, new Queueing(connections, CallQueue.of(call)));
    }

    @Override
    public void replicate(List<NetConnection> ready) {
        netUpdate.run(ready);
    }

    @Override
    public void endTick(NetConnection link) {
        if (link.packets().isTickDue()) {
            link.packets().endTick();
        }
    }

    @Override
    public void tickEnded() {
        for (Actor actor : reconfigured) {
            if (!actor.isDestroyed() && defaultRelevancy.isRestricted(actor)) {
                connections.forEachOpen(connection -> connection.checkExposure(actor));
            }
        }
        reconfigured.clear();
        connections.forEachOpen(connection -> connection.hazards().tell());
    }

    @Override
    public SystemProfile profile() {
        return profile;
    }

    @Override
    public Explanations explanations() {
        return explanations;
    }

    private boolean hasIgnoredOverride(Actor actor) {
        return connections.links().all().stream()
                .map(link -> actor.answersFor(link.client()))
                .anyMatch(answers -> answers.relevant() != null || answers.priority() != null || answers.paused());
    }
}
