package dev.repscope.api;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;

/**
 * The replication inputs of a class or an actor, under the engine's names. A field that is not given keeps the value
 * that it had, or inherits it.
 */
public final class Fields {
    private ActorFields values = ActorFields.NONE;

    /** Starts with no field given. */
    public Fields() {}

    /** bAlwaysRelevant: relevant to every connection, at any distance. */
    public Fields alwaysRelevant(boolean value) {
        return with(values.withFlag(ActorField.ALWAYS_RELEVANT, value));
    }

    /** bOnlyRelevantToOwner: relevant to its owning connection alone. */
    public Fields onlyRelevantToOwner(boolean value) {
        return with(values.withFlag(ActorField.ONLY_RELEVANT_TO_OWNER, value));
    }

    /** bNetUseOwnerRelevancy: takes its owner's relevancy and priority. */
    public Fields useOwnerRelevancy(boolean value) {
        return with(values.withFlag(ActorField.USE_OWNER_RELEVANCY, value));
    }

    /** bNetTemporary: sent once, and never updated. */
    public Fields netTemporary(boolean value) {
        return with(values.withFlag(ActorField.NET_TEMPORARY, value));
    }

    /** bHidden: with no collision either, it is not relevant by distance. */
    public Fields hidden(boolean value) {
        return with(values.withFlag(ActorField.HIDDEN, value));
    }

    /** bRepPhysics, which the SimulatedOrPhysics conditions test. */
    public Fields repPhysics(boolean value) {
        return with(values.withFlag(ActorField.REP_PHYSICS, value));
    }

    /** Whether its root component has collision enabled. */
    public Fields collision(boolean value) {
        return with(values.withFlag(ActorField.COLLISION, value));
    }

    /** Whether what it is attached to is a skeletal mesh. */
    public Fields attachedToSkeletalMesh(boolean value) {
        return with(values.withFlag(ActorField.ATTACHED_TO_SKELETAL_MESH, value));
    }

    /** NetPriority: its weight when a connection cannot take everything. */
    public Fields netPriority(double priority) {
        return with(values.withNumber(ActorField.NET_PRIORITY, priority));
    }

    /** NetUpdateFrequency: how often it is considered. */
    public Fields netUpdateFrequency(double hertz) {
        return with(values.withNumber(ActorField.NET_UPDATE_FREQUENCY, hertz));
    }

    /** MinNetUpdateFrequency: the floor of the adaptive update frequency. */
    public Fields minNetUpdateFrequency(double hertz) {
        return with(values.withNumber(ActorField.MIN_NET_UPDATE_FREQUENCY, hertz));
    }

    /** NetCullDistanceSquared: beyond it, the actor is not relevant. */
    public Fields netCullDistanceSquared(double squareCentimetres) {
        return with(values.withNumber(ActorField.NET_CULL_DISTANCE_SQUARED, squareCentimetres));
    }

    /** {@link #netCullDistanceSquared}, as a plain distance. */
    public Fields netCullDistance(double centimetres) {
        // Keeps the sign, so that a negative distance is refused.
        return netCullDistanceSquared(centimetres * Math.abs(centimetres));
    }

    /** NetDormancy. */
    public Fields netDormancy(Dormancy dormancy) {
        return with(values.withDormancy(dormancy.toEvent()));
    }

    /** RemoteRole. If it is never given, a player's own pawn is autonomous and all else is simulated. */
    public Fields remoteRole(RemoteRole role) {
        return with(values.withRemoteRole(role.toEvent()));
    }

    /** Its owner; {@link Recorder#NO_ACTOR} clears it. Not for a class. */
    public Fields owner(long actor) {
        return with(values.withActor(ActorField.OWNER, actor));
    }

    /** Its instigator; {@link Recorder#NO_ACTOR} clears it. Not for a class. */
    public Fields instigator(long actor) {
        return with(values.withActor(ActorField.INSTIGATOR, actor));
    }

    /** Its attach parent or, for a pawn, its movement base; {@link Recorder#NO_ACTOR} clears it. Not for a class. */
    public Fields attachedTo(long actor) {
        return with(values.withActor(ActorField.ATTACHED_TO, actor));
    }

    ActorFields toEvent() {
        return values;
    }

    private Fields with(ActorFields changed) {
        values = changed;
        return this;
    }
}
