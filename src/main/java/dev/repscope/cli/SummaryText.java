package dev.repscope.cli;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Calibration;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Counts;
import dev.repscope.findings.Diagnosis;
import dev.repscope.findings.Finding;
import dev.repscope.text.Units;
import dev.repscope.traffic.CloseReason;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What {@code analyze} prints: a screenful, with the report's path last. */
final class SummaryText {
    private static final int FINDINGS_SHOWN = 8;
    private static final int CAVEATS_SHOWN = 7;
    private static final Pattern AFTER_FIRST_SENTENCE = Pattern.compile("(?<=\\.) \\p{Lu}.*", Pattern.DOTALL);
    private static final Pattern AFTER_SUBJECT = Pattern.compile(": .*|\\.$", Pattern.DOTALL);

    private SummaryText() {}

    static void print(Diagnosis diagnosis, Path page, Terminal terminal) {
        Analysis analysis = diagnosis.analysis();
        terminal.println(String.join(
                ", ",
                analysis.match().name() + ": " + Units.seconds(analysis.match().seconds()),
                Units.count(analysis.connections().size(), "connection"),
                Units.count(analysis.match().actors(), "actor")));
        terminal.println();
        terminal.print(figures(analysis));
        terminal.println();
        printFindings(diagnosis, terminal);
        printLimits(analysis, terminal);
        terminal.println();
        terminal.println("Report: " + page);
    }

    /** What changes the meaning of every figure is a warning. The rest is listed in brief, and in full on the page. */
    private static void printLimits(Analysis analysis, Terminal terminal) {
        List<String> grave = analysis.graveCaveats();
        List<String> caveats = analysis.caveats().stream().skip(grave.size()).toList();
        printInBrief("Caveats:", caveats.stream().limit(CAVEATS_SHOWN).toList(), AFTER_FIRST_SENTENCE, terminal);
        if (caveats.size() > CAVEATS_SHOWN) {
            terminal.println("  and " + (caveats.size() - CAVEATS_SHOWN) + " more in the report");
        }
        printInBrief("Could not be checked from this source:", analysis.unchecked(), AFTER_SUBJECT, terminal);
        grave.forEach(terminal::warn);
    }

    private static void printInBrief(String heading, List<String> items, Pattern detail, Terminal terminal) {
        if (!items.isEmpty()) {
            terminal.println();
            terminal.println(heading);
            items.forEach(item -> terminal.println("  " + detail.matcher(item).replaceFirst("")));
        }
    }

    private static Table figures(Analysis analysis) {
        Counts totals = analysis.totals();
        Table table = new Table()
                .row(
                        "Sent",
                        Units.bytes((double) totals.get(Counter.BYTES)) + "; "
                                + Units.bytesPerSecond(analysis.bytesPerConnectionSecond()) + " a connection, peak "
                                + Units.bytesPerSecond((double) analysis.peakBytesPerSecond()))
                .row(
                        "Saturated",
                        Units.count(totals.get(Counter.SATURATED_TICKS), "tick") + " ("
                                + Units.percent(analysis.saturatedShare()) + ") in "
                                + Units.count(analysis.episodes().size(), "episode"))
                .row(
                        "Channels",
                        Units.count(totals.get(Counter.OPENS), "open") + ", "
                                + Units.count(totals.closes(CloseReason.RELEVANCY), "relevancy close") + ", "
                                + Units.count(totals.get(Counter.REOPENS), "reopen"))
                .row(
                        "RPCs",
                        Units.count(totals.get(Counter.RPCS_DELIVERED)) + " delivered, "
                                + Units.count(totals.rpcsMissed()) + " missed, of which a player could notice "
                                + Units.count(totals.get(Counter.NOTICEABLE_MISSES)));
        Calibration calibration = analysis.calibration();
        return calibration == null ? table : table.row("Model error", error(calibration));
    }

    private static String error(Calibration calibration) {
        if (!calibration.applies()) {
            return "does not apply: the engine's counters were measured under other settings";
        }
        double channels = calibration.channelsError();
        return Units.signedPercent(calibration.bytesError()) + " in bytes"
                + (Double.isNaN(channels) ? "" : " and " + Units.signedPercent(channels) + " in channels")
                + ", against the engine's counters";
    }

    private static void printFindings(Diagnosis diagnosis, Terminal terminal) {
        List<Finding> all = diagnosis.findings();
        List<Finding> shown = all.size() <= FINDINGS_SHOWN ? all : worstOfEachKind(all);
        Table table = new Table();
        shown.forEach(finding -> table.row(finding.severity().id(), finding.id(), finding.title()));
        terminal.print(table);
        if (all.isEmpty()) {
            Analysis analysis = diagnosis.analysis();
            boolean seesAll =
                    analysis.unchecked().isEmpty() && analysis.graveCaveats().isEmpty();
            terminal.println(seesAll ? "No findings." : "Nothing found in what could be checked.");
        } else if (all.size() > shown.size()) {
            terminal.println("and " + Units.count(all.size() - shown.size(), "more finding") + " in the report");
        }
    }

    /** So that one problem in many classes does not hide the other problems. */
    private static List<Finding> worstOfEachKind(List<Finding> findings) {
        Map<String, Finding> worst = new LinkedHashMap<>();
        findings.forEach(finding -> worst.putIfAbsent(finding.severity() + " " + finding.id(), finding));
        return worst.values().stream().limit(FINDINGS_SHOWN).toList();
    }
}
