package dev.repscope.report.page;

import dev.repscope.analysis.ChurnPlaces;
import dev.repscope.report.map.Frame;
import java.util.List;

/** The match from above. Each connection's {@code key} is its id, and each class's its index, as in the frames. */
public record WorldMap(
        List<Frame> frames, List<Choice> connections, List<Choice> classes, List<ChurnPlaces.Place> churn)
        implements Block {
    /** An entry of a menu. */
    public record Choice(long key, String name) {}

    /** Frames are [seconds, packed], and places of churn [x, y, reopens] in metres. */
    public String json() {
        return ScriptData.text(json -> {
            json.writeStartObject();
            json.writeArrayFieldStart("frames");
            for (Frame frame : frames) {
                json.writeStartArray();
                ScriptData.writeNumber(json, frame.seconds());
                json.writeString(frame.packed());
                json.writeEndArray();
            }
            json.writeEndArray();
            json.writeArrayFieldStart("churn");
            for (ChurnPlaces.Place place : churn) {
                json.writeStartArray();
                ScriptData.writeNumber(json, place.xCm() / 100);
                ScriptData.writeNumber(json, place.yCm() / 100);
                json.writeNumber(place.quickReopens());
                json.writeEndArray();
            }
            json.writeEndArray();
            json.writeEndObject();
        });
    }
}
