package dev.repscope.replication.graph;

import dev.repscope.replication.channel.DestructionInfos;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.system.MigrationHazards;
import dev.repscope.settings.GraphSettings;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Hazard;
import dev.repscope.traffic.Time;
import dev.repscope.world.Actor;
import dev.repscope.world.Viewer;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;

/** One connection's destruction infos, which wait until a viewer comes near (Y36, Y37). */
final class PendingDestructions {
    private static final double GHOST_SECONDS = 1;

    private final NetConnection connection;
    private final DestructionInfos infos;
    private final MigrationHazards hazards;
    private final Clock clock;
    private final double maxDistanceCm;
    private final double recheckCm;

    // In the order destroyed. A long match has thousands waiting on each connection, so they are no objects of its own.
    private final ObjectArrayList<DestroyedActor> waiting = new ObjectArrayList<>();
    private final ObjectArrayList<DestructionInfos.Owed> owed = new ObjectArrayList<>();
    /** How many of the first have been found too far. */
    private int examined;
    /** How many of the first have waited long enough to be ghosts. */
    private int aged;
    /** Each viewer's x and y when all were last looked at. */
    private double[] checkedAt = {};

    PendingDestructions(Graph graph, NetConnection connection, DestructionInfos infos, MigrationHazards hazards) {
        GraphSettings settings = graph.settings().graph();
        this.connection = connection;
        this.infos = infos;
        this.hazards = hazards;
        this.clock = graph.clock();
        this.maxDistanceCm = settings.destructInfoMaxDistanceCm();
        this.recheckCm = settings.outOfRangeCheckRatio() * maxDistanceCm;
    }

    /** D12, D13. */
    void actorDestroyed(DestroyedActor destroyed) {
        add(destroyed, infos.release(destroyed.actor()));
    }

    /** For a late joiner, which loads the actor with the map. */
    void addStartupActor(DestroyedActor destroyed) {
        add(destroyed, DestructionInfos.Owed.INFO_WITH_PATH);
    }

    /** Some may have been waiting for it. */
    void levelLoaded() {
        examined = 0;
    }

    /** They go whatever the budget. */
    void send() {
        if (hasViewerMoved()) {
            examined = 0;
            noteViewers();
        }
        int kept = examined;
        int agedBefore = aged;
        for (int i = examined; i < waiting.size(); i++) {
            DestroyedActor destroyed = waiting.get(i);
            if (isNear(destroyed) && infos.write(destroyed.actor(), owed.get(i))) {
                aged -= i < agedBefore ? 1 : 0;
            } else {
                waiting.set(kept, destroyed);
                owed.set(kept++, owed.get(i));
            }
        }
        waiting.size(kept);
        owed.size(kept);
        examined = kept;
        reportGhosts();
    }

    private void add(DestroyedActor destroyed, DestructionInfos.Owed what) {
        if (what != DestructionInfos.Owed.NOTHING) {
            waiting.add(destroyed);
            owed.add(what);
        }
    }

    private void reportGhosts() {
        for (;
                aged < waiting.size()
                        && Time.reaches(clock.since(waiting.get(aged).seconds()), GHOST_SECONDS);
                aged++) {
            Actor actor = waiting.get(aged).actor();
            if (connection.client().hasLevelOf(actor)) {
                hazards.add(Hazard.GHOST, actor);
            }
        }
    }

    private boolean isNear(DestroyedActor destroyed) {
        for (Viewer viewer : connection.viewers()) {
            if (flatDistanceSquared(viewer, destroyed.x(), destroyed.y()) < maxDistanceCm * maxDistanceCm) {
                return true;
            }
        }
        return destroyed.toldAtAnyDistance();
    }

    private boolean hasViewerMoved() {
        Viewer[] viewers = connection.viewers();
        boolean moved = checkedAt.length != 2 * viewers.length;
        for (int i = 0; i < viewers.length && !moved; i++) {
            moved = flatDistanceSquared(viewers[i], checkedAt[2 * i], checkedAt[2 * i + 1]) >= recheckCm * recheckCm;
        }
        return moved;
    }

    private void noteViewers() {
        Viewer[] viewers = connection.viewers();
        checkedAt = new double[2 * viewers.length];
        for (int i = 0; i < viewers.length; i++) {
            checkedAt[2 * i] = viewers[i].x();
            checkedAt[2 * i + 1] = viewers[i].y();
        }
    }

    private static double flatDistanceSquared(Viewer viewer, double x, double y) {
        return viewer.distanceSquaredTo(x, y, viewer.z());
    }
}
