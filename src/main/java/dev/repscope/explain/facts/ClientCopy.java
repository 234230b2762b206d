package dev.repscope.explain.facts;

import dev.repscope.explain.facts.PairEvent.Kind;
import dev.repscope.traffic.PropertyState;
import dev.repscope.world.ActorType;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What a client has of an actor.
 *
 * @param lastPlay its latest BeginPlay or EndPlay there, or null if it has had neither
 * @param values the property that was asked about, or else all that an event has touched
 * @param focused whether one property was asked about
 * @param lostWithDestroy the properties whose last change was still unsent when the actor was destroyed (D12)
 */
public record ClientCopy(
        @Nullable PairEvent lastPlay, List<Value> values, boolean focused, List<String> lostWithDestroy) {
    /**
     * What the client has of one property.
     *
     * @param setSeconds when the server set the value that the client has; negative infinity for the default
     * @param staleSinceSeconds NaN while it is current
     * @param barrier what keeps it from this client even when the actor is sent
     */
    public record Value(
            ActorType.Property property,
            double setSeconds,
            double staleSinceSeconds,
            long staleSinceTick,
            PropertyState.@Nullable Barrier barrier) {
        public String name() {
            return property.name();
        }

        public boolean isStale() {
            return !Double.isNaN(staleSinceSeconds);
        }

        boolean improvesOn(Value older) {
            return name().equals(older.name()) && (!isStale() || setSeconds > older.setSeconds);
        }
    }

    public boolean exists() {
        return lastPlay != null && lastPlay.kind() == Kind.BEGIN_PLAY;
    }

    /** The values that the client lacks. One that a condition holds back is missed only by someone who asks for it. */
    public List<Value> awaited() {
        return values.stream()
                .filter(value -> value.isStale() && (focused || value.barrier == null))
                .toList();
    }

    public boolean isCurrent() {
        return exists() && awaited().isEmpty();
    }

    /** NaN if nothing is stale. */
    public double staleSinceSeconds() {
        List<Value> stale = exists() ? awaited() : List.of();
        return stale.stream().mapToDouble(Value::staleSinceSeconds).min().orElse(Double.NaN);
    }

    public OptionalLong staleSinceTick() {
        return exists() ? awaited().stream().mapToLong(Value::staleSinceTick).min() : OptionalLong.empty();
    }

    /** Whether this has the actor, and a newer value of everything that {@code other} was waiting for. */
    public boolean improvesOn(ClientCopy other) {
        return exists()
                && other.awaited().stream().allMatch(old -> values.stream().anyMatch(now -> now.improvesOn(old)));
    }
}
