package dev.repscope.replication.iris;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.replication.system.ActorStatus;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.Ranking;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Tells one connection's observer what each turn made of the traced actors, and where they stood. */
final class Traces {
    private final NetConnection connection;
    private final ReplicationInfos pairs;
    private final NetObjects objects;
    private final ActorTable actors;
    private final Collection<Actor> traced;

    // This turn's, by actor slot.
    private final Int2ObjectMap<PriorityTotal> totals = new Int2ObjectOpenHashMap<>();
    private final Int2ObjectMap<Decision> decisions = new Int2ObjectOpenHashMap<>();

    /** {@code traced} are the living ones, as they come and go. */
    Traces(ReplicationInfos pairs, NetObjects objects, Collection<Actor> traced) {
        this.connection = pairs.connection();
        this.pairs = pairs;
        this.objects = objects;
        this.actors = objects.actors();
        this.traced = traced;
    }

    void prioritised(int slot, float added, float total) {
        if (actors.isTraced(slot)) {
            totals.put(
                    slot, new PriorityTotal(actors.actor(slot), objects.routes().of(slot), added, total));
        }
    }

    void decided(int slot, Decision decision) {
        if (actors.isTraced(slot)) {
            decisions.put(slot, decision);
        }
    }

    /** Ends the turn. */
    void report(IntList scheduledRows, int deferred, long cutOffPriority) {
        if (!actors.anyTraced()) {
            return;
        }
        for (Actor actor : traced) {
            Decision decision =
                    decisions.containsKey(actor.slot()) ? decisions.get(actor.slot()) : whyNotWritten(actor);
            if (decision != null) {
                connection.observer().decided(actor, decision);
            }
            PriorityTotal terms = totals.get(actor.slot());
            if (terms != null) {
                int rank = scheduledRows.indexOf(pairs.rowOf(actor.slot())) + 1;
                int entries = scheduledRows.size();
                long priority = PriorityTotal.scaled(terms.total());
                connection
                        .observer()
                        .ranked(actor, new Ranking(priority, rank, entries, entries - deferred, cutOffPriority, terms));
            }
        }
        totals.clear();
        decisions.clear();
    }

    /** Null if nothing had cause to look at it. */
    private @Nullable Decision whyNotWritten(Actor actor) {
        ReplicationInfo pair = pairs.find(actor.slot());
        if (pair == null || !pair.isInScope()) {
            return ActorStatus.of(actor) == Explanations.Status.ACTIVE
                    ? whyOutOfScope(actor, pair != null && pair.isOpen())
                    : null;
        }
        if (!pair.isDirty()) {
            return objects.polling().wasPolled(actor.slot()) ? Decision.NOTHING_TO_SEND : null;
        }
        if (pair.wasDeferredIn(objects.clock().tick())) {
            return Decision.DEFERRED;
        }
        return pair.awaitsAck() ? Decision.AWAITING_ACK : Decision.ACCUMULATING;
    }

    private Decision whyOutOfScope(Actor actor, boolean held) {
        if (actor.isTornOff()) {
            return Decision.TORN_OFF;
        }
        if (!connection.client().hasLevelOf(actor)) {
            return Decision.LEVEL_NOT_LOADED;
        }
        return held && actor.isPlaced() ? Decision.SILENT : Decision.NOT_RELEVANT;
    }
}
