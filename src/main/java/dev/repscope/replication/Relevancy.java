package dev.repscope.replication;

import dev.repscope.world.Actor;
import dev.repscope.world.Traits;
import dev.repscope.world.Viewer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** IsNetRelevantFor, for actors (R1) and for pawns (R3). The first rule that applies decides. */
public final class Relevancy {
    /** Why an actor is or is not relevant, or whose result it takes. */
    public enum Rule {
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
        BEYOND_CULL_DISTANCE(false);

        private final boolean relevant;

        Rule(boolean relevant) {
            this.relevant = relevant;
        }

        /** Meaningless for the two rules that pass the question on. */
        public boolean isRelevant() {
            return relevant;
        }
    }

    /** One actor on the way to an answer, with the rule that applied to it. */
    public record Step(Actor actor, Rule rule) {}

    private final boolean distanceBased;

    Relevancy(boolean distanceBased) {
        this.distanceBased = distanceBased;
    }

    public boolean isRelevant(Actor actor, Viewer viewer) {
        return decide(actor, viewer, null).isRelevant();
    }

    /** A connection wants what any of its viewers wants (V3). */
    public boolean isRelevant(Actor actor, Connection connection) {
        for (Viewer viewer : connection.viewerArray()) {
            if (isRelevant(actor, viewer)) {
                return true;
            }
        }
        return false;
    }

    /** The same answer, without a look at the actor if it is a loner. */
    boolean isRelevant(Seats seats, int seat, Connection connection) {
        return seats.isLoner(seat)
                ? isInRange(connection.distanceSquaredTo(seat), seats.traits(seat))
                : isRelevant(seats.actor(seat), connection);
    }

    /** The steps of {@link #isRelevant}, from the actor itself to the one whose rule decided. */
    public List<Step> explain(Actor actor, Viewer viewer) {
        List<Step> steps = new ArrayList<>();
        decide(actor, viewer, steps);
        return steps;
    }

    /** The rule for a viewer that has nothing to do with the actor, or null if that depends on its distance. */
    public @Nullable Rule ruleForStrangers(Actor actor) {
        Traits traits = actor.traits();
        if (traits.alwaysRelevant()) {
            return Rule.ALWAYS_RELEVANT;
        }
        Rule rule = traits.pawn() ? pawnRule(actor, traits) : actorRule(actor, traits);
        if (rule != null) {
            return rule;
        }
        return !distanceBased ? Rule.DISTANCE_IGNORED : actor.isPositionUnknown() ? Rule.POSITION_UNKNOWN : null;
    }

    /** G2: an owner-only actor needs its direct owner to be this player's controller, pawn or view target. */
    public static boolean isNetOwner(Actor actor, Connection connection) {
        Traits traits = actor.traits();
        Actor netOwner = traits.pawn() || traits.playerController() ? actor : actor.owner();
        if (netOwner == null) {
            return false;
        }
        for (Viewer viewer : connection.viewerArray()) {
            Actor controller = viewer.controller();
            boolean possessed = controller != null && netOwner.traits().pawn() && netOwner.owner() == controller;
            if (netOwner == controller || netOwner == viewer.viewTarget() || possessed) {
                return true;
            }
        }
        return false;
    }

    /** The actor whose result {@code actor} takes under {@code rule}, or null if the rule is an answer. */
    static @Nullable Actor delegate(Actor actor, @Nullable Rule rule) {
        return rule == Rule.USES_OWNER_RELEVANCY
                ? actor.owner()
                : rule == Rule.USES_PARENT_RELEVANCY ? actor.parent() : null;
    }

    private Rule decide(Actor first, Viewer viewer, @Nullable List<Step> steps) {
        Actor actor = first;
        for (int hops = 1; ; hops++) {
            Rule rule = ruleFor(actor, viewer);
            if (steps != null) {
                steps.add(new Step(actor, rule));
            }
            Actor delegate = delegate(actor, rule);
            if (delegate == null || hops == Actor.MAX_HOPS) {
                return rule;
            }
            actor = delegate;
        }
    }

    private Rule ruleFor(Actor actor, Viewer viewer) {
        Boolean overridden = actor.answersFor(viewer.client()).relevant();
        if (overridden != null) {
            return overridden ? Rule.OVERRIDDEN_RELEVANT : Rule.OVERRIDDEN_IRRELEVANT;
        }
        Rule rule = actor.traits().alwaysRelevant() ? Rule.ALWAYS_RELEVANT : tieTo(viewer, actor);
        if (rule == null) {
            rule = ruleForStrangers(actor);
        }
        if (rule != null) {
            return rule;
        }
        boolean near = isInRange(viewer.distanceSquaredTo(actor.positionOrOrigin()), actor.traits());
        return near ? Rule.WITHIN_CULL_DISTANCE : Rule.BEYOND_CULL_DISTANCE;
    }

    private static boolean isInRange(double distanceSquared, Traits traits) {
        return distanceSquared < traits.cullDistanceSquared();
    }

    private static @Nullable Rule tieTo(Viewer viewer, Actor actor) {
        Actor target = viewer.viewTarget();
        if (target == null) {
            return null;
        }
        for (Actor link = actor; link != null; link = link.owner()) {
            if (link == target || link == viewer.controller()) {
                return Rule.OWNED_BY_VIEWER;
            }
        }
        if (actor.instigator() == target) {
            return Rule.INSTIGATED_BY_VIEW_TARGET;
        }
        boolean based = actor.traits().pawn() && (actor.parent() == target || target.parent() == actor);
        return based ? Rule.BASED_WITH_VIEW_TARGET : null;
    }

    private static @Nullable Rule actorRule(Actor actor, Traits traits) {
        if (traits.usesOwnerRelevancy() && actor.owner() != null) {
            return Rule.USES_OWNER_RELEVANCY;
        }
        if (traits.onlyRelevantToOwner()) {
            return Rule.ONLY_RELEVANT_TO_OWNER;
        }
        if (sharesParentsFate(actor, traits)) {
            return Rule.USES_PARENT_RELEVANCY;
        }
        if (traits.hidden() && !collides(actor, traits)) {
            return Rule.HIDDEN_WITHOUT_COLLISION;
        }
        return actor.hasRoot() ? null : Rule.NO_ROOT_COMPONENT;
    }

    private static @Nullable Rule pawnRule(Actor pawn, Traits traits) {
        if ((traits.hidden() || traits.onlyRelevantToOwner()) && !collides(pawn, traits)) {
            return traits.hidden() ? Rule.HIDDEN_WITHOUT_COLLISION : Rule.ONLY_RELEVANT_TO_OWNER;
        }
        return sharesParentsFate(pawn, traits) ? Rule.USES_PARENT_RELEVANCY : null;
    }

    private static boolean sharesParentsFate(Actor actor, Traits traits) {
        Actor parent = actor.parent();
        return parent != null
                && (traits.attachedToSkeletalMesh() || parent == actor.owner())
                && (traits.pawn() || actor.hasRoot());
    }

    private static boolean collides(Actor actor, Traits traits) {
        return traits.collision() && actor.hasRoot();
    }
}
