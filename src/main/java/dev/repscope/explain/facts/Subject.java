package dev.repscope.explain.facts;

import dev.repscope.traffic.Time;
import org.jspecify.annotations.Nullable;

/** A question's actor, connection and property, as the recording knows them. */
public record Subject(
        Entity actor, @Nullable Entity connection, @Nullable String property) {
    /**
     * An actor, or with no class a connection.
     *
     * @param untilSeconds when it was destroyed or left; infinite if it stayed
     */
    public record Entity(
            long id, @Nullable String name, @Nullable String className, double fromSeconds, double untilSeconds) {
        public Entity endedAt(double seconds) {
            return new Entity(id, name, className, fromSeconds, seconds);
        }

        public boolean existsAt(double seconds) {
            return Time.reaches(seconds, fromSeconds) && !Time.exceeds(seconds, untilSeconds);
        }
    }
}
