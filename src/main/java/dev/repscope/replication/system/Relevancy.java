package dev.repscope.replication.system;

import dev.repscope.replication.index.Audience;
import dev.repscope.replication.index.RelevancyCandidates;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.RelevancyRule;
import dev.repscope.world.Actor;
import dev.repscope.world.Point;
import dev.repscope.world.Traits;
import dev.repscope.world.Viewer;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * IsNetRelevantFor, for actors (R1) and for pawns (R3). The first rule that applies decides. The default driver goes by
 * it; the other systems ask it only to learn where they differ.
 */
public final class Relevancy implements RelevancyCandidates.Rules {
    private final ActorTable actors;
    private final boolean distanceBased;
    /** By actor slot, 1 if {@link #ruleWithoutTie} leaves it to the distance. */
    private byte[] leftToDistance = {};

    public Relevancy(ActorTable actors, boolean distanceBased) {
        this.actors = actors;
        this.distanceBased = distanceBased;
    }

    /** Must follow an actor's spawn, and every change to it but a move. */
    public void refresh(Actor actor) {
        leftToDistance = ByteArrays.grow(leftToDistance, actor.slot() + 1);
        leftToDistance[actor.slot()] = (byte) (ruleWithoutTie(actor) == null ? 1 : 0);
    }

    @Override
    public boolean isDecidedByDistance(int slot) {
        return !actors.hasTies(slot) && leftToDistance[slot] != 0;
    }

    public boolean isRelevant(Actor actor, Viewer viewer) {
        return decide(actor, viewer, null).isRelevant();
    }

    /** A connection wants what any of its viewers wants (V3). */
    public boolean isRelevant(Actor actor, NetConnection connection) {
        for (Viewer viewer : connection.viewers()) {
            if (isRelevant(actor, viewer)) {
                return true;
            }
        }
        return false;
    }

    /** The fast path, which is valid once this tick's viewed actors are marked. */
    public boolean isRelevant(int slot, NetConnection connection) {
        return isDecidedByDistance(slot)
                ? isInRange(
                        connection.distanceSquaredTo(actors.x(slot), actors.y(slot), actors.z(slot)),
                        actors.traits(slot))
                : isRelevant(actors.actor(slot), connection);
    }

    /** The steps of {@link #isRelevant}, from the actor itself to the one whose rule decided. */
    public List<RelevancyRule.Step> steps(Actor actor, Viewer viewer) {
        List<RelevancyRule.Step> steps = new ArrayList<>();
        decide(actor, viewer, steps);
        return steps;
    }

    /** The rule for a viewer that has no tie to the actor, or null if that depends on its distance. */
    public @Nullable RelevancyRule ruleWithoutTie(Actor actor) {
        Traits traits = actor.traits();
        if (traits.alwaysRelevant()) {
            return RelevancyRule.ALWAYS_RELEVANT;
        }
        RelevancyRule rule = traits.pawn() ? pawnRule(actor, traits) : actorRule(actor, traits);
        if (rule != null) {
            return rule;
        }
        return !distanceBased
                ? RelevancyRule.DISTANCE_IGNORED
                : actor.isPositionUnknown() ? RelevancyRule.POSITION_UNKNOWN : null;
    }

    /** Whether more than its own distance can keep it from a client. The game's overrides are a hazard of their own. */
    public boolean isRestricted(Actor actor) {
        RelevancyRule rule = ruleWithoutTie(actor);
        return !actor.hasOverrides()
                && (rule != null ? !rule.isRelevant() : actor.traits().usesOwnerRelevancy());
    }

    /** G2: an owner-only actor needs its direct owner to be this player's controller, pawn or view target. */
    public static boolean isNetOwner(Actor actor, NetConnection connection) {
        Traits traits = actor.traits();
        Actor netOwner = traits.pawn() || traits.playerController() ? actor : actor.owner();
        if (netOwner == null) {
            return false;
        }
        for (Viewer viewer : connection.viewers()) {
            Actor controller = viewer.controller();
            boolean possessed = controller != null && netOwner.traits().pawn() && netOwner.owner() == controller;
            if (netOwner == controller || netOwner == viewer.viewTarget() || possessed) {
                return true;
            }
        }
        return false;
    }

    /** Follows the same chain as {@link #decide}, and names the viewers for whom {@link #tieTo} can find something. */
    @Override
    public void addPossiblyRelevant(Actor first, Audience audience) {
        Actor actor = first;
        for (int hops = 0; actor != null && hops < Actor.MAX_HOPS; hops++) {
            RelevancyRule rule = ruleWithoutTie(actor);
            if (actor.hasOverrides() || (rule != null && rule.isRelevant())) {
                audience.addEveryone();
                return;
            }
            for (Actor link = actor; link != null; link = link.owner()) {
                audience.addViewersOf(link);
            }
            audience.addViewersOf(actor.instigator());
            audience.addViewersOf(actor.parent());
            if (rule == null) {
                Point position = actor.positionOrOrigin();
                audience.addWithin(position.x(), position.y(), actor.traits().cullDistanceCm());
            }
            actor = delegate(actor, rule);
        }
    }

    /** The actor whose result {@code actor} takes under {@code rule}, or null if the rule is an answer. */
    private static @Nullable Actor delegate(Actor actor, @Nullable RelevancyRule rule) {
        return rule == RelevancyRule.USES_OWNER_RELEVANCY
                ? actor.owner()
                : rule == RelevancyRule.USES_PARENT_RELEVANCY ? actor.parent() : null;
    }

    private RelevancyRule decide(Actor first, Viewer viewer, @Nullable List<RelevancyRule.Step> steps) {
        Actor actor = first;
        for (int hops = 1; ; hops++) {
            RelevancyRule rule = ruleFor(actor, viewer);
            if (steps != null) {
                steps.add(new RelevancyRule.Step(actor, rule));
            }
            Actor delegate = delegate(actor, rule);
            if (delegate == null || hops == Actor.MAX_HOPS) {
                return rule;
            }
            actor = delegate;
        }
    }

    private RelevancyRule ruleFor(Actor actor, Viewer viewer) {
        Boolean overridden = actor.answersFor(viewer.client()).relevant();
        if (overridden != null) {
            return overridden ? RelevancyRule.OVERRIDDEN_RELEVANT : RelevancyRule.OVERRIDDEN_IRRELEVANT;
        }
        RelevancyRule rule = actor.traits().alwaysRelevant() ? RelevancyRule.ALWAYS_RELEVANT : tieTo(viewer, actor);
        if (rule == null) {
            rule = ruleWithoutTie(actor);
        }
        if (rule != null) {
            return rule;
        }
        boolean near = isInRange(viewer.distanceSquaredTo(actor.positionOrOrigin()), actor.traits());
        return near ? RelevancyRule.WITHIN_CULL_DISTANCE : RelevancyRule.BEYOND_CULL_DISTANCE;
    }

    private static boolean isInRange(double distanceSquared, Traits traits) {
        return distanceSquared < traits.cullDistanceSquared();
    }

    private static @Nullable RelevancyRule tieTo(Viewer viewer, Actor actor) {
        Actor target = viewer.viewTarget();
        if (target == null) {
            return null;
        }
        for (Actor link = actor; link != null; link = link.owner()) {
            if (link == target || link == viewer.controller()) {
                return RelevancyRule.OWNED_BY_VIEWER;
            }
        }
        if (actor.instigator() == target) {
            return RelevancyRule.INSTIGATED_BY_VIEW_TARGET;
        }
        boolean based = actor.traits().pawn() && (actor.parent() == target || target.parent() == actor);
        return based ? RelevancyRule.BASED_WITH_VIEW_TARGET : null;
    }

    private static @Nullable RelevancyRule actorRule(Actor actor, Traits traits) {
        if (traits.usesOwnerRelevancy() && actor.owner() != null) {
            return RelevancyRule.USES_OWNER_RELEVANCY;
        }
        if (traits.onlyRelevantToOwner()) {
            return RelevancyRule.ONLY_RELEVANT_TO_OWNER;
        }
        if (sharesParentsFate(actor, traits)) {
            return RelevancyRule.USES_PARENT_RELEVANCY;
        }
        if (traits.hidden() && !collides(actor, traits)) {
            return RelevancyRule.HIDDEN_WITHOUT_COLLISION;
        }
        return actor.hasRoot() ? null : RelevancyRule.NO_ROOT_COMPONENT;
    }

    private static @Nullable RelevancyRule pawnRule(Actor pawn, Traits traits) {
        if ((traits.hidden() || traits.onlyRelevantToOwner()) && !collides(pawn, traits)) {
            return traits.hidden() ? RelevancyRule.HIDDEN_WITHOUT_COLLISION : RelevancyRule.ONLY_RELEVANT_TO_OWNER;
        }
        return sharesParentsFate(pawn, traits) ? RelevancyRule.USES_PARENT_RELEVANCY : null;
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
