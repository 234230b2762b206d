package dev.repscope.report.section;

import dev.repscope.analysis.Analysis;
import dev.repscope.findings.Diagnosis;
import dev.repscope.report.chart.Chart;
import dev.repscope.report.map.MapSampler;
import dev.repscope.report.page.Block;
import dev.repscope.report.page.Live;
import dev.repscope.report.page.Page;
import dev.repscope.report.page.Paragraph;
import dev.repscope.report.page.Picture;
import dev.repscope.report.page.Section;
import dev.repscope.report.selection.SelectionData;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The page of one analysis: findings first, evidence below. */
public final class ReportPage {
    /** Under 10 MB, with room for the markup around the selection's data. */
    private static final int MOST_BYTES = 9_900_000;

    private static final Block NO_CHART =
            new Paragraph("The PNG chart is missing, because the machine that wrote this page has no font.");

    private ReportPage() {}

    /** {@code pictures} lacks the charts that could not be drawn. */
    public static Page of(
            Diagnosis diagnosis,
            List<String> inputArguments,
            Map<Chart, Picture> pictures,
            MapSampler.Samples map,
            SelectionData selection) {
        Analysis analysis = diagnosis.analysis();
        List<Section> sections = new ArrayList<>();
        if (analysis.sample() != null) {
            sections.add(EstimateSection.of(analysis));
        }
        sections.add(Overview.findings(diagnosis, inputArguments, selection.links(analysis)));
        sections.add(RecordingSection.of(diagnosis, inputArguments));
        if (analysis.calibration() != null) {
            sections.add(CalibrationSection.of(analysis, analysis.calibration()));
        }
        RoutingSection.of(analysis).ifPresent(sections::add);
        sections.add(TimelineSection.of(analysis, pictures.get(Chart.BYTES)));
        sections.add(BytesSection.of(analysis));
        sections.add(SaturationSection.of(analysis, orNote(pictures, Chart.SATURATION)));
        sections.add(ChurnSection.of(analysis, orNote(pictures, Chart.CHURN)));
        sections.add(RpcSection.of(analysis, orNote(pictures, Chart.MISSED_RPCS)));
        sections.add(ClassSections.staleness(analysis));
        ServerSection.of(analysis).ifPresent(sections::add);
        sections.add(ClassSections.work(analysis));
        sections.add(MapSection.of(analysis, map));
        List<Block> lead =
                new ArrayList<>(List.of(new Live("selection"), Overview.tiles(analysis), new Live("experience")));
        if (analysis.sample() != null) {
            lead.add(0, EstimateSection.guide(analysis.sample()));
        }
        int taken = page(analysis, lead, sections).html().getBytes(StandardCharsets.UTF_8).length;
        lead.add(0, selection.bar(analysis, inputArguments, MOST_BYTES - taken));
        return page(analysis, lead, sections);
    }

    private static Page page(Analysis analysis, List<Block> lead, List<Section> sections) {
        return new Page(
                analysis.match().name(),
                Overview.subtitle(analysis),
                Overview.notices(analysis),
                List.copyOf(lead),
                sections);
    }

    private static Block orNote(Map<Chart, Picture> pictures, Chart chart) {
        Picture picture = pictures.get(chart);
        return picture == null ? NO_CHART : picture;
    }
}
