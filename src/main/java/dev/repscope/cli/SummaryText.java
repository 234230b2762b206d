package dev.repscope.cli;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Calibration;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Counts;
import dev.repscope.analysis.cost.ServerCost;
import dev.repscope.findings.Diagnosis;
import dev.repscope.findings.FindingGroup;
import dev.repscope.settings.ReplicationKind;
import dev.repscope.text.Units;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Miss;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;

/** What {@code analyze} prints: a screenful, with the report's path last. */
final class SummaryText {
    private static final int IDS_WIDTH = 100;

    private SummaryText() {}

    static void print(Diagnosis diagnosis, Path page, Terminal terminal) {
        Analysis analysis = diagnosis.analysis();
        terminal.println(String.join(
                        ", ",
                        analysis.match().name() + ": "
                                + Units.seconds(analysis.match().seconds()),
                        connections(analysis),
                        Units.count(analysis.match().actors(), "actor"))
                + (analysis.settings().replication() == ReplicationKind.DEFAULT
                        ? ""
                        : ", under " + analysis.system().words().title()));
        terminal.println();
        terminal.print(figures(analysis));
        BytesText.print(analysis, terminal);
        terminal.println();
        printFindings(diagnosis, terminal);
        analysis.graveCaveats().forEach(terminal::warn);
        terminal.println();
        CaveatText.lines(analysis).forEach(terminal::println);
        terminal.println("Report: " + page);
    }

    private static String connections(Analysis analysis) {
        if (analysis.sample() != null) {
            return "estimated from " + analysis.sample().label();
        }
        int counted = analysis.connections().size();
        int leftOut = analysis.run().connections().leftOut().size();
        return (leftOut == 0 ? "" : Units.count(counted) + " of ") + Units.count(counted + leftOut, "connection");
    }

    private static Table figures(Analysis analysis) {
        Counts totals = analysis.scaledUp(analysis.totals());
        Table table = new Table()
                .row(
                        "Sent",
                        Units.bytes((double) totals.get(Counter.BYTES)) + "; "
                                + Units.bytesPerSecond(analysis.bytesPerConnectionSecond()) + " a connection, peak "
                                + Units.bytesPerSecond((double) analysis.peakBytesPerSecond()));
        analysis.estimatedMean().ifPresent(mean -> table.row("", "the mean: " + mean.spell(Units::bytesPerSecond)));
        table.row(
                        "Saturated",
                        Units.count(totals.get(Counter.SATURATED_TICKS), "tick") + " ("
                                + Units.percent(analysis.saturatedShare()) + ") in "
                                + Units.count(analysis.episodes().size(), "episode") + ofTheSample(analysis))
                .row(
                        analysis.system().words().channels() ? "Channels" : "Objects",
                        Units.count(totals.get(Counter.OPENS), "open") + ", "
                                + Units.count(totals.closes(CloseReason.RELEVANCY), "relevancy close") + ", "
                                + Units.count(totals.get(Counter.REOPENS), "reopen"))
                .row("RPCs", calls(analysis));
        if (totals.get(Counter.PACKETS_LOST) > 0) {
            table.row("Lost", losses(totals));
        }
        ServerCost server = analysis.server();
        if (server != null && analysis.connectionSeconds() > 0) {
            table.row("Server", cost(server));
        }
        Calibration calibration = analysis.calibration();
        return calibration == null ? table : table.row("Model error", error(calibration));
    }

    /** Follows a count that is not scaled up. */
    private static String ofTheSample(Analysis analysis) {
        return analysis.sample() == null ? "" : " in the sample";
    }

    private static String losses(Counts totals) {
        long lost = totals.get(Counter.PACKETS_LOST);
        return Units.count(lost, "packet") + " (" + Units.percent((double) lost / totals.get(Counter.PACKETS)) + "); "
                + Units.bits((double) totals.get(Counter.RESENT_BITS)) + " sent again";
    }

    private static String cost(ServerCost server) {
        return Units.megabitsPerSecond(server.bytesPerSecond()) + ", "
                + Units.gigabytes(server.gigabytesPerPlayerHour()) + " a player-hour; replication "
                + server.spellReplication() + (server.isScaled() ? " (from the capture)" : " (estimated)");
    }

    /** Most misses are of calls on actors that a client did not have, which is relevancy doing its job, so those come last. */
    private static String calls(Analysis analysis) {
        Counts totals = analysis.scaledUp(analysis.totals());
        long noticeable = totals.get(Counter.NOTICEABLE_MISSES);
        long others = totals.rpcsMissed() - noticeable;
        String missed = totals.rpcsMissed() == 0
                ? "0 missed"
                : Units.count(noticeable) + " missed that a player could notice"
                        + mostMissed(analysis).map(most -> " (" + most + ")").orElse("");
        return missed + ", " + Units.count(totals.get(Counter.RPCS_DELIVERED)) + " delivered"
                + (others > 0 ? ", " + Units.count(others) + " more missed as not relevant" : "");
    }

    private static Optional<String> mostMissed(Analysis analysis) {
        record Missed(String function, long count) {}
        return analysis.classes().stream()
                .flatMap(stats -> stats.rpcs().stream()
                        .map(rpc -> new Missed(
                                stats.name() + "." + rpc.rpc().name(),
                                Stream.of(Miss.values())
                                        .mapToLong(rpc::noticeable)
                                        .sum())))
                .filter(missed -> missed.count() > 0)
                .max(Comparator.comparingLong(Missed::count))
                .map(most -> most.function() + " " + Units.times(most.count()) + ofTheSample(analysis));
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
        List<FindingGroup> all = diagnosis.groups();
        if (diagnosis.analysis().sample() != null && !all.isEmpty()) {
            terminal.println("Found in the sample, with its own counts:");
        }
        Table table = new Table();
        all.stream()
                .limit(FindingGroup.HANDFUL)
                .forEach(group -> table.row(group.worst().severity().id(), group.id(), titleOf(group)));
        terminal.print(table);
        if (all.isEmpty()) {
            Analysis analysis = diagnosis.analysis();
            boolean seesAll =
                    analysis.unchecked().isEmpty() && analysis.graveCaveats().isEmpty();
            terminal.println(seesAll ? "No findings." : "Nothing found in what could be checked.");
        } else if (all.size() > FindingGroup.HANDFUL) {
            List<String> rest = all.stream()
                    .skip(FindingGroup.HANDFUL)
                    .map(FindingGroup::id)
                    .toList();
            terminal.println("and " + Units.count(rest.size(), "more problem") + " in the report:");
            WordUtils.wrap(String.join(", ", rest), IDS_WIDTH).lines().forEach(ids -> terminal.println("  " + ids));
        }
    }

    private static String titleOf(FindingGroup group) {
        int others = group.others().size();
        return group.worst().title() + (others == 0 ? "" : " (+" + Units.count(others) + " similar)");
    }
}
