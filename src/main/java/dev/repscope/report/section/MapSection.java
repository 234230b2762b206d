package dev.repscope.report.section;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ChurnPlaces;
import dev.repscope.analysis.ConnectionStats;
import dev.repscope.report.map.Frame;
import dev.repscope.report.map.MapSampler;
import dev.repscope.report.map.PairReason;
import dev.repscope.report.page.Block;
import dev.repscope.report.page.Paragraph;
import dev.repscope.report.page.Section;
import dev.repscope.report.page.WorldMap;
import dev.repscope.text.Json;
import dev.repscope.text.Units;
import java.util.List;

/** The match from above, with a word on how it was sampled. */
final class MapSection {
    private static final int MAX_CHURN_PLACES = 300;

    /** In metres. */
    private record Place(double x, double y, long reopens) {}

    /** The map shows {@code worstConnection} until a player is selected. */
    private record MapData(List<Frame> frames, List<Place> churn, List<String> reasons, long worstConnection) {}

    private MapSection() {}

    static Section of(Analysis analysis, MapSampler.Samples samples) {
        if (samples.frames().isEmpty()) {
            return section(
                    new Paragraph("There is no map: no sampled moment had a connection and an actor with a position."));
        }
        List<ChurnPlaces.Place> churn = analysis.churnPlaces().worstFirst();
        List<ChurnPlaces.Place> worst = churn.subList(0, Math.min(MAX_CHURN_PLACES, churn.size()));
        return section(
                new Paragraph(sampling(analysis, samples) + churnNote(churn.size())),
                new WorldMap(Json.compact(new MapData(
                        samples.frames(),
                        worst.stream()
                                .map(place -> new Place(place.xCm() / 100, place.yCm() / 100, place.quickReopens()))
                                .toList(),
                        PairReason.sentences(),
                        analysis.worstConnectionsFirst().stream()
                                .map(ConnectionStats::id)
                                .findFirst()
                                .orElse(0L)))));
    }

    private static String sampling(Analysis analysis, MapSampler.Samples samples) {
        double stepSeconds =
                Math.max(samples.stepSeconds(), 1 / analysis.settings().tickRateHz());
        String actors = samples.everyActor()
                ? "every actor that has a position"
                : "up to " + Units.count(MapSampler.MAX_ACTORS)
                        + " of the actors that have a position, shared equally among the classes; the legend counts only those";
        return "The map is a sample: one tick every " + Units.seconds(stepSeconds) + ", with " + actors + ".";
    }

    private static String churnNote(int places) {
        if (places == 0) {
            return "";
        }
        return " Rings mark "
                + (places > MAX_CHURN_PLACES ? "the " + MAX_CHURN_PLACES + " places with the most" : "the places of")
                + " quick reopens, on any connection at any time.";
    }

    private static Section section(Block... blocks) {
        return new Section("map", "Map", List.of(blocks));
    }
}
