package dev.repscope.report.whatif;

import dev.repscope.findings.ShellCommand;
import dev.repscope.report.page.Block;
import dev.repscope.report.page.Bullets;
import dev.repscope.report.page.Card;
import dev.repscope.report.page.Command;
import dev.repscope.report.page.Facts;
import dev.repscope.report.page.PageTable;
import dev.repscope.report.page.Paragraph;
import dev.repscope.report.page.Section;
import dev.repscope.whatif.Shift;
import dev.repscope.whatif.tune.Change;
import dev.repscope.whatif.tune.Effect;
import dev.repscope.whatif.tune.Goal;
import dev.repscope.whatif.tune.Refusal;
import dev.repscope.whatif.tune.Tuning;
import java.util.ArrayList;
import java.util.List;

/** What a search found, how to make each change in the game, and how to prove it. */
final class ChangesSection {
    private static final String CHANGE = "Change (and what led to it)";

    private ChangesSection() {}

    static Section of(Tuning tuning, ShellCommand proof) {
        List<Block> blocks = new ArrayList<>();
        blocks.add(new Paragraph(
                tuning.verdict() + " " + String.join(" ", tuning.comparison().caveats())));
        tuning.warnings().forEach(warning -> blocks.add(new Paragraph(warning)));
        blocks.add(new Card(
                List.of(search(tuning)),
                List.of(
                        new Paragraph("This gives the figures of this page again, exactly:"),
                        new Command(proof),
                        new Paragraph(Command.WHERE),
                        new Bullets("Left alone", tuning.leftAlone()))));
        blocks.add(effects(tuning));
        blocks.add(edits(tuning));
        blocks.add(PageTable.of("Replayed and not taken", tuning.refusals())
                .prose(CHANGE, refusal -> describe(refusal.change()))
                .prose("Why not", Refusal::reason)
                .build());
        return new Section("changes", "Changes", blocks);
    }

    private static Facts search(Tuning tuning) {
        Goal goal = tuning.goal();
        return new Facts(
                "The search",
                List.of(
                        new Facts.Fact("Aim", goal.aim().description()),
                        new Facts.Fact("Staleness p95", goal.stalenessLimits()),
                        new Facts.Fact("Pop-in p5", goal.popInLimits()),
                        new Facts.Fact("Replayed", tuning.replayed())));
    }

    private static PageTable effects(Tuning tuning) {
        PageTable.Builder<Effect> table = PageTable.of("Each change and its own effect", tuning.effects())
                .note(tuning.method())
                .prose(CHANGE, effect -> describe(effect.change()));
        Effect.SAVINGS.forEach(measure ->
                table.number(measure.label(), effect -> effect.on(measure).share(), Shift::percent));
        return table.prose("Side effects", effect -> String.join("\n", effect.sideEffects()))
                .build();
    }

    /** On two lines, since real class names leave no room for more columns. */
    private static String describe(Change change) {
        return change.key() + "\n" + change.from() + " -> " + change.to() + " (" + change.reason() + ")";
    }

    private static PageTable edits(Tuning tuning) {
        List<Change> changes = tuning.effects().stream().map(Effect::change).toList();
        return PageTable.of("What to change in the game", changes)
                .note(GameEdits.SETTERS + " " + GameEdits.NAME + " has the same lines.")
                .text("Setting", Change::key)
                .prose("C++", change -> String.join("\n", GameEdits.code(change, tuning)))
                .prose("Blueprint", change -> String.join("\n", GameEdits.blueprint(change)))
                .build();
    }
}
