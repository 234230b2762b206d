package dev.repscope.report.map;

import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.Int2ObjectAVLTreeMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectSortedMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Chooses the actors that the map shows. Classes get equal shares, so that a rare one is shown whole. Within a class
 * the order is a fixed shuffle, so that the choice is spread over the world and hardly changes between moments.
 */
final class ActorSample {
    private final Map<Integer, Int2ObjectSortedMap<Actor>> byClass = new TreeMap<>();
    private boolean leftAnyOut;

    void add(Actor actor) {
        classOf(actor).put(HashCommon.mix(actor.index()), actor);
    }

    void remove(Actor actor) {
        classOf(actor).remove(HashCommon.mix(actor.index()));
    }

    /** Only actors with a position. */
    List<Actor> choose(int most) {
        List<Int2ObjectSortedMap<Actor>> classes = new ArrayList<>(byClass.values());
        classes.sort(Comparator.comparingInt(Int2ObjectSortedMap::size));
        List<Actor> chosen = new ArrayList<>();
        for (int i = 0; i < classes.size(); i++) {
            int full = chosen.size() + (most - chosen.size()) / (classes.size() - i);
            for (Actor actor : classes.get(i).values()) {
                if (actor.position() != null) {
                    if (chosen.size() == full) {
                        leftAnyOut = true;
                        break;
                    }
                    chosen.add(actor);
                }
            }
        }
        return chosen;
    }

    boolean leftAnyOut() {
        return leftAnyOut;
    }

    private Int2ObjectSortedMap<Actor> classOf(Actor actor) {
        return byClass.computeIfAbsent(actor.type().index(), index -> new Int2ObjectAVLTreeMap<>());
    }
}
