package dev.repscope.explain.facts;

import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.RelevancyRule;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import dev.repscope.world.Point;
import dev.repscope.world.Viewer;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the relevancy rules said at one instant for one viewer.
 *
 * @param owners the deciding actor's owner chain, nearest first
 * @param distanceCm from the camera to the deciding actor; NaN if it has no known place
 */
public record RelevancyCheck(
        List<RelevancyRule.Step> steps,
        int player,
        @Nullable Actor viewTarget,
        @Nullable Actor controller,
        List<Actor> owners,
        boolean hasRoot,
        double distanceCm,
        double cullDistanceCm) {

    /** For the viewer that it is relevant to, or else the nearest. */
    public static RelevancyCheck of(Explanations rules, Actor actor, Client client) {
        return client.viewers().stream()
                .map(viewer -> of(rules, actor, viewer))
                .reduce((best, next) ->
                        !best.isRelevant() && (next.isRelevant() || next.distanceCm < best.distanceCm) ? next : best)
                .orElseThrow();
    }

    public static RelevancyCheck of(Explanations rules, Actor actor, Viewer viewer) {
        List<RelevancyRule.Step> steps = rules.relevancySteps(actor, viewer);
        RelevancyRule.Step last = RelevancyRule.Step.lastOf(steps);
        Actor decider = last.actor();
        List<Actor> owners =
                Stream.iterate(decider.owner(), Objects::nonNull, Actor::owner).toList();
        Point place = last.rule().isByDistance() ? decider.positionOrOrigin() : decider.position();
        return new RelevancyCheck(
                steps,
                viewer.player(),
                viewer.viewTarget(),
                viewer.controller(),
                owners,
                decider.hasRoot(),
                place == null ? Double.NaN : Math.sqrt(viewer.distanceSquaredTo(place)),
                rules.cullDistanceCm(decider));
    }

    public RelevancyRule rule() {
        return RelevancyRule.Step.lastOf(steps).rule();
    }

    /** The actor itself, or the owner or parent whose result it takes. */
    public Actor decider() {
        return RelevancyRule.Step.lastOf(steps).actor();
    }

    public boolean isRelevant() {
        return rule().isRelevant();
    }
}
