package dev.repscope.fleet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.repscope.text.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;

/** What a file is, by the first fields of the JSON that it starts with. */
public enum FileContent {
    SUMMARY,
    CAPTURE_TEXT,
    OTHER;

    private static final int HEAD_BYTES = 1 << 16;

    /** The first in the order written, and those that come first when a tool has sorted them. */
    private static final Set<String> OF_A_SUMMARY = Set.of("schema", "totals", "caveats", "classes");

    public static FileContent of(MatchStore store, String file) throws IOException {
        if (store.kindOf(file) != MatchStore.PathKind.FILE) {
            return OTHER;
        }
        try (InputStream in = store.open(file);
                JsonParser json = new JsonFactory().createParser(SavedText.decode(in.readNBytes(HEAD_BYTES)))) {
            json.nextToken();
            for (; json.nextToken() == JsonToken.FIELD_NAME; json.nextToken(), json.skipChildren()) {
                if (json.currentName().equals("e")) {
                    return CAPTURE_TEXT;
                }
                if (OF_A_SUMMARY.contains(json.currentName())) {
                    return SUMMARY;
                }
            }
            return OTHER;
        } catch (JsonProcessingException notJson) {
            return OTHER;
        }
    }
}
