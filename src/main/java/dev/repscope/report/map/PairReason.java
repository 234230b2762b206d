package dev.repscope.report.map;

import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.RelevancyRule;
import dev.repscope.world.Actor;
import dev.repscope.world.Viewer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Why an actor is or is not relevant to one connection, as a number below 32 that stands for a sentence. */
@SuppressWarnings("EnumOrdinal") // The sentences are written into the same file as the numbers.
public final class PairReason {
    private static final int NOT_READY = 0;
    private static final int NOT_REPLICATED = 1;
    private static final int LEVEL_NOT_LOADED = 2;
    private static final int FIRST_RULE = 3;

    private PairReason() {}

    /** Each reason's sentence, at the index that is its number. */
    public static List<String> sentences() {
        return Stream.concat(
                        Stream.of(
                                "The connection is not ready to be sent actors.",
                                "It does not replicate.",
                                "The client has not loaded its level."),
                        Arrays.stream(RelevancyRule.values())
                                .map(rule ->
                                        (rule.isRelevant() ? "Relevant: " : "Not relevant: ") + wordsOf(rule) + "."))
                .toList();
    }

    /** {@code cullCm} is infinite unless the distance alone decides for a viewer with no tie to the actor. */
    static int of(Actor actor, Connection connection, PairState state, double cullCm, Explanations rules) {
        if (!connection.isReady()) {
            return NOT_READY;
        }
        if (!actor.isReplicated()) {
            return NOT_REPLICATED;
        }
        if (!connection.client().hasLevelOf(actor)) {
            return LEVEL_NOT_LOADED;
        }
        // Most pairs of a large match are these, and asking the system about each would be slow.
        boolean unsent = state == PairState.ABSENT || state == PairState.DORMANT;
        if (unsent && !actor.hasOverrides() && connection.distanceCmTo(actor) > cullCm) {
            return FIRST_RULE + RelevancyRule.BEYOND_CULL_DISTANCE.ordinal();
        }
        RelevancyRule rule = ruleFor(actor, connection.primaryViewer(), rules);
        List<Viewer> viewers = connection.client().viewers();
        for (int child = 1; child < viewers.size() && !rule.isRelevant(); child++) {
            rule = ruleFor(actor, viewers.get(child), rules);
        }
        return FIRST_RULE + rule.ordinal();
    }

    private static RelevancyRule ruleFor(Actor actor, Viewer viewer, Explanations rules) {
        return RelevancyRule.Step.lastOf(rules.relevancySteps(actor, viewer)).rule();
    }

    /** The rule may be that of the owner or the parent whose relevancy the actor takes. */
    private static String wordsOf(RelevancyRule rule) {
        return switch (rule) {
            case OVERRIDDEN_RELEVANT, OVERRIDDEN_IRRELEVANT -> "the game's own IsNetRelevantFor says so";
            case ALWAYS_RELEVANT -> "bAlwaysRelevant";
            case OWNED_BY_VIEWER -> "this player owns or views it";
            case INSTIGATED_BY_VIEW_TARGET -> "this player's view target is its instigator";
            case BASED_WITH_VIEW_TARGET -> "it stands on the view target, or carries it";
            case USES_OWNER_RELEVANCY -> "it takes its owner's relevancy";
            case ONLY_RELEVANT_TO_OWNER -> "bOnlyRelevantToOwner, and this player is not the owner";
            case USES_PARENT_RELEVANCY -> "it takes the relevancy of what it is attached to";
            case HIDDEN_WITHOUT_COLLISION -> "hidden, and without collision";
            case NO_ROOT_COMPONENT -> "it has no root component";
            case DISTANCE_IGNORED -> "distance-based relevancy is off";
            case POSITION_UNKNOWN -> "its position is unknown, so it counts as in range";
            case WITHIN_CULL_DISTANCE -> "within the cull distance";
            case BEYOND_CULL_DISTANCE -> "beyond the cull distance";
            case NOT_ROUTED -> "no node or filter holds it";
            case UNFILTERED -> "it has no filter";
            case OWNING_CONNECTION -> "the owner filter passes it to this connection";
            case ROUTED_TO_ALL -> "its node offers it to every connection";
            case ON_CONNECTION_LIST -> "this connection's own node offers it";
            case IN_VIEWERS_CELL -> "in the viewer's cell, with no cull distance";
            case OUTSIDE_VIEWERS_CELL -> "outside the viewer's cell";
            case OLD_PLACE_IN_RANGE -> "the grid has it where it once was, which is in range";
            case OLD_PLACE_OUT_OF_RANGE -> "the grid has it where it once was, which is out of range";
        };
    }
}
