package dev.repscope.explain;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import dev.repscope.text.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** An answer about actor 7, in both its forms. */
record Asked(String text, JsonNode json) {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    /** At 32 Hz, with connection 1 at the origin and the class Barrel declared. */
    static Match barrels() {
        return Match.exact()
                .declare(Blueprint.actor("Barrel")
                        .property("Health")
                        .reliableMulticast("Explode", 8)
                        .unreliableMulticast("Spark", 8)
                        .reliableClient("Tell", 8))
                .join(1);
    }

    static Asked moment(Match match, double seconds) {
        return of(match, Window.WHOLE, new Question("7", "1", null, seconds));
    }

    static Asked life(Match match) {
        return of(match, Window.WHOLE, new Question("7", "1", null, null));
    }

    static Asked of(Match match, Question question) {
        return of(match, Window.WHOLE, question);
    }

    static Asked of(Match match, Window window, Question question) {
        Answer answer = Why.ask(match, new Run(match.layers(), window, 1, 1), question, Map.of(), List.of("match"));
        String text = answer.blocks().stream()
                .flatMap(block -> block.rows().stream())
                .map(row -> String.join(" ", row))
                .collect(Collectors.joining("\n"));
        try {
            return new Asked(text, MAPPER.readTree(Json.compact(answer)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String at(String pointer) {
        return json.at(pointer).asText();
    }

    /** Each element of an array as the given fields, such as "begin-play 0.0". */
    List<String> each(String array, String... fields) {
        return json.get(array)
                .valueStream()
                .map(element -> List.of(fields).stream()
                        .map(field -> element.path(field).asText())
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    List<String> suggested() {
        return json.at("/fix/set").valueStream().map(JsonNode::asText).toList();
    }
}
