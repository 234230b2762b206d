package dev.repscope.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.repscope.event.Condition;
import dev.repscope.traffic.PropertyState;
import dev.repscope.world.ActorType;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * What a client has of one property that the server has changed.
 *
 * @param valueSeconds when the server set the value that the client has; negative infinity for the default
 * @param staleSinceSeconds NaN while it is current
 * @param barrier what keeps it from this client even when the actor is sent
 */
record HeldValue(
        ActorType.Property property,
        double valueSeconds,
        double staleSinceSeconds,
        PropertyState.@Nullable Barrier barrier) {

    String name() {
        return property.name();
    }

    boolean isStale() {
        return !Double.isNaN(staleSinceSeconds);
    }

    /** Such as "held back by COND_OwnerOnly"; empty if nothing does. */
    String heldBack() {
        if (barrier == null) {
            return "";
        }
        Condition condition = barrier.condition();
        return "held back by " + (condition == null ? "its active switch, which is off" : condition.engineName())
                + (barrier.member().equals(name()) ? "" : " on the component " + barrier.member());
    }

    String describe(double nowSeconds) {
        String value =
                Double.isInfinite(valueSeconds) ? "the default" : "the value set at " + Words.seconds(valueSeconds);
        if (!isStale()) {
            return name() + " is current, with " + value + (barrier == null ? "" : "; a change would be " + heldBack())
                    + ".";
        }
        return name() + " is " + (barrier == null ? "" : heldBack() + ", and ") + "stale since "
                + Words.seconds(staleSinceSeconds) + " (" + Words.seconds(nowSeconds - staleSinceSeconds)
                + "): the client has " + value + ".";
    }

    void write(JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", name());
        json.writeBooleanField("current", !isStale());
        Json.number(json, "valueSetAt", valueSeconds);
        Json.number(json, "staleSince", staleSinceSeconds);
        Condition condition = barrier == null ? null : barrier.condition();
        json.writeStringField(
                "heldBackBy", barrier == null ? null : condition == null ? "inactive" : condition.engineName());
        json.writeEndObject();
    }
}
