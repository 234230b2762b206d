package dev.repscope.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.repscope.cli.Contents.Life;
import dev.repscope.cli.Contents.Mark;
import dev.repscope.event.Session;
import dev.repscope.event.Source;
import dev.repscope.report.JsonDocument;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** What {@code info --json} prints. The first fields are those of {@code recording} in summary.json. */
record InfoJson(Input input, Contents contents, boolean listsActors, boolean listsConnections) implements JsonDocument {
    @Override
    public void write(JsonGenerator json) throws IOException {
        json.writeStartObject();
        writeCounts(json);
        writeSession(json, input.recording().session());
        writeClasses(json);
        writeMarks(json);
        if (listsConnections) {
            writeLives(json, "connectionList", contents.connections());
        }
        if (listsActors) {
            writeLives(json, "actorList", contents.listedActors());
        }
        json.writeEndObject();
    }

    private void writeCounts(JsonGenerator json) throws IOException {
        json.writeStringField("name", input.name());
        json.writeNumberField("seconds", contents.extent().seconds());
        json.writeNumberField("ticks", contents.ticks());
        json.writeNumberField("actors", contents.actors());
        json.writeBooleanField("complete", contents.extent().whyIncomplete() == null);
        json.writeStringField("reason", contents.extent().whyIncomplete());
        json.writeNumberField("connections", contents.connections().size());
        json.writeNumberField("moves", contents.moves());
        json.writeNumberField("changes", contents.changes());
        json.writeNumberField("rpcs", contents.rpcs());
    }

    private static void writeSession(JsonGenerator json, Session session) throws IOException {
        json.writeNumberField("tickRate", session.tickRateHz());
        json.writeStringField("driver", session.driver());
        json.writeObjectFieldStart("settings");
        for (Map.Entry<String, String> setting : session.settings().entrySet()) {
            json.writeStringField(setting.getKey(), setting.getValue());
        }
        json.writeEndObject();
        Source source = session.source();
        if (source != null) {
            json.writeObjectFieldStart("source");
            json.writeStringField("kind", source.kind());
            json.writeStringField("description", source.description());
            writeSentences(json, "assumptions", source.assumptions());
            writeSentences(json, "unchecked", source.unchecked());
            json.writeEndObject();
        }
    }

    private static void writeSentences(JsonGenerator json, String name, List<String> sentences) throws IOException {
        json.writeFieldName(name);
        json.writeArray(sentences.toArray(String[]::new), 0, sentences.size());
    }

    private void writeClasses(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("classes");
        for (Map.Entry<String, Long> entry : contents.actorsByClass()) {
            json.writeStartObject();
            json.writeStringField("name", entry.getKey());
            json.writeNumberField("actors", entry.getValue());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeMarks(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("marks");
        for (Mark mark : contents.marks()) {
            json.writeStartObject();
            json.writeNumberField("time", mark.seconds());
            json.writeStringField("label", mark.label());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeLives(JsonGenerator json, String name, Collection<Life> lives) throws IOException {
        json.writeArrayFieldStart(name);
        for (Life life : lives) {
            json.writeStartObject();
            json.writeNumberField("id", life.id());
            json.writeStringField("name", life.name());
            if (life.className() != null) {
                json.writeStringField("class", life.className());
            }
            json.writeNumberField("from", life.fromSeconds());
            json.writeObjectField("to", life.toSeconds());
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
