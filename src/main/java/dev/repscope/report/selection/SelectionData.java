package dev.repscope.report.selection;

import dev.repscope.analysis.Absence;
import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ConnectionStats;
import dev.repscope.analysis.PerSecond;
import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Window;
import dev.repscope.analysis.experience.Experiences;
import dev.repscope.analysis.series.Gauge;
import dev.repscope.analysis.series.MatchSeries;
import dev.repscope.findings.FollowUp;
import dev.repscope.findings.ShellCommand;
import dev.repscope.report.page.Packed;
import dev.repscope.report.page.SelectionBar;
import dev.repscope.report.page.Span;
import dev.repscope.traffic.MatchObserver;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Listens to one replay, and then gives the page all that it needs to answer a selection. */
public final class SelectionData implements Rows {
    private static final int MOST_EVENTS = 40_000;
    private static final int TIMELINE_CHARACTERS = 1_000_000;

    /** The script draws every step of every connection, even those in which nothing happened. */
    private static final long MOST_DRAWN_VALUES = 1_000_000;

    private static final int FEWEST_DRAWN_CONNECTIONS = 50;

    private final MatchSeries counts = new MatchSeries();
    private final ActorDirectory actors = new ActorDirectory();
    private final AbsenceList absences = new AbsenceList();
    private final Experiences experiences;
    private final Map<String, CompletableFuture<String>> lists = new HashMap<>();

    /** {@code share} is the part of the connections that is replayed. Each keeps as many events as it would among all. */
    public SelectionData(Window window, double share) {
        this.experiences = new Experiences(window, (int) (share * MOST_EVENTS));
    }

    public List<MatchObserver> observers() {
        return List.of(actors, experiences);
    }

    @Override
    public MatchSeries series() {
        return counts;
    }

    @Override
    public void absenceEnded(Absence absence) {
        absences.add(absence);
    }

    /** Turns the names and the moments in a sentence into links. */
    public Function<String, List<Span>> links(Analysis analysis) {
        List<Span> players = analysis.connections().stream()
                .map(each -> Spans.of(each.client()))
                .toList();
        return new Mentions(
                players, analysis.classes().stream().map(Spans::of).toList(), actors.names(), actors::spanOf)::in;
    }

    /** Begins to word and pack the lists, which takes a large match a second. It must come before {@link #bar}. */
    public void packLists(Analysis analysis, Executor executor) {
        pack("outline", () -> MatchOutline.of(analysis), executor);
        pack("actors", actors::columns, executor);
        pack("absences", absences::columns, executor);
        pack("events", () -> PlayerEventRows.of(experiences.result(analysis)), executor);
    }

    /** The counts get the finest steps that let all the data fit in {@code characters}. */
    public SelectionBar bar(Analysis analysis, List<String> inputArguments, long characters) {

        MatchSeries timeline = timelineOf(analysis);
        Map<String, String> data = new HashMap<>();
        lists.forEach((name, packed) -> data.put(name, packed.join()));
        put(data, "timeline", SeriesPack.within(TIMELINE_CHARACTERS, timeline, analysis));
        // A range is made of the counts' steps, and must not cut one of the timeline's.
        counts.widenTo(timeline.stepSeconds());
        long taken = data.values().stream().mapToLong(String::length).sum();
        put(data, "counts", SeriesPack.within(characters - taken, counts, analysis));
        return new SelectionBar(
                data,
                Stream.of("analyze", "why")
                        .collect(Collectors.toMap(
                                name -> name, name -> ShellCommand.of(new FollowUp(name, List.of()), inputArguments))));
    }

    private void pack(String name, Supplier<Object> list, Executor executor) {
        lists.put(name, CompletableFuture.supplyAsync(() -> Packed.json(list.get()), executor));
    }

    /** These few series are kept apart from the counts, so that they can have finer steps. */
    private static MatchSeries timelineOf(Analysis analysis) {
        MatchSeries timeline = new MatchSeries();
        for (int i = 0; i < analysis.connections().size(); i++) {
            ConnectionStats connection = analysis.connections().get(i);
            add(timeline, Gauge.PEAK_BYTES_PER_SECOND, i + 1, connection.bytesPerSecond());
            add(timeline, Gauge.LIMIT_BYTES_PER_SECOND, i + 1, connection.limitBytes());
            add(timeline, Gauge.PEAK_SATURATED_TICKS, i + 1, connection.saturatedTicks());
            add(timeline, Gauge.PEAK_CHANNELS, i + 1, connection.openChannels());
        }
        timeline.settle();
        double values = (analysis.toSeconds() - analysis.fromSeconds())
                * Math.max(FEWEST_DRAWN_CONNECTIONS, analysis.connections().size());
        timeline.widenTo(values / MOST_DRAWN_VALUES);
        return timeline;
    }

    private static void add(MatchSeries timeline, Gauge gauge, int connection, PerSecond values) {
        values.forEach(
                0,
                Integer.MAX_VALUE,
                (second, value) -> timeline.add(timeline.link(), gauge, 0, second, connection, value));
    }

    private static void put(Map<String, String> data, String name, SeriesPack pack) {
        data.put(name + "-index", pack.index());
        data.put(name + "-cells", pack.cells());
    }
}
