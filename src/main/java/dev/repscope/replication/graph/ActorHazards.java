package dev.repscope.replication.graph;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.replication.link.ByConnection;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.replication.system.Relevancy;
import dev.repscope.traffic.Hazard;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.RelevancyRule;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import dev.repscope.world.Traits;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Tells, once for each actor, what the graph makes of it that its author would not expect. */
final class ActorHazards {
    /** Ties are sampled, since no event says when a distance starts to matter. */
    private static final int FRAMES_BETWEEN_TIE_CHECKS = 16;

    private final Graph graph;
    private final ByConnection<GraphConnection> connections;
    private final Relevancy defaultRelevancy;
    private final MatchObserver observer;
    private final Map<Hazard, BitSet> toldSlots = new EnumMap<>(Hazard.class);

    ActorHazards(
            Graph graph,
            ByConnection<GraphConnection> connections,
            Relevancy defaultRelevancy,
            MatchObserver observer) {
        this.graph = graph;
        this.connections = connections;
        this.defaultRelevancy = defaultRelevancy;
        this.observer = observer;
    }

    /** Must follow an actor's spawn, and every change to it but a move. */
    void review(Actor actor) {
        if (actor.isReplicated()) {
            ClassReplicationInfo info = graph.infos().of(actor);
            tellIf(info.assumed() || isOrphan(actor, info), Hazard.NOT_ROUTED, actor);
            tellIf(hasOwnSetting(actor, info), Hazard.ACTOR_SETTING_IGNORED, actor);
            tellIf(actor.hasOverrides() && hasIgnoredOverride(actor), Hazard.OVERRIDE_IGNORED, actor);
        }
    }

    /** Follows a frame's pass. */
    void checkTies(List<NetConnection> ready) {
        if (graph.clock().tick() % FRAMES_BETWEEN_TIE_CHECKS != 0) {
            return;
        }
        ActorTable actors = graph.actors();
        for (int slot = 0; slot < actors.size(); slot++) {
            if (actors.hasTies(slot)
                    && graph.infos().of(slot).node().isGrid()
                    && !toldOf(Hazard.TIE_IGNORED).get(slot)) {
                Actor actor = actors.actor(slot);
                tellIf(graph.nodes().holds(actor) && isTieIgnored(actor, ready), Hazard.TIE_IGNORED, actor);
            }
        }
    }

    void forget(Actor destroyed) {
        toldSlots.values().forEach(slots -> slots.clear(destroyed.slot()));
    }

    private static boolean isOrphan(Actor actor, ClassReplicationInfo info) {
        return info.node() == Node.DEPENDENT
                && actor.owner() == null
                && !actor.traits().playerController();
    }

    /** Y7. */
    private static boolean hasOwnSetting(Actor actor, ClassReplicationInfo info) {
        ActorFields defaults = actor.type().defaults();
        Traits traits = actor.traits();
        return traits.updateFrequencyHz() != defaults.number(ActorField.NET_UPDATE_FREQUENCY)
                || (info.node().isGrid()
                        && traits.cullDistanceSquared() != defaults.number(ActorField.NET_CULL_DISTANCE_SQUARED));
    }

    /** Y1. */
    private boolean hasIgnoredOverride(Actor actor) {
        return connections.links().all().stream()
                .map(connection -> actor.answersFor(connection.client()))
                .anyMatch(answers -> answers.relevant() != null || answers.priority() != null);
    }

    /** An actor that takes another's relevancy can be tied to anyone, and any other to its own players alone. */
    private boolean isTieIgnored(Actor actor, List<NetConnection> ready) {
        RelevancyRule rule = defaultRelevancy.ruleWithoutTie(actor);
        boolean borrows = rule == RelevancyRule.USES_OWNER_RELEVANCY || rule == RelevancyRule.USES_PARENT_RELEVANCY;
        Client owner = actor.owningClient();
        Actor instigator = actor.instigator();
        Client instigating = instigator == null ? null : instigator.owningClient();
        return !actor.hasOverrides()
                && ready.stream()
                        .filter(link ->
                                link.isOpen() && (borrows || link.client() == owner || link.client() == instigating))
                        .anyMatch(link -> defaultRelevancy.isRelevant(actor, link)
                                && !connections.of(link).relevancy().isRelevant(actor));
    }

    private void tellIf(boolean befalls, Hazard hazard, Actor actor) {
        if (befalls && !toldOf(hazard).get(actor.slot())) {
            toldOf(hazard).set(actor.slot());
            observer.hazard(hazard, actor);
        }
    }

    private BitSet toldOf(Hazard hazard) {
        return toldSlots.computeIfAbsent(hazard, any -> new BitSet());
    }
}
