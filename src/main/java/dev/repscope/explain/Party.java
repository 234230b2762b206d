package dev.repscope.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.repscope.traffic.Time;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * An actor or a connection of the recording.
 *
 * @param className null for a connection
 * @param untilSeconds when it was destroyed or left; infinite if it stayed
 */
record Party(long id, @Nullable String name, @Nullable String className, double fromSeconds, double untilSeconds) {
    Party endedAt(double seconds) {
        return new Party(id, name, className, fromSeconds, seconds);
    }

    boolean existsAt(double seconds) {
        return Time.reaches(seconds, fromSeconds) && !Time.exceeds(seconds, untilSeconds);
    }

    String label() {
        String numbered = (className == null ? "connection" : className) + " " + id;
        return name == null ? numbered : name + " (" + numbered + ")";
    }

    /** One entry in a list of the candidates for an ambiguous name. */
    String candidate() {
        String until = Double.isInfinite(untilSeconds) ? "" : " to " + Words.seconds(untilSeconds);
        return id + " (" + (name == null ? "" : name + ", ") + "from " + Words.seconds(fromSeconds) + until + ")";
    }

    void write(JsonGenerator json, String field) throws IOException {
        json.writeObjectFieldStart(field);
        json.writeNumberField("id", id);
        json.writeStringField("name", name);
        if (className != null) {
            json.writeStringField("class", className);
        }
        json.writeEndObject();
    }
}
