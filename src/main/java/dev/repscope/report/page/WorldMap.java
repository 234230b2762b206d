package dev.repscope.report.page;

import dev.repscope.analysis.ChurnPlaces;
import dev.repscope.report.map.Frame;
import dev.repscope.text.Json;
import java.util.List;

/** The match from above. Each connection's {@code key} is its id, and each class's its index, as in the frames. */
public record WorldMap(
        List<Frame> frames, List<Choice> connections, List<Choice> classes, List<ChurnPlaces.Place> churn)
        implements Block {
    /** An entry of a menu. */
    public record Choice(long key, String name) {}

    /** Frames are [seconds, packed], and places of churn [x, y, reopens] in metres. */
    record MapData(List<List<Object>> frames, List<List<Number>> churn) {}

    public String json() {
        return Json.compact(new MapData(
                frames.stream()
                        .map(frame -> List.<Object>of(frame.seconds(), frame.packed()))
                        .toList(),
                churn.stream()
                        .map(place -> List.<Number>of(place.xCm() / 100, place.yCm() / 100, place.quickReopens()))
                        .toList()));
    }
}
