package dev.repscope.traffic;

import dev.repscope.world.Actor;
import java.util.List;

/** Why an actor is or is not relevant, or whose result it takes. */
public enum RelevancyRule {
    OVERRIDDEN_RELEVANT(true),
    OVERRIDDEN_IRRELEVANT(false),
    ALWAYS_RELEVANT(true),
    /** The view target or the controller is the actor itself or in its owner chain. */
    OWNED_BY_VIEWER(true),
    INSTIGATED_BY_VIEW_TARGET(true),
    /** A pawn that is based on the view target, or that the view target is based on. */
    BASED_WITH_VIEW_TARGET(true),
    USES_OWNER_RELEVANCY(false),
    ONLY_RELEVANT_TO_OWNER(false),
    USES_PARENT_RELEVANCY(false),
    HIDDEN_WITHOUT_COLLISION(false),
    NO_ROOT_COMPONENT(false),
    DISTANCE_IGNORED(true),
    POSITION_UNKNOWN(true),
    WITHIN_CULL_DISTANCE(true),
    BEYOND_CULL_DISTANCE(false),
    /** No node or filter holds it (Y8). */
    NOT_ROUTED(false),
    /** Iris gives it no filter (I12). */
    UNFILTERED(true),
    /** Iris's owner filter passes it to this connection alone (I12). */
    OWNING_CONNECTION(true),
    /** Its node offers it to every connection (Y9, Y15). */
    ROUTED_TO_ALL(true),
    /** This connection's own node offers it (Y10, Y19, Y20). */
    ON_CONNECTION_LIST(true),
    /** It is in the viewer's cell, and no cull distance applies: its class has none, or trickle lifted it (Y34). */
    IN_VIEWERS_CELL(true),
    /** Its class has no cull distance, so it is in one cell alone (Y11). */
    OUTSIDE_VIEWERS_CELL(false),
    /** It has moved since the grid took it for static, and the old place is in range (Y12). */
    OLD_PLACE_IN_RANGE(true),
    OLD_PLACE_OUT_OF_RANGE(false);

    /** One actor on the way to an answer, with the rule that applied to it. */
    public record Step(Actor actor, RelevancyRule rule) {
        /** The one that decides. */
        public static Step lastOf(List<Step> steps) {
            return steps.get(steps.size() - 1);
        }
    }

    private final boolean relevant;

    RelevancyRule(boolean relevant) {
        this.relevant = relevant;
    }

    public boolean isByDistance() {
        return this == WITHIN_CULL_DISTANCE || this == BEYOND_CULL_DISTANCE;
    }

    /** Meaningless for the two rules that pass the question on. */
    public boolean isRelevant() {
        return relevant;
    }
}
