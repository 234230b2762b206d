package dev.repscope.event;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An immutable set of values for some of the {@link ActorField}s. */
public final class ActorFields {
    public static final ActorFields NONE = new ActorFields(new EnumMap<>(ActorField.class));

    private final Map<ActorField, Object> values;

    private ActorFields(Map<ActorField, Object> values) {
        this.values = values;
    }

    public ActorFields withFlag(ActorField field, boolean value) {
        return put(field, ActorField.Kind.FLAG, value);
    }

    public ActorFields withNumber(ActorField field, double value) {
        return put(field, ActorField.Kind.NUMBER, value);
    }

    /** {@link EventSink#NONE} clears the reference. */
    public ActorFields withActor(ActorField field, long actor) {
        return put(field, ActorField.Kind.ACTOR, actor);
    }

    public ActorFields withDormancy(Dormancy dormancy) {
        return put(ActorField.NET_DORMANCY, ActorField.Kind.DORMANCY, dormancy);
    }

    public ActorFields withRemoteRole(Role role) {
        return put(ActorField.REMOTE_ROLE, ActorField.Kind.ROLE, role);
    }

    public ActorFields withCullDistance(double centimetres) {
        return withNumber(ActorField.NET_CULL_DISTANCE_SQUARED, centimetres * centimetres);
    }

    /** These fields, with those of {@code later} on top. */
    public ActorFields overlaidWith(ActorFields later) {
        if (later.isEmpty()) {
            return this;
        }
        Map<ActorField, Object> merged = new EnumMap<>(values);
        merged.putAll(later.values);
        return new ActorFields(merged);
    }

    /** The fields that have a value, in the order of {@link ActorField}. */
    public Set<ActorField> given() {
        return Collections.unmodifiableSet(values.keySet());
    }

    public boolean isEmpty() {
        return values.isEmpty();
    }

    public boolean has(ActorField field) {
        return values.containsKey(field);
    }

    public boolean flag(ActorField field) {
        return (Boolean) get(field);
    }

    public double number(ActorField field) {
        return (Double) get(field);
    }

    public long actor(ActorField field) {
        return (Long) get(field);
    }

    public Dormancy dormancy() {
        return (Dormancy) get(ActorField.NET_DORMANCY);
    }

    public Role remoteRole() {
        return (Role) get(ActorField.REMOTE_ROLE);
    }

    private Object get(ActorField field) {
        Object value = values.get(field);
        if (value == null) {
            throw new IllegalStateException(field.engineName() + " is not given");
        }
        return value;
    }

    private ActorFields put(ActorField field, ActorField.Kind kind, Object value) {
        if (field.kind() != kind) {
            throw new IllegalArgumentException(field.engineName() + " is a " + field.kind() + ", not a " + kind);
        }
        Map<ActorField, Object> copy = new EnumMap<>(values);
        copy.put(field, value);
        return new ActorFields(copy);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ActorFields fields && values.equals(fields.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
