package dev.repscope.capture;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.repscope.event.InputException;
import dev.repscope.event.Limits;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** Parses one line after another into the same few {@link JsonValue}s, so that a usual line allocates next to nothing. */
final class LineParser {
    static final int MAX_DEPTH = 32;
    static final int MAX_VALUES = 100_000;

    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            // NaN is let through here, to be refused with the name of its field.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    private final Lines lines;
    private final JsonParser json;
    private final OutputStream discard = OutputStream.nullOutputStream();
    private final List<JsonValue> pool = new ArrayList<>();
    private final StringCache strings = new StringCache();
    private int used;

    LineParser(Lines lines) throws IOException {
        this.lines = lines;
        this.json = JSON.createParser(lines);
    }

    /** The object on the current line, valid until the next call. */
    JsonValue parse() throws IOException {
        if (lines.peek() != '{') {
            throw new InputException(
                    lines.peek() == '['
                            ? "found a JSON array; capture text has one {\"e\":...} object on each line"
                            : "this is not capture text; expected a JSON object such as {\"e\":...}");
        }
        used = 0;
        try {
            JsonValue event = read("the event", json.nextToken(), 0);
            if (json.releaseBuffered(discard) > 0 || lines.hasUnreadBytes()) {
                throw new InputException("text follows the closing brace; expected one event a line, with no comma");
            }
            return event;
        } catch (JsonProcessingException e) {
            throw new InputException(describe(e), e);
        }
    }

    private JsonValue read(String name, JsonToken token, int depth) throws IOException {
        if (used == pool.size()) {
            Limits.require(used + 1L, MAX_VALUES, "values on one line");
            pool.add(new JsonValue());
        }
        JsonValue value = pool.get(used++);
        value.load(name, token, json, strings);
        if (token.isStructStart()) {
            readChildren(value, depth + 1);
        }
        return value;
    }

    private void readChildren(JsonValue parent, int depth) throws IOException {
        if (depth > MAX_DEPTH) {
            throw new InputException("brackets are nested deeper than the limit of " + MAX_DEPTH);
        }
        for (JsonToken token = json.nextToken(); !token.isStructEnd(); token = json.nextToken()) {
            parent.add(
                    token == JsonToken.FIELD_NAME
                            ? read(json.currentName(), json.nextToken(), depth)
                            : read(parent.name(), token, depth));
        }
    }

    private String describe(JsonProcessingException fault) {
        String message = fault.getOriginalMessage();
        if (message.contains("Invalid UTF-8")) {
            return "the text is neither UTF-8 nor UTF-16; save it as UTF-8";
        }
        // The parser goes on to give advice on its own settings, which is of no use to the reader.
        String cause =
                message.replaceFirst("(?s)(: enable `| \\(not recognized| \\(for |, from `| \\(consider ).*", "");
        return "not valid JSON" + (used > 1 ? " after \"" + pool.get(used - 1).name() + "\"" : "") + ": " + cause;
    }
}
