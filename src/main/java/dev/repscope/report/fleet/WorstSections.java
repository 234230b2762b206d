package dev.repscope.report.fleet;

import dev.repscope.findings.ShellCommand;
import dev.repscope.fleet.FleetMetric;
import dev.repscope.fleet.MatchRow;
import dev.repscope.fleet.MatchSummary.Provenance;
import dev.repscope.fleet.Night;
import dev.repscope.fleet.PlayerRow;
import dev.repscope.report.page.Block;
import dev.repscope.report.page.Command;
import dev.repscope.report.page.PageTable;
import dev.repscope.report.page.Paragraph;
import dev.repscope.report.page.Section;
import dev.repscope.text.Decimals;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The matches and the players that fared worst, each with the command that looks closer. */
final class WorstSections {
    private static final int MATCH_COMMANDS = 10;

    private WorstSections() {}

    static Section matches(Night night) {
        List<MatchRow> matches = night.matchesWorstFirst();
        PageTable.Builder<MatchRow> table = PageTable.of("Worst matches first", matches)
                .note("The most saturated, and then the busiest. Players are a mean over the match.")
                .text("Input", MatchRow::input)
                .number("Length", MatchRow::seconds, Units::seconds)
                .number("Players", MatchRow::players, Units::number);
        for (FleetMetric metric : List.of(
                FleetMetric.SATURATED_SHARE, FleetMetric.BYTES, FleetMetric.P95_BYTES, FleetMetric.MISSED_RPCS)) {
            table.bar(metric.label(), match -> match.valueOf(metric), metric::format);
        }
        List<Block> blocks =
                new ArrayList<>(List.of(table.count("Errors", MatchRow::errors).build()));
        List<Command> commands = matches.stream()
                .limit(MATCH_COMMANDS)
                .flatMap(match -> command("analyze", match, List.of()))
                .toList();
        addCommands("The full report of each of the worst, while its recording is kept:", commands, blocks);
        return new Section("matches", "Matches", blocks);
    }

    static Section players(Night night) {
        PageTable table = PageTable.of("Worst players first", night.worstPlayers())
                .note(
                        "The most saturated, and then the busiest. A stay of a few seconds counts for less, and no match gives more than two.")
                .text("Input", player -> player.match().input())
                .text("Player", PlayerRow::name)
                .number("Stayed", PlayerRow::seconds, Units::seconds)
                .bar("Saturated share", PlayerRow::saturatedShare, Units::percent)
                .bar("Bytes p95", PlayerRow::p95BytesPerSecond, Units::bytesPerSecond)
                .number("Missed RPCs", PlayerRow::missedRpcs, Units::number)
                .number("Worst second", PlayerRow::worstSecond, Units::seconds)
                .build();
        List<Block> blocks = new ArrayList<>(List.of(table));
        List<Command> commands = night.worstPlayers().stream()
                .filter(player -> Double.isFinite(player.worstSecond()))
                .flatMap(player -> command(
                        "why",
                        player.match(),
                        List.of(
                                "--connection",
                                Long.toString(player.id()),
                                "--at",
                                Decimals.spell(player.worstSecond()))))
                .toList();
        addCommands("What each of them saw around their worst second:", commands, blocks);
        return new Section("players", "Players", blocks);
    }

    private static void addCommands(String lead, List<Command> commands, List<Block> blocks) {
        blocks.add(new Paragraph(
                commands.isEmpty()
                        ? "A summary.json does not say where its match is, so there is no command to give."
                        : lead));
        blocks.addAll(commands);
    }

    private static Stream<Command> command(String name, MatchRow match, List<String> options) {
        return Stream.ofNullable(match.provenance())
                .map((Provenance from) ->
                        new Command(ShellCommand.of(Stream.of(List.of(name, from.input()), options, from.arguments())
                                .flatMap(List::stream)
                                .toList())));
    }
}
