package dev.repscope.replication.system;

import dev.repscope.settings.Settings;
import dev.repscope.traffic.Explanations.Status;
import dev.repscope.world.Actor;

/** Whether an actor takes part in replication at all (C1, C3, D7). */
public final class ActorStatus {
    private ActorStatus() {}

    /** Whatever any connection holds. */
    public static Status of(Actor actor) {
        if (actor.isDestroyed()) {
            return Status.DESTROYED;
        }
        if (!actor.isReplicated()) {
            return Status.NOT_REPLICATED;
        }
        return actor.isInitiallyDormant() ? Status.INITIALLY_DORMANT : Status.ACTIVE;
    }

    /** Whether a node or a filter holds it. A torn-off actor has left them (Y17). */
    public static boolean isRouted(Actor actor) {
        return of(actor) == Status.ACTIVE && !actor.isTornOff();
    }

    /** Whether FlushNetDormancy does anything to it (D8). */
    public static boolean isFlushable(Actor actor, Settings settings) {
        return settings.dormancyEnabled() && actor.dormancy().isDormantState();
    }

    public static Status of(Actor actor, int dormantConnections, int openConnections) {
        Status status = of(actor);
        boolean asleep = dormantConnections > 0 && dormantConnections == openConnections;
        return status == Status.ACTIVE && asleep ? Status.DORMANT_ON_EVERY_CONNECTION : status;
    }
}
