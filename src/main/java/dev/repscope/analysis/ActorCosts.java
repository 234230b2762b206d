package dev.repscope.analysis;

import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.objects.Object2LongMap;
import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The bits spent on each actor over all connections. Of those that are gone it keeps the costliest only. */
final class ActorCosts {
    private static final int COSTLIEST = 50;
    private static final int MOST_DEPARTED = 4096;
    private static final Comparator<Analysis.ActorCost> COSTLIEST_FIRST = Comparator.comparingLong(
                    (Analysis.ActorCost cost) -> -cost.bunchBits())
            .thenComparingInt(cost -> cost.actor().index());

    private final Object2LongOpenHashMap<Actor> alive = new Object2LongOpenHashMap<>();
    private final Object2LongOpenHashMap<Actor> departed = new Object2LongOpenHashMap<>();

    void add(Actor actor, long bits) {
        if (bits > 0) {
            (actor.isDestroyed() ? departed : alive).addTo(actor, bits);
        }
    }

    void destroying(Actor actor) {
        if (departed.size() > MOST_DEPARTED) {
            List<Analysis.ActorCost> kept = costliestOf(departed.object2LongEntrySet().stream());
            departed.clear();
            kept.forEach(cost -> departed.put(cost.actor(), cost.bunchBits()));
        }
        if (alive.containsKey(actor)) {
            departed.put(actor, alive.removeLong(actor));
        }
    }

    List<Analysis.ActorCost> costliest() {
        return costliestOf(
                Stream.concat(alive.object2LongEntrySet().stream(), departed.object2LongEntrySet().stream()));
    }

    private static List<Analysis.ActorCost> costliestOf(Stream<Object2LongMap.Entry<Actor>> entries) {
        return entries.map(entry -> new Analysis.ActorCost(entry.getKey(), entry.getLongValue()))
                .sorted(COSTLIEST_FIRST)
                .limit(COSTLIEST)
                .toList();
    }
}
