package dev.repscope.api;

import dev.repscope.event.ActorFields;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import org.jspecify.annotations.Nullable;

/** An actor to spawn. One spec may serve many spawns. */
public final class ActorSpec {
    private final String className;
    private @Nullable String name;
    private @Nullable Vector position;
    private boolean positionUnknown;
    private boolean placed;
    private @Nullable String level;
    private ActorFields fields = ActorFields.NONE;

    private ActorSpec(String className) {
        this.className = className;
    }

    /** A dynamic actor of the persistent level. Until it has a position it has no root component. */
    public static ActorSpec of(String className) {
        return new ActorSpec(className);
    }

    /** The name by which reports show it and {@code why} finds it. */
    public ActorSpec name(String name) {
        this.name = name;
        return this;
    }

    /** Its position, in centimetres. */
    public ActorSpec at(double x, double y, double z) {
        position = new Vector(x, y, z);
        positionUnknown = false;
        return this;
    }

    /** It has a place, which you cannot see. */
    public ActorSpec positionUnknown() {
        position = null;
        positionUnknown = true;
        return this;
    }

    /** It is a startup actor, which clients load with the map. */
    public ActorSpec placed() {
        placed = true;
        return this;
    }

    /** The streaming level that it belongs to. */
    public ActorSpec level(String level) {
        this.level = level;
        return this;
    }

    /** Where it differs from its class. */
    public ActorSpec fields(Fields own) {
        fields = fields.overlaidWith(own.toEvent());
        return this;
    }

    Spawn toEvent(long actor) {
        return new Spawn(actor, className, name, position, positionUnknown, placed, level, fields);
    }
}
