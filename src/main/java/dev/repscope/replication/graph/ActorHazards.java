package dev.repscope.replication.graph;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.replication.link.NetConnections;
import dev.repscope.traffic.Hazard;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.world.Actor;
import dev.repscope.world.Traits;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;

/** Tells, once for each actor, what the graph makes of it that its author would not expect. */
final class ActorHazards {
    private final GlobalActorInfo infos;
    private final NetConnections links;
    private final MatchObserver observer;
    private final Map<Hazard, BitSet> toldSlots = new EnumMap<>(Hazard.class);

    ActorHazards(GlobalActorInfo infos, NetConnections links, MatchObserver observer) {
        this.infos = infos;
        this.links = links;
        this.observer = observer;
    }

    /** Must follow an actor's spawn, and every change to it but a move. */
    void review(Actor actor) {
        if (actor.isReplicated()) {
            ReplicationInfo info = infos.of(actor);
            tellIf(info.assumed() || isOrphan(actor, info), Hazard.NOT_ROUTED, actor);
            tellIf(hasOwnSetting(actor, info), Hazard.ACTOR_SETTING_IGNORED, actor);
            tellIf(actor.hasOverrides() && hasIgnoredOverride(actor), Hazard.OVERRIDE_IGNORED, actor);
        }
    }

    void forget(Actor destroyed) {
        toldSlots.values().forEach(slots -> slots.clear(destroyed.slot()));
    }

    private static boolean isOrphan(Actor actor, ReplicationInfo info) {
        return info.node() == Node.DEPENDENT
                && actor.owner() == null
                && !actor.traits().playerController();
    }

    /** Y7. */
    private static boolean hasOwnSetting(Actor actor, ReplicationInfo info) {
        ActorFields defaults = actor.type().defaults();
        Traits traits = actor.traits();
        return traits.updateFrequencyHz() != defaults.number(ActorField.NET_UPDATE_FREQUENCY)
                || (info.node().isGrid()
                        && traits.cullDistanceSquared() != defaults.number(ActorField.NET_CULL_DISTANCE_SQUARED));
    }

    /** Y1. */
    private boolean hasIgnoredOverride(Actor actor) {
        return links.all().stream()
                .map(connection -> actor.answersFor(connection.client()))
                .anyMatch(answers -> answers.relevant() != null || answers.priority() != null);
    }

    private void tellIf(boolean befalls, Hazard hazard, Actor actor) {
        if (befalls) {
            BitSet told = toldSlots.computeIfAbsent(hazard, any -> new BitSet());
            if (!told.get(actor.slot())) {
                told.set(actor.slot());
                observer.hazard(hazard, actor);
            }
        }
    }
}
