package dev.repscope.testing;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.Dormancy;
import dev.repscope.event.Role;

/** Actor fields, one at a time, for {@link Match} and {@link Blueprint}. */
public final class Fields {
    public static final ActorFields ALWAYS_RELEVANT = flag(ActorField.ALWAYS_RELEVANT, true);
    public static final ActorFields OWNER_ONLY = flag(ActorField.ONLY_RELEVANT_TO_OWNER, true);
    public static final ActorFields OWNER_RELEVANCY = flag(ActorField.USE_OWNER_RELEVANCY, true);
    public static final ActorFields TEMPORARY = flag(ActorField.NET_TEMPORARY, true);
    public static final ActorFields HIDDEN = flag(ActorField.HIDDEN, true);
    public static final ActorFields PHYSICS = flag(ActorField.REP_PHYSICS, true);
    public static final ActorFields NO_COLLISION = flag(ActorField.COLLISION, false);
    public static final ActorFields ON_SKELETAL_MESH = flag(ActorField.ATTACHED_TO_SKELETAL_MESH, true);
    public static final ActorFields DORMANT = dormancy(Dormancy.DORMANT_ALL);

    private Fields() {}

    public static ActorFields flag(ActorField field, boolean value) {
        return ActorFields.NONE.withFlag(field, value);
    }

    public static ActorFields frequency(double hertz) {
        return ActorFields.NONE.withNumber(ActorField.NET_UPDATE_FREQUENCY, hertz);
    }

    public static ActorFields priority(double netPriority) {
        return ActorFields.NONE.withNumber(ActorField.NET_PRIORITY, netPriority);
    }

    public static ActorFields cullDistance(double centimetres) {
        return ActorFields.NONE.withCullDistance(centimetres);
    }

    public static ActorFields dormancy(Dormancy dormancy) {
        return ActorFields.NONE.withDormancy(dormancy);
    }

    public static ActorFields role(Role remoteRole) {
        return ActorFields.NONE.withRemoteRole(remoteRole);
    }

    public static ActorFields owner(long actor) {
        return ActorFields.NONE.withActor(ActorField.OWNER, actor);
    }

    public static ActorFields instigator(long actor) {
        return ActorFields.NONE.withActor(ActorField.INSTIGATOR, actor);
    }

    public static ActorFields attachedTo(long actor) {
        return ActorFields.NONE.withActor(ActorField.ATTACHED_TO, actor);
    }

    /** All of them together; of two values for one field, the later wins. */
    public static ActorFields all(ActorFields... fields) {
        ActorFields merged = ActorFields.NONE;
        for (ActorFields some : fields) {
            merged = merged.overlaidWith(some);
        }
        return merged;
    }
}
