package dev.repscope.replication;

import dev.repscope.world.Actor;
import dev.repscope.world.Point;
import dev.repscope.world.Viewer;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Offers each considered actor only to the connections on which something could happen to it: those that could find it
 * relevant, and those that have a channel for it that is not silent. An index, not a rule: offering every actor to
 * every connection gives the same results.
 */
final class Routing {
    /** Keeps rounding from losing a camera that is just inside the cull distance. */
    private static final double MARGIN_CM = 1;

    private final Relevancy relevancy;
    private final AxisIndex xAxis = new AxisIndex();
    private final AxisIndex yAxis = new AxisIndex();

    /** For a controller, a view target or what that stands on: the connections to which it ties other actors. */
    private final Int2ObjectMap<long[]> anchorsByIndex = new Int2ObjectOpenHashMap<>();

    private final BitSet anchors = new BitSet();
    private IntArrayList[] candidatesBySlot = {};
    private long[] everyone = {};
    private long[] reach = {};
    private int offers;

    Routing(Relevancy relevancy) {
        this.relevancy = relevancy;
    }

    /** Whether only a camera's approach, or an event on the actor or its level, can stir a silent channel of it. */
    static boolean canRest(Actor actor) {
        return !actor.traits().onlyRelevantToOwner() && (actor.level() == null || actor.owningClient() == null);
    }

    void beginTick(List<ConnectionDriver> ready, int slots) {
        if (candidatesBySlot.length != slots) {
            candidatesBySlot = Stream.generate(IntArrayList::new).limit(slots).toArray(IntArrayList[]::new);
            everyone = new long[(slots + Long.SIZE - 1) / Long.SIZE];
            reach = new long[everyone.length];
        }
        offers = 0;
        Arrays.fill(everyone, 0);
        anchors.clear();
        anchorsByIndex.clear();
        for (ConnectionDriver driver : ready) {
            int slot = driver.connection.slot();
            everyone[slot / Long.SIZE] |= 1L << slot;
            candidatesBySlot[slot].clear();
            for (Viewer viewer : driver.connection.viewerArray()) {
                Actor target = viewer.viewTarget();
                anchor(viewer.controller(), slot);
                anchor(target, slot);
                anchor(target == null ? null : target.parent(), slot);
            }
        }
        xAxis.rebuild(ready, everyone.length, Viewer::x);
        yAxis.rebuild(ready, everyone.length, Viewer::y);
    }

    /** Offers the actor, which is at {@code place} in the consider list. False if no connection has a use for it. */
    boolean offer(NetActor actor, int place) {
        long[] watchers = actor.watchers();
        for (int word = 0; word < reach.length; word++) {
            reach[word] = word < watchers.length ? watchers[word] : 0;
        }
        if (actor.isTraced()) {
            add(everyone);
        } else {
            addPossiblyRelevant(actor.actor());
        }
        int before = offers;
        for (int word = 0; word < reach.length; word++) {
            for (long slots = reach[word] & everyone[word]; slots != 0; slots &= slots - 1) {
                candidatesBySlot[word * Long.SIZE + Long.numberOfTrailingZeros(slots)].add(place);
                offers++;
            }
        }
        return offers > before;
    }

    IntArrayList candidatesOf(Connection connection) {
        return candidatesBySlot[connection.slot()];
    }

    /** The number of (actor, connection) pairs in this tick. */
    int offers() {
        return offers;
    }

    private void addPossiblyRelevant(Actor first) {
        Actor actor = first;
        for (int hops = 0; actor != null && hops < Actor.MAX_HOPS; hops++) {
            Relevancy.Rule rule = relevancy.ruleForStrangers(actor);
            if (actor.hasOverrides() || (rule != null && rule.isRelevant())) {
                add(everyone);
                return;
            }
            for (Actor link = actor; link != null; link = link.owner()) {
                addAnchoredTo(link);
            }
            addAnchoredTo(actor.instigator());
            addAnchoredTo(actor.parent());
            if (rule == null) {
                addNear(actor.positionOrOrigin(), actor.traits().cullDistanceCm() + MARGIN_CM);
            }
            actor = Relevancy.delegate(actor, rule);
        }
    }

    private void addNear(Point position, double radiusCm) {
        int west = xAxis.offsetOf(position.x() - radiusCm);
        int east = xAxis.offsetOf(position.x() + radiusCm);
        int south = yAxis.offsetOf(position.y() - radiusCm);
        int north = yAxis.offsetOf(position.y() + radiusCm);
        for (int word = 0; word < reach.length; word++) {
            reach[word] |= xAxis.between(west, east, word) & yAxis.between(south, north, word);
        }
    }

    private void addAnchoredTo(@Nullable Actor actor) {
        if (actor != null && anchors.get(actor.index())) {
            add(anchorsByIndex.get(actor.index()));
        }
    }

    private void add(long[] slots) {
        for (int word = 0; word < reach.length; word++) {
            reach[word] |= slots[word];
        }
    }

    private void anchor(@Nullable Actor actor, int slot) {
        if (actor == null) {
            return;
        }
        if (!anchors.get(actor.index())) {
            anchors.set(actor.index());
            anchorsByIndex.put(actor.index(), new long[everyone.length]);
        }
        anchorsByIndex.get(actor.index())[slot / Long.SIZE] |= 1L << slot;
    }
}
