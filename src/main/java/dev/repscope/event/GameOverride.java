package dev.repscope.event;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The game's own answers for one actor on one connection (R5).
 *
 * @param paused IsReplicationPausedForConnection: the channel stays open and sends nothing
 */
public record GameOverride(Edit<Boolean> relevant, Edit<Double> priority, Edit<Boolean> dormant, Edit<Boolean> paused) {
    /** Leaves the pause as it was. */
    public GameOverride(Edit<Boolean> relevant, Edit<Double> priority, Edit<Boolean> dormant) {
        this(relevant, priority, dormant, Edit.keep());
    }

    /** One answer: left as it was, replaced, or cleared so that the engine's rule applies again. */
    public record Edit<T>(boolean given, Optional<T> answer) {
        public static <T> Edit<T> keep() {
            return new Edit<>(false, Optional.empty());
        }

        public static <T> Edit<T> clear() {
            return new Edit<>(true, Optional.empty());
        }

        public static <T> Edit<T> to(T answer) {
            return new Edit<>(true, Optional.of(answer));
        }

        public @Nullable T applyTo(@Nullable T previous) {
            return given ? answer.orElse(null) : previous;
        }
    }
}
