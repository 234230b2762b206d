package dev.repscope.cli;

import dev.repscope.fleet.FleetMetric;
import dev.repscope.fleet.FleetResult;
import dev.repscope.fleet.FleetRunner.Attempt;
import dev.repscope.fleet.MatchRow;
import dev.repscope.fleet.Night;
import dev.repscope.fleet.NightChange;
import dev.repscope.fleet.Regressions;
import dev.repscope.text.Units;
import dev.repscope.whatif.Shift;
import java.util.List;
import java.util.function.Consumer;

/** What {@code fleet} prints: a line as each input ends, which suits a build's log too, and then the result. */
final class FleetText {
    private static final int SHOWN = 8;
    private static final List<FleetMetric> HEADLINES =
            List.of(FleetMetric.BYTES, FleetMetric.P95_BYTES, FleetMetric.SATURATED_SHARE, FleetMetric.MISSED_RPCS);

    private final Terminal terminal;
    private final int inputs;
    private int ended;

    FleetText(Terminal terminal, int inputs) {
        this.terminal = terminal;
        this.inputs = inputs;
    }

    synchronized void printProgress(Attempt attempt) {
        ended++;
        if (!attempt.reused()) {
            terminal.note(
                    "[" + ended + "/" + inputs + "] " + attempt.input() + (attempt.stored() == null ? " failed" : ""));
        }
    }

    void print(FleetResult result, long reused, String page) {
        Night night = result.night();
        printFirst(
                night.warnings(),
                warning -> terminal.warn(warning.getKey() + " (in " + Night.count(warning.getValue()) + ")"));
        result.notices().forEach(terminal::println);
        terminal.println(Night.count(night.matches().size()) + " analyzed"
                + (reused > 0 ? ", of which " + Units.count(reused) + " were already done and skipped" : "")
                + (result.failed().isEmpty()
                        ? ""
                        : "; " + Units.count(result.failed().size(), "input") + " failed"));
        printFirst(result.failed(), failed -> terminal.println("  failed: " + failed.inFull()));
        printFirst(
                night.cutShort(),
                match -> terminal.println("  cut short: " + match.input() + ": " + match.cutReason()));
        if (!result.passedOver().isEmpty()) {
            terminal.println("  passed over, as no matches: " + Units.list(result.passedOver(), 3));
        }
        if (!night.matches().isEmpty()) {
            printSpreads(night);
        }
        if (result.regressions() != null) {
            printRegressions(result.regressions());
        }
        terminal.println();
        terminal.println("Report: " + page);
    }

    private void printSpreads(Night night) {
        Table table = new Table("", "Least", "Median", "Most", "In").alignRight(1, 2, 3);
        for (FleetMetric metric : HEADLINES) {
            Night.Spread spread = night.spreadOf(match -> match.valueOf(metric));
            String worst = night.matches().stream()
                    .filter(match -> match.valueOf(metric) == spread.max() && spread.max() > 0)
                    .map(MatchRow::input)
                    .findFirst()
                    .orElse("");
            table.row(
                    metric.label(),
                    metric.format(spread.min()),
                    metric.format(spread.median()),
                    metric.format(spread.max()),
                    worst);
        }
        terminal.println();
        terminal.print(table);
    }

    private void printRegressions(Regressions regressions) {
        terminal.println();
        terminal.println(regressions.verdict());
        List<NightChange> worse = regressions.worse();
        if (!worse.isEmpty()) {
            Table table = new Table("What", "Measure", "Before", "After", "Change", "Interval").alignRight(2, 3, 4);
            for (NightChange change : worse.subList(0, Math.min(SHOWN, worse.size()))) {
                FleetMetric metric = change.indicator().metric();
                table.row(
                        change.indicator().subject(),
                        metric.label(),
                        metric.format(change.before()),
                        metric.format(change.after()),
                        Shift.percent(change.share()),
                        change.interval());
            }
            terminal.print(table);
            printRest(worse);
        }
        if (!regressions.declarationsChanged().isEmpty()) {
            terminal.println("Settings and declarations that differ:");
            printFirst(regressions.declarationsChanged(), change -> terminal.println("  " + change));
        }
    }

    private <T> void printFirst(List<T> items, Consumer<T> printer) {
        items.stream().limit(SHOWN).forEach(printer);
        printRest(items);
    }

    private void printRest(List<?> items) {
        if (items.size() > SHOWN) {
            terminal.println("and " + Units.count(items.size() - SHOWN) + " more in the report");
        }
    }
}
