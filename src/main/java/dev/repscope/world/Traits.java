package dev.repscope.world;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.EngineClass;
import dev.repscope.event.Role;
import org.jspecify.annotations.Nullable;

/** An actor's flags and numbers. Immutable, so that all the actors of a class can share one until they differ. */
public record Traits(
        boolean pawn,
        boolean playerController,
        boolean alwaysRelevant,
        boolean onlyRelevantToOwner,
        boolean usesOwnerRelevancy,
        boolean temporary,
        boolean hidden,
        boolean repPhysics,
        boolean collision,
        boolean attachedToSkeletalMesh,
        double netPriority,
        double updateFrequencyHz,
        double minUpdateFrequencyHz,
        double cullDistanceSquared,
        @Nullable Role givenRole) {

    /** The defaults of a class. */
    public static Traits of(ActorType type) {
        EngineClass base = type.engineClass();
        boolean controller = base == EngineClass.PLAYER_CONTROLLER;
        return new Traits(
                        base.isPawn(),
                        controller,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        0,
                        0,
                        0,
                        0,
                        null)
                .with(type.defaults());
    }

    public boolean isReplicated() {
        return givenRole != Role.NONE;
    }

    public double cullDistanceCm() {
        return Math.sqrt(cullDistanceSquared);
    }

    Traits with(ActorFields fields) {
        Traits changed = new Traits(
                pawn,
                playerController,
                flag(fields, ActorField.ALWAYS_RELEVANT, alwaysRelevant),
                flag(fields, ActorField.ONLY_RELEVANT_TO_OWNER, onlyRelevantToOwner),
                flag(fields, ActorField.USE_OWNER_RELEVANCY, usesOwnerRelevancy),
                flag(fields, ActorField.NET_TEMPORARY, temporary),
                flag(fields, ActorField.HIDDEN, hidden),
                flag(fields, ActorField.REP_PHYSICS, repPhysics),
                flag(fields, ActorField.COLLISION, collision),
                flag(fields, ActorField.ATTACHED_TO_SKELETAL_MESH, attachedToSkeletalMesh),
                number(fields, ActorField.NET_PRIORITY, netPriority),
                number(fields, ActorField.NET_UPDATE_FREQUENCY, updateFrequencyHz),
                number(fields, ActorField.MIN_NET_UPDATE_FREQUENCY, minUpdateFrequencyHz),
                number(fields, ActorField.NET_CULL_DISTANCE_SQUARED, cullDistanceSquared),
                fields.has(ActorField.REMOTE_ROLE) ? fields.remoteRole() : givenRole);
        return changed.equals(this) ? this : changed;
    }

    private static boolean flag(ActorFields fields, ActorField field, boolean otherwise) {
        return fields.has(field) ? fields.flag(field) : otherwise;
    }

    private static double number(ActorFields fields, ActorField field, double otherwise) {
        return fields.has(field) ? fields.number(field) : otherwise;
    }
}
