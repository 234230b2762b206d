package dev.repscope.traffic;

import dev.repscope.world.Actor;

/**
 * What decides whether an actor is relevant to a connection's first player at this moment.
 *
 * @param decider the actor itself, or the owner or parent whose result it takes
 * @param distanceCm the decider's, from the nearest camera; NaN if it has no known position
 */
public record Verdict(Actor decider, RelevancyRule rule, double distanceCm, double cullDistanceCm) {
    public static Verdict of(Explanations rules, Actor actor, Connection connection) {
        double distanceCm = connection.distanceCmTo(actor);
        double cullCm = rules.cullDistanceCm(actor);
        // Most that anyone asks about are these, and the steps would be slow.
        if (distanceCm > cullCm && rules.isCulledWhereItStands(actor)) {
            return new Verdict(actor, RelevancyRule.BEYOND_CULL_DISTANCE, distanceCm, cullCm);
        }
        RelevancyRule.Step last = RelevancyRule.Step.lastOf(rules.relevancySteps(actor, connection.primaryViewer()));
        return new Verdict(
                last.actor(), last.rule(), connection.distanceCmTo(last.actor()), rules.cullDistanceCm(last.actor()));
    }

    public double excessCm() {
        return distanceCm - cullDistanceCm;
    }

    /** Whether a longer cull distance for the decider would make it relevant, since no camera is in range. */
    public boolean isCulled() {
        return rule == RelevancyRule.BEYOND_CULL_DISTANCE && distanceCm >= cullDistanceCm;
    }
}
