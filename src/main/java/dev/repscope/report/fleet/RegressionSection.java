package dev.repscope.report.fleet;

import dev.repscope.fleet.NightChange;
import dev.repscope.fleet.Regressions;
import dev.repscope.report.page.Bullets;
import dev.repscope.report.page.PageTable;
import dev.repscope.report.page.Paragraph;
import dev.repscope.report.page.Section;
import dev.repscope.text.Units;
import dev.repscope.whatif.Shift;
import java.util.List;

/** A night against its baseline. */
final class RegressionSection {
    static final String ID = "regressions";

    private static final int SUSPECTS_NAMED = 3;

    private RegressionSection() {}

    static Section of(Regressions regressions) {
        String method =
                " Before and after are means for matches of the same players and length. The intervals are widened for"
                        + " the number of figures, so that an unchanged night is meant to name any regression at most "
                        + Units.percent(Regressions.FALSE_ALARM_CHANCE) + " of the time.";
        return new Section(
                ID,
                "Regressions",
                List.of(
                        new Paragraph(regressions.verdict() + (regressions.tested() > 0 ? method : "")),
                        withSuspects(table("Worse", regressions.worse()), regressions)
                                .note("A suspect is a setting or declaration that changed with it, which is no proof.")
                                .build(),
                        table("Higher, but in matches of another size", regressions.doubtful())
                                .note("These may come from the matches' players or length, and not from the build.")
                                .build(),
                        table("The whole match", regressions.totals())
                                .note(
                                        "A change within an interval that spans 0 cannot be told from chance with this many matches.")
                                .build(),
                        withSuspects(table("Better", regressions.better()), regressions)
                                .build(),
                        new Bullets("Settings and declarations that differ", regressions.declarationsChanged())));
    }

    private static PageTable.Builder<NightChange> table(String title, List<NightChange> changes) {
        return PageTable.of(title, changes)
                .text("What", change -> change.indicator().subject())
                .text("Measure", change -> change.indicator().metric().label())
                .mixed(
                        "Before",
                        NightChange::before,
                        (change, value) -> change.indicator().metric().format(value))
                .mixed(
                        "After",
                        NightChange::after,
                        (change, value) -> change.indicator().metric().format(value))
                .mixed(
                        "Change",
                        change -> Math.min(change.share(), Float.MAX_VALUE),
                        (change, capped) -> Shift.percent(change.share()))
                .text("Interval", NightChange::interval);
    }

    private static PageTable.Builder<NightChange> withSuspects(
            PageTable.Builder<NightChange> table, Regressions regressions) {
        return table.prose("Suspects", change -> Units.list(regressions.suspectsOf(change), SUSPECTS_NAMED));
    }
}
