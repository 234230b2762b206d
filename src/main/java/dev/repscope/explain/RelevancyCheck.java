package dev.repscope.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.RelevancyRule;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import dev.repscope.world.Point;
import dev.repscope.world.Viewer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the server's relevancy rules said at one instant, for the connection's most favoured viewer.
 *
 * @param owners the deciding actor's owner chain, nearest first
 * @param distanceCm from the camera to the deciding actor; NaN if it has no known place
 */
record RelevancyCheck(
        List<RelevancyRule.Step> steps,
        int player,
        @Nullable Actor viewTarget,
        @Nullable Actor controller,
        List<Actor> owners,
        boolean hasRoot,
        double distanceCm,
        double cullDistanceCm) {

    static RelevancyCheck of(Explanations rules, Actor actor, Client client) {
        RelevancyCheck best = of(rules, actor, client.viewers().get(0));
        for (int i = 1; i < client.viewers().size() && !best.isRelevant(); i++) {
            RelevancyCheck other = of(rules, actor, client.viewers().get(i));
            best = other.isRelevant() || other.distanceCm < best.distanceCm ? other : best;
        }
        return best;
    }

    static RelevancyCheck of(Explanations rules, Actor actor, Viewer viewer) {
        List<RelevancyRule.Step> steps = rules.relevancySteps(actor, viewer);
        RelevancyRule.Step last = steps.get(steps.size() - 1);
        Actor decider = last.actor();
        List<Actor> owners = new ArrayList<>();
        for (Actor owner = decider.owner(); owner != null; owner = owner.owner()) {
            owners.add(owner);
        }
        boolean measured =
                last.rule() == RelevancyRule.WITHIN_CULL_DISTANCE || last.rule() == RelevancyRule.BEYOND_CULL_DISTANCE;
        Point place = measured ? decider.positionOrOrigin() : decider.position();
        return new RelevancyCheck(
                steps,
                viewer.player(),
                viewer.viewTarget(),
                viewer.controller(),
                owners,
                decider.hasRoot(),
                place == null ? Double.NaN : Math.sqrt(viewer.distanceSquaredTo(place)),
                decider.traits().cullDistanceCm());
    }

    RelevancyRule rule() {
        return steps.get(steps.size() - 1).rule();
    }

    /** The actor itself, or the owner or parent whose result it takes. */
    Actor decider() {
        return steps.get(steps.size() - 1).actor();
    }

    boolean isRelevant() {
        return rule().isRelevant();
    }

    /** A clause such as "not relevant at 210 m, beyond its cull distance of 150 m". */
    String describe() {
        return describe(distanceCm, distanceCm);
    }

    /** The same for a stretch of time over which only the distance changed. */
    String describe(double nearestCm, double farthestCm) {
        StringBuilder text = new StringBuilder();
        for (int i = 1; i < steps.size(); i++) {
            boolean owner = steps.get(i - 1).rule() == RelevancyRule.USES_OWNER_RELEVANCY;
            text.append(i == 1 ? "it " : "")
                    .append(owner ? "takes the result of its owner " : "takes the result of its attach parent ")
                    .append(steps.get(i).actor())
                    .append(owner ? " (bNetUseOwnerRelevancy), which " : ", which ")
                    .append(i == steps.size() - 1 ? "is " : "");
        }
        text.append(isRelevant() ? "relevant" : "not relevant");
        if (player > 0) {
            text.append(" to split-screen player ").append(player);
        }
        if (!Double.isNaN(nearestCm)) {
            String nearest = Words.metres(nearestCm);
            String farthest = Words.metres(farthestCm);
            text.append(" at ").append(nearest).append(nearest.equals(farthest) ? "" : " to " + farthest);
        }
        return text.append(cause()).append(distanceRemark(farthestCm)).toString();
    }

    void write(JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("relevancy");
        json.writeBooleanField("relevant", isRelevant());
        json.writeStringField("rule", Json.id(rule()));
        json.writeNumberField("decidedByActor", decider().id());
        Json.number(json, "distanceMetres", distanceCm / 100);
        Json.number(json, "cullDistanceMetres", cullDistanceCm / 100);
        json.writeEndObject();
    }

    private String cause() {
        return switch (rule()) {
            case OVERRIDDEN_RELEVANT, OVERRIDDEN_IRRELEVANT -> " because the game's own IsNetRelevantFor says so";
            case ALWAYS_RELEVANT -> " because it has bAlwaysRelevant";
            case OWNED_BY_VIEWER -> " because " + ownership();
            case INSTIGATED_BY_VIEW_TARGET ->
                " because " + viewTarget + ", this player's view target, is its instigator";
            case BASED_WITH_VIEW_TARGET ->
                " because it and the view target " + viewTarget + " are based one on the other";
            case USES_OWNER_RELEVANCY, USES_PARENT_RELEVANCY -> " because its owners and attachments form a loop";
            case ONLY_RELEVANT_TO_OWNER ->
                " because it has bOnlyRelevantToOwner and "
                        + (owners.isEmpty() ? "no owner" : "its owner " + owners.get(0) + " is not this player's");
            case HIDDEN_WITHOUT_COLLISION ->
                " because it is hidden and has no " + (hasRoot ? "collision" : "root component");
            case NO_ROOT_COMPONENT -> " because it has no root component";
            case DISTANCE_IGNORED -> " because bUseDistanceBasedRelevancy is off";
            case POSITION_UNKNOWN -> " by assumption, because the recording does not say where it is";
            case WITHIN_CULL_DISTANCE -> ", inside its cull distance of " + Words.metres(cullDistanceCm);
            case BEYOND_CULL_DISTANCE -> ", beyond its cull distance of " + Words.metres(cullDistanceCm);
        };
    }

    /** Says so where a reader would expect the cull distance to have decided. */
    private String distanceRemark(double farthestCm) {
        if (!(farthestCm >= cullDistanceCm)) {
            return "";
        }
        String cull = "; its cull distance of " + Words.metres(cullDistanceCm);
        return switch (rule()) {
            case INSTIGATED_BY_VIEW_TARGET -> cull + " applies only once the instigator is cleared";
            case OWNED_BY_VIEWER -> owners.isEmpty() ? "" : cull + " does not apply to an owner";
            default -> "";
        };
    }

    private String ownership() {
        List<String> between = new ArrayList<>();
        if (isViewer(decider())) {
            return "it is " + role(decider());
        }
        for (Actor owner : owners) {
            if (isViewer(owner)) {
                String through = between.isEmpty() ? "" : " through " + String.join(" and ", between);
                return owner + ", " + role(owner) + ", owns it" + through;
            }
            between.add(owner.toString());
        }
        throw new IllegalStateException(decider() + " is not owned by the viewer");
    }

    private boolean isViewer(Actor actor) {
        return actor == viewTarget || actor == controller;
    }

    private String role(Actor actor) {
        return actor == controller ? "this player's controller" : "this player's view target";
    }
}
