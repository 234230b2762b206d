package dev.repscope.explain;

import dev.repscope.explain.json.WhyJson;
import dev.repscope.explain.wording.TextBlock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An explanation, as text and as a JSON document. {@code whyIncomplete} is null if the recording was whole. */
public record Answer(
        List<TextBlock> blocks, WhyJson json, @Nullable String whyIncomplete) {}
