package dev.repscope.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An explanation, as text and as JSON. It holds names from the capture, which are untrusted text. */
public final class Answer {
    /** Rows whose cells are to be printed in aligned columns. */
    public record Section(List<List<String>> rows) {
        static Section ofLines(List<String> lines) {
            return new Section(lines.stream().map(List::of).toList());
        }

        /** Rows that have the label beside the first line. */
        static List<List<String>> labelled(String label, List<String> lines) {
            return IntStream.range(0, lines.size())
                    .mapToObj(i -> List.of(i == 0 ? label : "", lines.get(i)))
                    .toList();
        }
    }

    /** The part that depends on the kind of question. */
    interface Body {
        List<Section> sections();

        void writeFields(JsonGenerator json) throws IOException;
    }

    private final Subject subject;
    private final Body body;
    private final List<String> caveats;
    private final @Nullable String whyIncomplete;

    Answer(Subject subject, Body body, List<String> caveats, @Nullable String whyIncomplete) {
        this.subject = subject;
        this.body = body;
        this.caveats = caveats;
        this.whyIncomplete = whyIncomplete;
    }

    /** Null if the recording was whole. */
    public @Nullable String whyIncomplete() {
        return whyIncomplete;
    }

    public List<Section> sections() {
        List<Section> sections = new ArrayList<>(body.sections());
        sections.add(new Section(
                caveats.stream().map(caveat -> List.of("Note:", caveat)).toList()));
        sections.removeIf(section -> section.rows().isEmpty());
        return sections;
    }

    public void writeJson(JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeNumberField("schema", 1);
        subject.writeFields(json);
        body.writeFields(json);
        json.writeBooleanField("complete", whyIncomplete == null);
        Json.strings(json, "caveats", caveats);
        json.writeEndObject();
    }
}
