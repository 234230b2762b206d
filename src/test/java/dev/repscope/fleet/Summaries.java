package dev.repscope.fleet;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.function.Supplier;

/** Summaries with chosen figures, for which no match is replayed. */
final class Summaries {
    private Summaries() {}

    /** A match of one class, Npc, whose properties cost so many bytes per connection-second, at a byte a send. */
    static ObjectNode of(int players, int seconds, Map<String, Double> properties) {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("schema", 1);
        json.putObject("recording").put("name", "match").put("seconds", seconds).put("ticks", 30 * seconds + 1);
        json.putObject("window").put("from", 0).put("to", seconds);
        ArrayNode connections = json.putArray("connections");
        for (int id = 1; id <= players; id++) {
            connections.addObject().put("id", id).put("seconds", seconds);
        }
        ArrayNode members = json.putArray("members");
        long bytes = 0;
        for (Map.Entry<String, Double> property : properties.entrySet()) {
            long sends = Math.round(property.getValue() * players * seconds);
            members.addObject()
                    .put("class", "Npc")
                    .put("name", property.getKey())
                    .put("kind", "property")
                    .put("bits", 8 * sends)
                    .put("sends", sends);
            bytes += sends;
        }
        json.putObject("totals").put("bytes", bytes).put("packets", bytes);
        json.putArray("classes")
                .addObject()
                .put("name", "Npc")
                .put("bunchBits", 8 * bytes)
                .put("rpcsDelivered", bytes)
                .put("evaluations", 0)
                .put("emptyEvaluations", 0);
        json.putArray("findings");
        return json;
    }

    static Night night(int matches, Supplier<ObjectNode> match) {
        Night night = new Night();
        for (int i = 0; i < matches; i++) {
            night.add(new StoredMatch("match-" + i, i + ".json"), new MatchSummary(match.get()));
        }
        return night;
    }
}
