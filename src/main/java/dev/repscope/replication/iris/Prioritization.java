package dev.repscope.replication.iris;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.settings.IrisPrioritizer;
import dev.repscope.settings.IrisSettings;
import dev.repscope.world.Actor;
import dev.repscope.world.Viewer;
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
    private final LimitedOwners limitedOwners;
    private final Traces traces;
    private final CountLimiter limiter = new CountLimiter();
    private final IntArrayList limitedRows = new IntArrayList();
    private final IntArrayList scheduledRows = new IntArrayList();
    private final IntComparator highestFirst = this::compare;

    Prioritization(ReplicationInfos pairs, NetObjects objects, Traces traces) {
        this.connection = pairs.connection();
        this.pairs = pairs;
        this.actors = objects.actors();
        this.routes = objects.routes();
        this.filtering = objects.filtering();
        this.sphere = objects.settings().iris().sphere();
        this.limitedOwners = objects.limitedOwners();
        this.traces = traces;
    }

    /** I18. */
    static float spherePriority(IrisSettings.Sphere sphere, double distanceCm) {
        if (distanceCm > sphere.outerRadiusCm()) {
            return (float) sphere.outsidePriority();
        }
        if (distanceCm <= sphere.innerRadiusCm()) {
            return (float) sphere.innerPriority();
        }
        double share = (distanceCm - sphere.innerRadiusCm()) / (sphere.outerRadiusCm() - sphere.innerRadiusCm());
        return (float) (sphere.innerPriority() + share * (sphere.outerPriority() - sphere.innerPriority()));
    }

    /** Returns the rows of the scheduled pairs, in the order in which to write them. Valid until the next call. */
    IntArrayList prioritise() {
        scheduledRows.clear();
        limiter.beginTick();
        IntArrayList dirtyRows = pairs.rows().dirtyRows();
        for (int i = 0; i < dirtyRows.size(); i++) {
            prioritise(pairs.at(dirtyRows.getInt(i)));
        }
        prioritiseLimited();
        scheduledRows.unstableSort(highestFirst);
        return scheduledRows;
    }

    private void prioritise(ReplicationInfo pair) {
        int slot = pair.actorSlot();
        ObjectRoute route = routes.of(slot);
        if (actors.hasTies(slot) && isViewed(actors.actor(slot), connection)) {
            accumulate(pair, VIEW_TARGET_PRIORITY);
        } else if (route.prioritizer() == IrisPrioritizer.SPHERE) {
            accumulate(pair, spherePriority(sphere, Math.sqrt(filtering.distanceSquared(slot, connection))));
        } else if (route.prioritizer() == IrisPrioritizer.FIXED) {
            accumulate(pair, route.fixedPriority());
        } else if (limitedOwners.of(slot) == connection.client()) {
            accumulate(pair, SCHEDULING_THRESHOLD);
        } else {
            limiter.offer(actors.id(slot));
            limitedRows.add(pair.row());
        }
    }

    private void prioritiseLimited() {

        for (int i = 0; i < limitedRows.size(); i++) {
            ReplicationInfo pair = pairs.at(limitedRows.getInt(i));
            accumulate(pair, limiter.serves(actors.id(pair.actorSlot())) ? SCHEDULING_THRESHOLD : 0);
        }
        limitedRows.clear();
    }

    /** I21, I22. A pair that waits for an ack gathers priority, and is not scheduled (I28). */
    private void accumulate(ReplicationInfo pair, float priority) {
        float total = pair.totalPriority() + priority;
        pair.setTotalPriority(total);
        if (total >= SCHEDULING_THRESHOLD && !pair.awaitsAck()) {
            scheduledRows.add(pair.row());
        }
        traces.prioritised(pair.actorSlot(), priority, total);
    }

    /** I19. */
    static boolean isViewed(Actor actor, NetConnection connection) {
        for (Viewer viewer : connection.viewers()) {
            if (viewer.viewTarget() == actor || viewer.controller() == actor) {
                return true;
            }
        }
        return false;
    }

    private int compare(int row, int otherRow) {
        ReplicationInfo pair = pairs.at(row);
        ReplicationInfo other = pairs.at(otherRow);
        int byTotal = Float.compare(other.totalPriority(), pair.totalPriority());
        return byTotal != 0 ? byTotal : actors.compareIds(pair.actorSlot(), other.actorSlot());
    }
}
