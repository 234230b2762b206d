package dev.repscope.cli;

import dev.repscope.findings.ShellCommand;
import dev.repscope.whatif.Measure;
import dev.repscope.whatif.tune.Effect;
import dev.repscope.whatif.tune.Goal;
import dev.repscope.whatif.tune.Tuning;
import java.nio.file.Path;

/** What {@code tune} prints. */
final class TuningText {
    private static final int REFUSALS_SHOWN = 8;

    private TuningText() {}

    static void print(Tuning tuning, ShellCommand proof, Path page, Terminal terminal) {
        Goal goal = tuning.goal();
        terminal.println(tuning.comparison().name() + ": " + tuning.verdict());
        terminal.println();
        Table search = new Table()
                .row("Aim", goal.aim().description())
                .row("Staleness p95", goal.stalenessLimits())
                .row("Pop-in p5", goal.popInLimits())
                .row("Replayed", tuning.replayed());
        tuning.leftAlone().forEach(reason -> search.row("Left alone", reason));
        terminal.print(search);
        ComparisonText comparison = new ComparisonText(tuning.comparison(), terminal);
        if (!tuning.effects().isEmpty()) {
            terminal.println();
            terminal.print(effects(tuning));
            terminal.println(tuning.method());
            comparison.printTotals();
            comparison.printFindings();
        } else if (!tuning.refusals().isEmpty()) {
            terminal.println();
            terminal.print(refusals(tuning));
        }
        tuning.warnings().forEach(terminal::warn);
        comparison.printCaveats();
        if (!tuning.effects().isEmpty()) {
            terminal.println("Proof: " + proof.text());
            if (!proof.exact()) {
                terminal.println(ShellCommand.INEXACT_NOTE);
            }
        }
        terminal.println("Report: " + page);
    }

    private static Table refusals(Tuning tuning) {
        Table table = new Table("Replayed and not taken", "Why not");
        tuning.refusals().stream()
                .limit(REFUSALS_SHOWN)
                .forEach(refusal -> table.row(refusal.change().text(), refusal.reason()));
        int rest = tuning.refusals().size() - REFUSALS_SHOWN;
        return rest > 0 ? table.row("and " + rest + " more in the report") : table;
    }

    private static Table effects(Tuning tuning) {
        Table table = new Table("Change", "Bytes", "Saturated", "Work", "Side effects").alignRight(1, 2, 3);
        for (Effect effect : tuning.effects()) {
            table.row(
                    effect.change().text(),
                    effect.on(Measure.BYTES).percent(),
                    effect.on(Measure.SATURATED_TICKS).percent(),
                    effect.on(Measure.REPLICATION_MS).percent(),
                    effect.sideEffects().get(0));
            effect.sideEffects().stream().skip(1).forEach(sideEffect -> table.row("", "", "", "", sideEffect));
        }
        return table;
    }
}
