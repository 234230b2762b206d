package dev.repscope.report.whatif;

import dev.repscope.report.page.Block;
import dev.repscope.report.page.Bullets;
import dev.repscope.report.page.Page;
import dev.repscope.report.page.PageTable;
import dev.repscope.report.page.Paragraph;
import dev.repscope.report.page.Section;
import dev.repscope.text.Decimals;
import dev.repscope.text.Units;
import dev.repscope.whatif.Axis;
import dev.repscope.whatif.Measure;
import dev.repscope.whatif.Sweep;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A sweep on a page: its picture, then every run. */
final class SweepPage {
    private SweepPage() {}

    static Page of(Sweep sweep, Block picture) {
        Section chart = new Section(
                "chart",
                sweep.axes().size() == 1 ? "Curves" : "Heat maps",
                List.of(
                        new Paragraph(String.join(" ", sweep.caveats())),
                        new Paragraph(sweep.describeToday()),
                        new Paragraph(sweep.steadyMeasures().orElse("Every measure moved.")),
                        picture));
        List<Section> sections = new ArrayList<>();
        if (!sweep.limits().isEmpty()) {
            sections.add(
                    new Section("capacity", "Capacity", List.of(new Bullets("Where the limits are", sweep.limits()))));
        }
        sections.addAll(List.of(chart, new Section("runs", "Runs", List.of(runs(sweep)))));
        if (!sweep.warnings().isEmpty()) {
            sections.add(new Section("recording", "Recording", List.of(new Bullets("Caveats", sweep.warnings()))));
        }
        String subtitle =
                "sweep of " + sweep.keys() + " · " + Units.count(sweep.points().size(), "replay");
        List<String> notices = Stream.concat(sweep.notices().stream(), sweep.graveCaveats().stream())
                .toList();
        return new Page(sweep.match().name(), subtitle, notices, List.of(), sections);
    }

    private static PageTable runs(Sweep sweep) {
        PageTable.Builder<Sweep.GridPoint> table = PageTable.of("One replay a row", sweep.points())
                .note(Measure.glossary() + " " + SweepCsv.NAME + " has every count.");
        for (int i = 0; i < sweep.axes().size(); i++) {
            int index = i;
            Axis axis = sweep.axes().get(index);
            if (axis.isNumeric()) {
                table.number(
                        axis.key(),
                        point -> Axis.numberOf(point.values().get(index)),
                        value ->
                                Units.exactly(value) + (sweep.isToday(index, Decimals.spell(value)) ? " (today)" : ""));
            } else {
                table.text(
                        axis.key(), point -> sweep.labelOf(index, point.values().get(index)));
            }
        }
        for (Measure measure : sweep.measures()) {
            table.mixed(
                    sweep.labelOf(measure),
                    point -> point.figures().get(measure),
                    (point, middle) -> point.figures().spell(measure));
        }
        if (sweep.isEstimate()) {
            table.text(Sweep.INTERVAL_HEADING, Sweep.GridPoint::spellInterval);
        }
        return table.build();
    }
}
