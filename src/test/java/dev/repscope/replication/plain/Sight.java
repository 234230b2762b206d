package dev.repscope.replication.plain;

import static dev.repscope.event.ActorField.ALWAYS_RELEVANT;
import static dev.repscope.event.ActorField.ATTACHED_TO_SKELETAL_MESH;
import static dev.repscope.event.ActorField.COLLISION;
import static dev.repscope.event.ActorField.HIDDEN;
import static dev.repscope.event.ActorField.NET_CULL_DISTANCE_SQUARED;
import static dev.repscope.event.ActorField.NET_PRIORITY;
import static dev.repscope.event.ActorField.ONLY_RELEVANT_TO_OWNER;
import static dev.repscope.event.ActorField.USE_OWNER_RELEVANCY;

import dev.repscope.event.Vector;
import java.util.HashSet;
import java.util.Set;

/** What one viewer makes of an actor: the tables of relevancy (R) and priority (P), row by row. */
record Sight(Run run, Connection connection, Viewer viewer) {
    boolean isRelevant(Actor actor) {
        return isRelevant(actor, new HashSet<>());
    }

    /** Owners and attachments together can form a ring, in which no actor has a reason to be relevant. */
    private boolean isRelevant(Actor actor, Set<Actor> asked) {
        if (!asked.add(actor)) {
            return false;
        }
        Boolean answer = connection.relevantOverrides.get(actor);
        if (answer != null) {
            return answer;
        }
        Actor target = viewer.viewTarget();
        if (actor.is(ALWAYS_RELEVANT)
                || actor.isOrIsOwnedBy(target)
                || actor.isOrIsOwnedBy(viewer.controller)
                || (target != null && actor.instigator == target)) {
            return true;
        }
        return actor.isPawn() ? isPawnRelevant(actor, asked) : isOtherRelevant(actor, asked);
    }

    /** R1, from row b. */
    private boolean isOtherRelevant(Actor actor, Set<Actor> asked) {
        if (actor.is(USE_OWNER_RELEVANCY) && actor.owner != null) {
            return isRelevant(actor.owner, asked);
        }
        if (actor.is(ONLY_RELEVANT_TO_OWNER)) {
            return false;
        }
        if (actor.place().hasRoot() && takesParentsResult(actor)) {
            return isRelevant(actor.parent, asked);
        }
        if (actor.is(HIDDEN) && !collides(actor)) {
            return false;
        }
        return actor.place().hasRoot() && isInRange(actor);
    }

    /** R3. */
    private boolean isPawnRelevant(Actor pawn, Set<Actor> asked) {
        Actor target = viewer.viewTarget();
        if (target != null && (pawn.parent == target || target.parent == pawn)) {
            return true;
        }
        if ((pawn.is(HIDDEN) || pawn.is(ONLY_RELEVANT_TO_OWNER)) && !collides(pawn)) {
            return false;
        }
        return takesParentsResult(pawn) ? isRelevant(pawn.parent, asked) : isInRange(pawn);
    }

    private static boolean takesParentsResult(Actor actor) {
        return actor.parent != null && (actor.is(ATTACHED_TO_SKELETAL_MESH) || actor.parent == actor.owner);
    }

    private static boolean collides(Actor actor) {
        return actor.place().hasRoot() && actor.is(COLLISION);
    }

    /** R2. */
    private boolean isInRange(Actor actor) {
        Vector offset = actor.place().seenFrom(viewer.location());
        return !run.settings.distanceBasedRelevancy()
                || actor.place().unknown()
                || Place.dot(offset, offset) < actor.number(NET_CULL_DISTANCE_SQUARED);
    }

    /** G2. */
    boolean isNetOwnerOf(Actor actor) {
        Actor netOwner = actor.isPawn() || actor.isPlayerController() ? actor : actor.owner;
        if (netOwner == null) {
            return false;
        }
        boolean controlled = netOwner.isPawn() && netOwner.owner != null && netOwner.owner == viewer.controller;
        return netOwner == viewer.controller || controlled || netOwner == viewer.viewTarget();
    }

    /** NetPriority times the factor (P2 to P4). */
    double weight(Actor actor) {
        Double answer = connection.priorityOverrides.get(actor);
        if (answer != null) {
            return answer;
        }
        if (actor.isPlayerController()) {
            return actor.number(NET_PRIORITY) * (actor == viewer.controller ? 4 : 1);
        }
        if (actor.is(USE_OWNER_RELEVANCY) && actor.owner != null) {
            return weight(actor.owner);
        }
        return actor.number(NET_PRIORITY) * factor(actor);
    }

    private double factor(Actor actor) {
        Actor target = viewer.viewTarget();
        if (target != null && (actor == target || actor.instigator == target)) {
            return 4;
        }
        return actor.is(HIDDEN) || !actor.place().hasRoot() ? 1 : factorAt(actor.place(), true);
    }

    /** P3, from row c. A destruction info has no row f (P5). */
    double factorAt(Place place, boolean withCone) {
        if (place.unknown()) {
            return 1;
        }
        Vector offset = place.seenFrom(viewer.location());
        double squared = Place.dot(offset, offset);
        double ahead = Place.dot(viewer.direction(), offset);
        if (ahead < 0 && squared > 2000.0 * 2000) {
            return 0.2;
        }
        if (ahead < 0) {
            return squared > 500.0 * 500 ? 0.4 : 1;
        }
        if (withCone && squared < 8000.0 * 8000 && ahead * ahead > 0.5 * squared) {
            return 2;
        }
        return squared > 3162.0 * 3162 ? 0.4 : 1;
    }
}
