package dev.repscope.traffic;

import dev.repscope.world.ActorType;
import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;

/** A number for each class. Only those that are not 0 take memory or time. */
public final class ClassCounts {
    /** Hears of one class, by its {@link ActorType#index}. */
    @FunctionalInterface
    public interface Visitor {
        void visit(int typeIndex, long count);
    }

    private final Int2LongOpenHashMap byTypeIndex = new Int2LongOpenHashMap(4);

    public void add(ActorType type, long amount) {
        if (byTypeIndex.addTo(type.index(), amount) == -amount) {
            byTypeIndex.remove(type.index());
        }
    }

    public void addAll(ClassCounts other) {
        other.forEach(byTypeIndex::addTo);
    }

    /** In no meaningful order. */
    public void forEach(Visitor visitor) {
        if (!byTypeIndex.isEmpty()) {
            byTypeIndex.int2LongEntrySet().fastForEach(entry -> visitor.visit(entry.getIntKey(), entry.getLongValue()));
        }
    }

    public void clear() {
        byTypeIndex.clear();
    }
}
