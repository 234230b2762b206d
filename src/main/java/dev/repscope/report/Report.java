package dev.repscope.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Run;
import dev.repscope.analysis.Sample;
import dev.repscope.findings.Diagnosis;
import dev.repscope.report.chart.Chart;
import dev.repscope.report.chart.Fonts;
import dev.repscope.report.map.MapSampler;
import dev.repscope.report.page.Picture;
import dev.repscope.report.section.ReportPage;
import dev.repscope.report.selection.SelectionData;
import dev.repscope.text.Json;
import dev.repscope.traffic.MatchObserver;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Everything that {@code analyze} writes but the tables. One serves one run, and is made before it starts. */
public final class Report {
    public static final String PAGE = "report.html";

    private final OutputFolder folder;
    private final MapSampler map;
    private final SelectionData selection;

    /** Worked out while the match is replayed. */
    private final CompletableFuture<Boolean> canDraw = CompletableFuture.supplyAsync(Chart::warmUp, Report::aside);

    public Report(OutputFolder folder, Run run) throws IOException {
        folder.reserve(List.of(PAGE, SummaryJson.NAME));
        folder.reserve(Arrays.stream(Chart.values()).map(Chart::fileName).toList());
        this.folder = folder;
        double share = run.sample().map(Sample::share).orElse(1.0);
        this.map = new MapSampler(run.window(), share);
        this.selection = new SelectionData(run.window(), share);
    }

    /** What the report needs to hear from the pipeline besides the analysis. */
    public List<MatchObserver> observers() {
        return Stream.concat(Stream.<MatchObserver>of(map), selection.observers().stream())
                .toList();
    }

    /** What it needs to hear from the analysis, joined with what the tables need. */
    public Rows rowsWith(Rows tables) {
        return Rows.all(List.of(tables, selection));
    }

    /** {@code inputArguments} are the words that make a pasted command read the same input under the same settings. */
    public void write(Diagnosis diagnosis, List<String> inputArguments, Consumer<String> warnings) throws IOException {
        selection.packLists(diagnosis.analysis(), Report::aside);
        Map<Chart, CompletableFuture<Picture>> drawings = new EnumMap<>(Chart.class);
        if (canDraw.join()) {
            for (Chart chart : Chart.values()) {
                drawings.put(chart, draw(chart, diagnosis.analysis()));
            }
        } else {
            warnings.accept(noFonts());
        }
        folder.write(SummaryJson.NAME, Json.document(SummaryJson.of(diagnosis)));
        Map<Chart, Picture> pictures = new EnumMap<>(Chart.class);
        for (Map.Entry<Chart, CompletableFuture<Picture>> drawing : drawings.entrySet()) {
            Picture picture = drawing.getValue().join();
            pictures.put(drawing.getKey(), picture);
            folder.write(drawing.getKey().fileName(), picture.png());
        }
        folder.write(
                PAGE,
                ReportPage.of(diagnosis, inputArguments, pictures, map.samples(), selection)
                        .html()
                        .getBytes(UTF_8));
    }

    private static CompletableFuture<Picture> draw(Chart chart, Analysis analysis) {
        return CompletableFuture.supplyAsync(() -> Picture.of(chart.of(analysis)), Report::aside);
    }

    private String noFonts() {
        boolean leftOver = Arrays.stream(Chart.values()).anyMatch(old -> Files.exists(folder.pathOf(old.fileName())));
        return "no PNG chart was drawn, because Java finds no font on this machine; " + Fonts.HOW_TO_INSTALL
                + (leftOver ? ". The charts in the folder are from an earlier run" : "");
    }

    /** On a thread of its own, which does not hold up the end of a run that has failed. */
    private static void aside(Runnable work) {
        Thread thread = new Thread(work, "report");
        thread.setDaemon(true);
        thread.start();
    }
}
