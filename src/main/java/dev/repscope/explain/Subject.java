package dev.repscope.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A question's actor, connection and property, as the recording knows them. */
record Subject(
        Party actor, @Nullable Party connection, @Nullable String property) {
    String title() {
        return (property == null ? "" : property + " of ") + actor.label() + " on "
                + (connection == null ? "each connection" : connection.label());
    }

    void writeFields(JsonGenerator json) throws IOException {
        actor.write(json, "actor");
        if (connection != null) {
            connection.write(json, "connection");
        }
        if (property != null) {
            json.writeStringField("property", property);
        }
    }
}
