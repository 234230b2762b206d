package dev.repscope.report.section;

import dev.repscope.analysis.Analysis;
import dev.repscope.findings.Diagnosis;
import dev.repscope.report.chart.Chart;
import dev.repscope.report.map.MapSampler;
import dev.repscope.report.page.Block;
import dev.repscope.report.page.Page;
import dev.repscope.report.page.Paragraph;
import dev.repscope.report.page.Picture;
import dev.repscope.report.page.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The page of one analysis: findings first, evidence below. */
public final class ReportPage {
    private static final Block NO_CHART =
            new Paragraph("The PNG chart is missing, because the machine that wrote this page has no font.");

    private ReportPage() {}

    /** {@code pictures} lacks the charts that could not be drawn. */
    public static Page of(
            Diagnosis diagnosis, List<String> inputArguments, Map<Chart, Picture> pictures, MapSampler.Samples map) {
        Analysis analysis = diagnosis.analysis();
        List<Section> sections = new ArrayList<>();
        sections.add(Overview.findings(diagnosis, inputArguments));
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
        return new Page(
                analysis.match().name(),
                Overview.subtitle(analysis),
                Overview.notices(analysis),
                List.of(Overview.tiles(analysis)),
                sections);
    }

    private static Block orNote(Map<Chart, Picture> pictures, Chart chart) {
        Picture picture = pictures.get(chart);
        return picture == null ? NO_CHART : picture;
    }
}
