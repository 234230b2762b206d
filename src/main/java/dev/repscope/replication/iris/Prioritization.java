package dev.repscope.replication.iris;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.settings.IrisPrioritizer;
import dev.repscope.settings.IrisSettings;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntComparator;

/** FReplicationPrioritization: adds to the total of each dirty pair, and schedules those that reach 1 (I18 to I22). */
final class Prioritization {
    static final float SCHEDULING_THRESHOLD = 1;
    static final float VIEW_TARGET_PRIORITY = 10_000_000;

    private final NetConnection connection;
    private final ReplicationInfos pairs;
    private final ActorTable actors;
    private final ObjectRoutes routes;
    private final Filtering filtering;
    private final IrisSettings.Sphere sphere;
    private final DirtyPairs dirty;
    private final Traces traces;
    private final CountLimiter limiter;
    private final IntComparator highestFirst = this::compare;

    Prioritization(ReplicationInfos pairs, NetObjects objects, Traces traces) {
        this.connection = pairs.connection();
        this.pairs = pairs;
        this.actors = objects.actors();
        this.routes = objects.routes();
        this.filtering = objects.filtering();
        this.sphere = objects.settings().iris().sphere();
        this.dirty = pairs.dirty();
        this.limiter = new CountLimiter(pairs, objects.limited());
        this.traces = traces;
    }

    /** How long a total takes to reach 1 where the pair now stands. The count limiter is taken to have no queue. */
    static double ticksToSchedule(Channel pair, NetObjects objects) {
        ObjectRoute route = objects.routes().of(pair.actor());
        float priority = switch (route.prioritizer()) {
            case FIXED -> route.fixedPriority();
            case SPHERE -> spherePriority(pair.actor(), pair.connection(), objects);
            case COUNT_LIMITER -> SCHEDULING_THRESHOLD;
        };
        return pair.connection().client().views(pair.actor()) ? 1 : Math.ceil(SCHEDULING_THRESHOLD / priority);
    }

    static float spherePriority(Actor actor, Connection connection, NetObjects objects) {
        double distanceSquared = ((NetConnection) connection).distanceSquaredTo(actor);
        return spherePriority(objects.settings().iris().sphere(), Math.sqrt(distanceSquared));
    }

    /** I18. */
    private static float spherePriority(IrisSettings.Sphere sphere, double distanceCm) {
        if (distanceCm > sphere.outerRadiusCm()) {
            return (float) sphere.outsidePriority();
        }
        if (distanceCm <= sphere.innerRadiusCm()) {
            return (float) sphere.innerPriority();
        }
        double share = (distanceCm - sphere.innerRadiusCm()) / (sphere.outerRadiusCm() - sphere.innerRadiusCm());
        return (float) (sphere.innerPriority() + share * (sphere.outerPriority() - sphere.innerPriority()));
    }

    /** Fills {@code scheduled} with the rows of the scheduled pairs, in the order in which to write them. */
    void prioritise(IntArrayList scheduled) {
        scheduled.clear();
        limiter.select();
        for (int place = 0; place < dirty.listedCount(); place++) {
            int slot = dirty.slotAt(place);
            float priority = priorityOf(slot);
            float total = dirty.addPriority(place, priority);
            if (total >= SCHEDULING_THRESHOLD) {
                scheduled.add(place);
            }
            traces.prioritised(slot, priority, total);
        }
        dropAwaitingAck(scheduled);
        scheduled.unstableSort(highestFirst);
        for (int i = 0; i < scheduled.size(); i++) {
            scheduled.set(i, dirty.rowAt(scheduled.getInt(i)));
        }
    }

    private float priorityOf(int slot) {
        if (actors.hasTies(slot) && connection.client().views(actors.actor(slot))) {
            return VIEW_TARGET_PRIORITY;
        }
        ObjectRoute route = routes.of(slot);
        if (route.prioritizer() == IrisPrioritizer.SPHERE) {
            return spherePriority(sphere, Math.sqrt(filtering.distanceSquared(slot, connection)));
        }
        return route.prioritizer() == IrisPrioritizer.FIXED ? route.fixedPriority() : limiter.priorityOf(slot);
    }

    /** I28. It is the turn's first look at most of these rows, and in a loop this short their cache misses overlap. */
    private void dropAwaitingAck(IntArrayList places) {
        int kept = 0;
        for (int i = 0; i < places.size(); i++) {
            if (!pairs.at(dirty.rowAt(places.getInt(i))).awaitsAck()) {
                places.set(kept++, places.getInt(i));
            }
        }
        places.size(kept);
    }

    private int compare(int place, int other) {
        int byTotal = Float.compare(dirty.totalAt(other), dirty.totalAt(place));
        return byTotal != 0 ? byTotal : actors.compareIds(dirty.slotAt(place), dirty.slotAt(other));
    }
}
