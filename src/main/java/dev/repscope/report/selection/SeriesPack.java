package dev.repscope.report.selection;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.series.MatchSeries;
import dev.repscope.analysis.series.Metered;
import dev.repscope.analysis.series.SeriesTopic;
import dev.repscope.analysis.series.StepSeries;
import dev.repscope.report.page.Packed;
import dev.repscope.world.ActorType;
import dev.repscope.world.CaptureNotes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.output.UnsynchronizedByteArrayOutputStream;

/**
 * A match's series as series.js reads them: a JSON index, and the cells of every series in its order. The cells are
 * unsigned LEB128 numbers. First come all the places, each as the gap from the one before in its series, where a place
 * is the step times {@code width}, plus the connection. Then come all the values.
 */
record SeriesPack(String index, String cells) {
    /** Each series is [topic, quantity, detail, cells], the first two by their places in these lists. */
    private record Index(
            int stepSeconds, int width, List<Topic> topics, List<Quantity> quantities, List<int[]> series) {}

    /** {@code type} is -1 for the link. {@code remark} is a property's condition, or a function's kind. */
    private record Topic(int type, String kind, String name, int order, String remark, boolean unmeasured) {
        static Topic of(SeriesTopic topic, CaptureNotes.Summary notes) {
            ActorType type = topic.type();
            if (type == null) {
                return new Topic(-1, "link", "", 0, "", false);
            }
            ActorType.Property property = topic.property();
            if (property != null) {
                return new Topic(
                        type.index(),
                        "property",
                        property.name(),
                        property.index(),
                        property.condition().engineName(),
                        notes.isUnmeasured(type, property.name()));
            }
            ActorType.Rpc rpc = topic.rpc();
            return rpc != null
                    ? new Topic(
                            type.index(),
                            "rpc",
                            rpc.name(),
                            rpc.index(),
                            Spans.kindOf(rpc),
                            notes.isUnmeasured(type, rpc.name()))
                    : new Topic(type.index(), "class", type.name(), 0, "", false);
        }
    }

    private record Quantity(String id, Metered.Merge merge, boolean ofTheServer) {}

    /** Widens the steps until it has at most this many characters, or one step holds everything. */
    static SeriesPack within(long characters, MatchSeries series, Analysis analysis) {
        SeriesPack pack = of(series, analysis);
        while (pack.characters() > characters && series.widen()) {
            pack = of(series, analysis);
        }
        return pack;
    }

    long characters() {
        return (long) index.length() + cells.length();
    }

    private static SeriesPack of(MatchSeries match, Analysis analysis) {
        int width = analysis.connections().size() + 1;
        Map<Topic, Integer> topics = new LinkedHashMap<>();
        Map<Quantity, Integer> quantities = new LinkedHashMap<>();
        List<int[]> entries = new ArrayList<>();
        UnsynchronizedByteArrayOutputStream places =
                UnsynchronizedByteArrayOutputStream.builder().get();
        UnsynchronizedByteArrayOutputStream values =
                UnsynchronizedByteArrayOutputStream.builder().get();
        for (StepSeries series : match.all()) {
            Metered metered = series.metered();
            int topic = placeOf(Topic.of(series.topic(), analysis.match().captureNotes()), topics);
            int quantity = placeOf(new Quantity(metered.id(), metered.merge(), metered.isOfTheServer()), quantities);
            entries.add(new int[] {topic, quantity, series.detail(), series.size()});
            long before = 0;
            for (int cell = 0; cell < series.size(); cell++) {
                long place = (long) series.stepAt(cell) * width + series.connectionAt(cell);
                append(places, place - before);
                append(values, series.valueAt(cell));
                before = place;
            }
        }
        places.write(values.toByteArray(), 0, values.size());
        Index index = new Index(
                match.stepSeconds(), width, List.copyOf(topics.keySet()), List.copyOf(quantities.keySet()), entries);
        return new SeriesPack(Packed.json(index), Packed.bytes(places.toByteArray()));
    }

    private static <T> int placeOf(T key, Map<T, Integer> places) {
        places.putIfAbsent(key, places.size());
        return Objects.requireNonNull(places.get(key));
    }

    private static void append(UnsynchronizedByteArrayOutputStream out, long number) {
        long rest = number;
        for (; rest >= 0x80; rest >>>= 7) {
            out.write((int) rest | 0x80);
        }
        out.write((int) rest);
    }
}
