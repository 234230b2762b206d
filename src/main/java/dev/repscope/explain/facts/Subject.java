package dev.repscope.explain.facts;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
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
    @JsonPropertyOrder({"id", "name", "class"})
    public record Entity(
            long id,
            @Nullable String name,

            @JsonProperty("class") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String className,

            @JsonIgnore double fromSeconds,
            @JsonIgnore double untilSeconds) {
        public Entity endedAt(double seconds) {
            return new Entity(id, name, className, fromSeconds, seconds);
        }

        public boolean existsAt(double seconds) {
            return Time.reaches(seconds, fromSeconds) && !Time.exceeds(seconds, untilSeconds);
        }
    }
}
