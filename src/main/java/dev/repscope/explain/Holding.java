package dev.repscope.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a client has of an actor.
 *
 * @param lastPlay its latest BeginPlay or EndPlay there, or null if it has had neither
 * @param values the property that was asked about, or else all that an event has touched
 * @param focused whether one property was asked about
 */
record Holding(@Nullable Happening lastPlay, List<HeldValue> values, boolean focused) {

    boolean hasActor() {
        return lastPlay != null && lastPlay.kind() == Happening.Kind.BEGIN_PLAY;
    }

    /** The values that the client lacks. One that a condition holds back is missed only by someone who asks for it. */
    List<HeldValue> awaited() {
        return values.stream()
                .filter(value -> value.isStale() && (focused || value.barrier() == null))
                .toList();
    }

    boolean isCurrent() {
        return hasActor() && awaited().isEmpty();
    }

    /** NaN if nothing is stale. */
    double staleSinceSeconds() {
        return hasActor()
                ? awaited().stream()
                        .mapToDouble(HeldValue::staleSinceSeconds)
                        .min()
                        .orElse(Double.NaN)
                : Double.NaN;
    }

    /** Whether this has the actor, and a newer value of everything that {@code other} was waiting for. */
    boolean improvesOn(Holding other) {
        return hasActor() && other.awaited().stream().allMatch(this::hasNewer);
    }

    void writeFields(JsonGenerator json) throws IOException {

        Json.number(json, "staleSince", staleSinceSeconds());
        json.writeArrayFieldStart("properties");
        for (HeldValue value : hasActor() ? values : List.<HeldValue>of()) {
            value.write(json);
        }
        json.writeEndArray();
    }

    private boolean hasNewer(HeldValue older) {
        return values.stream()
                .anyMatch(value -> value.name().equals(older.name())
                        && (!value.isStale() || value.valueSeconds() > older.valueSeconds()));
    }
}
