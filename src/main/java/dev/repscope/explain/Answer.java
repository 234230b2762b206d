package dev.repscope.explain;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import dev.repscope.explain.wording.TextBlock;
import dev.repscope.settings.SettingWarning;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An explanation, as text and as a JSON document. {@code whyIncomplete} is null if the recording was whole. */
public record Answer(
        List<TextBlock> blocks,
        @JsonValue JsonNode json,
        List<SettingWarning> classWarnings,
        @Nullable String whyIncomplete) {
    /** Whether it lists the events of a range, and is not about one actor. */
    public boolean isList() {
        return !json.has("actor");
    }
}
