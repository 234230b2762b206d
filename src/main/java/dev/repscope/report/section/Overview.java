package dev.repscope.report.section;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Counts;
import dev.repscope.analysis.Match;
import dev.repscope.findings.Diagnosis;
import dev.repscope.findings.Severity;
import dev.repscope.report.page.Findings;
import dev.repscope.report.page.Paragraph;
import dev.repscope.report.page.Section;
import dev.repscope.report.page.Span;
import dev.repscope.report.page.Tiles;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The page's first screen. */
final class Overview {
    private Overview() {}

    /** What changes the meaning of every figure, and so belongs at the top of any page about this analysis. */
    static List<String> notices(Analysis analysis) {
        return analysis.graveCaveats();
    }

    static String subtitle(Analysis analysis) {
        Match match = analysis.match();
        String time = analysis.run().window().isWhole()
                ? Units.seconds(match.seconds())
                : "%s to %s of %s"
                        .formatted(
                                Units.seconds(analysis.fromSeconds()),
                                Units.seconds(analysis.toSeconds()),
                                Units.seconds(match.seconds()));
        return String.join(
                " · ",
                time + " at " + Units.number(analysis.settings().tickRateHz()) + " Hz",
                analysis.sample() == null
                        ? Units.count(analysis.connections().size(), "connection")
                        : "a sample of " + analysis.sample().label(),
                Units.count(match.actors(), "actor"),
                analysis.system().words().title());
    }

    static Tiles tiles(Analysis analysis) {
        Counts totals = analysis.totals();
        List<Tiles.Tile> tiles = new ArrayList<>(List.of(
                new Tiles.Tile(
                        "Mean per connection",
                        Units.bytesPerSecond(analysis.bytesPerConnectionSecond()),
                        "peak " + Units.bytesPerSecond((double) analysis.peakBytesPerSecond()),
                        TimelineSection.ID),
                new Tiles.Tile(
                        "Saturated ticks",
                        Units.percent(analysis.saturatedShare()),
                        Units.count(analysis.episodes().size(), "episode"),
                        SaturationSection.ID),
                new Tiles.Tile(
                        analysis.system().words().channels() ? "Channel reopens" : "Reopens",
                        Units.count(totals.get(Counter.REOPENS)),
                        Units.count(totals.get(Counter.QUICK_REOPENS)) + " of them quick",
                        ChurnSection.ID),
                new Tiles.Tile(
                        "Noticeable RPC misses",
                        Units.count(totals.get(Counter.NOTICEABLE_MISSES)),
                        Units.count(totals.get(Counter.RPCS_DELIVERED)) + " delivered",
                        RpcSection.ID)));
        if (analysis.calibration() != null) {
            tiles.addAll(CalibrationSection.tiles(analysis.calibration()));
        }
        return new Tiles(tiles);
    }

    static Section findings(Diagnosis diagnosis, List<String> inputArguments, Function<String, List<Span>> links) {
        return new Section(
                "findings",
                "Findings",
                List.of(
                        new Paragraph(tally(diagnosis) + limits(diagnosis.analysis())),
                        new Findings(diagnosis.groups(), inputArguments, links)));
    }

    private static String tally(Diagnosis diagnosis) {
        if (diagnosis.findings().isEmpty()) {
            return diagnosis.analysis().connections().isEmpty()
                    ? "With no connection, there is nothing to check."
                    : "No problem was found in what could be checked.";
        }
        String findings = Arrays.stream(Severity.values())
                .filter(severity -> diagnosis.count(severity) > 0)
                .map(severity -> Units.count(diagnosis.count(severity), severity.id()))
                .collect(Collectors.joining(", "));
        int problems = diagnosis.groups().size();
        int all = diagnosis.findings().size();
        return Units.count(problems, "problem") + (all > problems ? " in " + Units.count(all, "finding") : "") + " ("
                + findings + ")" + (problems > 1 ? ", the most harmful first." : ".");
    }

    private static String limits(Analysis analysis) {
        int caveats = analysis.caveats().size();
        if (!analysis.unchecked().isEmpty()) {
            return " This source cannot show every problem, so a missing finding proves nothing. The card below lists "
                    + (caveats == 0 ? "" : Units.count(caveats, "caveat") + " and ") + "what could not be checked.";
        }
        return caveats == 0 ? "" : " The card below has " + Units.count(caveats, "caveat") + ".";
    }
}
