package dev.repscope.replayfile.evidence;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.EngineClass;
import dev.repscope.event.Limits;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import java.util.Arrays;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** An actor that the client has, with what decides whose cull distance applies to it, and from where. */
final class HeldActor {
    /** Samples a second apart. No channel closes within 4 s of its actor being in range (X11). */
    private static final int SAMPLES_IN_GRACE_PERIOD = 4;

    final long id;
    final ActorClass type;
    private final boolean placed;
    private final float[] recentDistancesCm = new float[SAMPLES_IN_GRACE_PERIOD];
    private @Nullable Vector ownPosition;
    private @Nullable HeldActor owner;
    private @Nullable HeldActor instigator;
    private @Nullable HeldActor parent;
    private boolean followsParent;
    private boolean onSkeletalMesh;
    private boolean dormant;
    private boolean tornOff;
    private boolean destroyed;

    boolean changedSinceSample;

    HeldActor(Spawn spawn, ActorClass type) {
        this.id = spawn.actor();
        this.type = type;
        this.placed = spawn.placed();
        this.ownPosition = spawn.position();
    }

    void move(Vector to) {
        ownPosition = to;
        followsParent = false;
    }

    void set(ActorFields fields, LongFunction<@Nullable HeldActor> actors) {
        for (ActorField field : fields.given()) {
            switch (field) {
                case OWNER -> owner = actors.apply(fields.actor(field));
                case INSTIGATOR -> instigator = actors.apply(fields.actor(field));
                case ATTACHED_TO -> attachTo(actors.apply(fields.actor(field)));
                case ATTACHED_TO_SKELETAL_MESH -> onSkeletalMesh = fields.flag(field);
                case NET_DORMANCY -> dormant = fields.dormancy().isDormantState();
                default -> {}
            }
        }
    }

    /** It stays where it was, for the sake of those attached to it (Z13). */
    void destroy() {
        attachTo(null);
        owner = null;
        instigator = null;
        destroyed = true;
    }

    void tearOff() {
        tornOff = true;
    }

    boolean isDestroyed() {
        return destroyed;
    }

    boolean hasOwner() {
        return owner != null;
    }

    /** Whether the client would lose it out of range. It keeps those that are placed, dormant or torn off (X9, D11, X12). */
    boolean closesOutOfRange() {
        return !placed && !dormant && !tornOff;
    }

    /** Where the model takes it to be: with its parent, at its own position, or else with its owner (Z13). */
    @Nullable
    Vector position() {
        Vector last = null;
        HeldActor link = this;
        for (int hops = 0; link != null && hops < Limits.MAX_DEPTH; hops++) {
            last = link.ownPosition != null ? link.ownPosition : last;
            link = link.followsParent ? link.parent : last == null ? alive(link.owner) : null;
        }
        return last;
    }

    /** False if its position is only borrowed from its owner, and so proves nothing. */
    boolean isLocated() {
        return ownPosition != null || followsParent;
    }

    /** The actor whose cull distance decides for this one (R1); null if it is relevant at any distance. */
    @Nullable
    HeldActor culledAs(HeldActor viewTarget) {
        HeldActor link = this;
        for (int hops = 0; hops < Limits.MAX_DEPTH && link.hasCullDistance() && !link.belongsTo(viewTarget); hops++) {
            HeldActor above = alive(link.parent);
            if (above == null || !(link.onSkeletalMesh || above.equals(link.owner))) {
                return link;
            }
            link = above;
        }
        return null;
    }

    /** Notes this second's distance, and returns the least over the last grace period. */
    double sample(long second, double distanceCm) {
        recentDistancesCm[(int) (second % SAMPLES_IN_GRACE_PERIOD)] = (float) distanceCm;
        double least = distanceCm;
        for (float recent : recentDistancesCm) {
            least = Math.min(least, recent);
        }
        return least;
    }

    void forgetSamples() {
        Arrays.fill(recentDistancesCm, 0);
    }

    /** Player states and the game state are always relevant, and a controller only to its owner. */
    private boolean hasCullDistance() {
        return type.engineClass() == EngineClass.ACTOR || type.engineClass().isPawn();
    }

    private boolean belongsTo(HeldActor viewTarget) {
        for (HeldActor link = this; link != null; link = link.owner) {
            if (link.equals(viewTarget) || link.equals(viewTarget.owner)) {
                return true;
            }
        }
        return viewTarget.equals(instigator);
    }

    private void attachTo(@Nullable HeldActor newParent) {
        ownPosition = followsParent ? position() : ownPosition;
        parent = newParent;
        followsParent = newParent != null;
    }

    private static @Nullable HeldActor alive(@Nullable HeldActor actor) {
        return actor == null || actor.destroyed ? null : actor;
    }
}
