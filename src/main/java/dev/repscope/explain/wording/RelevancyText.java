package dev.repscope.explain.wording;

import static dev.repscope.explain.wording.Words.metres;

import dev.repscope.explain.facts.RelevancyCheck;
import dev.repscope.settings.ReplicationKind;
import dev.repscope.traffic.RelevancyRule;
import dev.repscope.world.Actor;
import java.util.List;

/** A relevancy test in words. The overrides of a replay are its importer's, and not the game's. */
record RelevancyText(RelevancyCheck check, Reasons reasons) {
    /** A clause such as "not relevant at 210 m, beyond its cull distance of 150 m", over a range of distances. */
    String over(double nearestCm, double farthestCm) {
        List<RelevancyRule.Step> steps = check.steps();
        StringBuilder text = new StringBuilder();
        for (int i = 1; i < steps.size(); i++) {
            Actor next = steps.get(i).actor();
            boolean owner = steps.get(i - 1).rule() == RelevancyRule.USES_OWNER_RELEVANCY;
            text.append("takes the result of its ")
                    .append(
                            owner
                                    ? "owner " + next + " (" + reasons.say(Term.THROUGH_OWNER) + ")"
                                    : "attach parent " + next)
                    .append(", which ");
        }
        String chain = text.isEmpty() ? "" : "it " + text + "is ";
        String player = check.player() > 0 ? " to split-screen player " + check.player() : "";
        String range =
                metres(nearestCm) + (metres(nearestCm).equals(metres(farthestCm)) ? "" : " to " + metres(farthestCm));
        return chain
                + reasons.say(check.isRelevant() ? Term.RELEVANT : Term.NOT_RELEVANT)
                + player
                + (Double.isNaN(nearestCm) ? "" : " at " + range)
                + cause(farthestCm >= check.cullDistanceCm());
    }

    /** Out of range, a reader expects the cull distance to have decided. */
    private String cause(boolean outOfRange) {
        String cull = reasons.say(Term.CULL_DISTANCE) + " of " + metres(check.cullDistanceCm());
        List<Actor> owners = check.owners();
        return switch (check.rule()) {
            case OVERRIDDEN_RELEVANT, OVERRIDDEN_IRRELEVANT ->
                reasons.replay()
                        ? " by assumption: the client received it while it had no pawn, when a replay does not show its camera"
                        : " because the game's own IsNetRelevantFor says so";
            case ALWAYS_RELEVANT -> " because it has bAlwaysRelevant";
            case OWNED_BY_VIEWER ->
                " because " + ownership()
                        + (outOfRange && !owners.isEmpty() ? "; " + cull + " does not apply to an owner" : "");
            case INSTIGATED_BY_VIEW_TARGET ->
                " because " + check.viewTarget() + ", this player's view target, is its instigator"
                        + (outOfRange ? "; " + cull + " applies only once the instigator is cleared" : "");
            case BASED_WITH_VIEW_TARGET ->
                " because it and the view target " + check.viewTarget() + " are based one on the other";
            case USES_OWNER_RELEVANCY, USES_PARENT_RELEVANCY -> " because its owners and attachments form a loop";
            case ONLY_RELEVANT_TO_OWNER ->
                " because it has bOnlyRelevantToOwner and "
                        + (reasons.is(ReplicationKind.GRAPH)
                                ? "is not in this connection's list"
                                : owners.isEmpty()
                                        ? "no owner"
                                        : "its owner " + owners.get(0) + " is not this player's");
            case HIDDEN_WITHOUT_COLLISION ->
                " because it is hidden and has no " + (check.hasRoot() ? "collision" : "root component");
            case NO_ROOT_COMPONENT -> " because it has no root component";
            case DISTANCE_IGNORED -> " because bUseDistanceBasedRelevancy is off";
            case UNFILTERED -> " because it has no filter";
            case OWNING_CONNECTION -> " because the owner filter passes it to its owning connection";
            case POSITION_UNKNOWN -> " by assumption, because the recording does not say where it is";
            case NOT_ROUTED ->
                reasons.is(ReplicationKind.IRIS) ? " because its filter is NotRouted" : " because no node holds it";
            case ROUTED_TO_ALL -> " because its node offers it to every connection";
            case ON_CONNECTION_LIST -> " because this connection's own node offers it";
            case IN_VIEWERS_CELL -> " because it is in the viewer's cell, and no cull distance applies";
            case OUTSIDE_VIEWERS_CELL -> " because it is not in the viewer's cell";
            case OLD_PLACE_IN_RANGE -> " because the grid holds it as static at an earlier place, which is in range";
            case OLD_PLACE_OUT_OF_RANGE -> " because the grid holds it as static at an earlier place, out of range";
            case WITHIN_CULL_DISTANCE -> ", inside " + cull;
            case BEYOND_CULL_DISTANCE -> ", beyond " + cull;
        };
    }

    private String ownership() {
        if (isViewer(check.decider())) {
            return "it is " + role(check.decider());
        }
        List<String> between = check.owners().stream()
                .takeWhile(each -> !isViewer(each))
                .map(Actor::toString)
                .toList();
        if (between.size() == check.owners().size()) {
            return "this player owns it";
        }
        Actor owner = check.owners().get(between.size());
        return owner + ", " + role(owner) + ", owns it"
                + (between.isEmpty() ? "" : " through " + String.join(" and ", between));
    }

    private boolean isViewer(Actor actor) {
        return actor == check.viewTarget() || actor == check.controller();
    }

    private String role(Actor actor) {
        return actor == check.controller() ? "this player's controller" : "this player's view target";
    }
}
