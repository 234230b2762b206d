package dev.repscope.report.map;

import dev.repscope.replication.NetActor;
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
    private final Map<Integer, Int2ObjectSortedMap<NetActor>> byClass = new TreeMap<>();
    private boolean leftAnyOut;

    void add(NetActor actor) {
        classOf(actor).put(HashCommon.mix(actor.actor().index()), actor);
    }

    void remove(NetActor actor) {
        classOf(actor).remove(HashCommon.mix(actor.actor().index()));
    }

    /** Only actors with a position. */
    List<NetActor> choose(int most) {
        List<Int2ObjectSortedMap<NetActor>> classes = new ArrayList<>(byClass.values());
        classes.sort(Comparator.comparingInt(Int2ObjectSortedMap::size));
        List<NetActor> chosen = new ArrayList<>();
        for (int i = 0; i < classes.size(); i++) {
            int full = chosen.size() + (most - chosen.size()) / (classes.size() - i);
            for (NetActor actor : classes.get(i).values()) {
                if (actor.actor().position() != null) {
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

    private Int2ObjectSortedMap<NetActor> classOf(NetActor actor) {
        return byClass.computeIfAbsent(actor.actor().type().index(), index -> new Int2ObjectAVLTreeMap<>());
    }
}
