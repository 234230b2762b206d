package dev.repscope.cli;

import dev.repscope.analysis.MigrationHazard;
import dev.repscope.findings.Finding;
import dev.repscope.text.Units;
import dev.repscope.traffic.Hazard;
import dev.repscope.whatif.ClassShift;
import dev.repscope.whatif.Comparison;
import dev.repscope.whatif.Measure;
import dev.repscope.whatif.MemberShift;
import dev.repscope.whatif.Shift;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Prints the parts of a comparison, each after a blank line. */
final class ComparisonText {
    private static final int CLASSES_SHOWN = 6;
    private static final int MEMBERS_SHOWN = 8;
    private static final int DECLARATIONS_SHOWN = 10;
    private static final int FINDINGS_SHOWN = 6;
    private static final int EFFECTS_SHOWN = 4;

    private final Comparison comparison;
    private final Terminal terminal;

    ComparisonText(Comparison comparison, Terminal terminal) {
        this.comparison = comparison;
        this.terminal = terminal;
    }

    void printTotals() {
        Table table = new Table().alignRight(1, 2, 3);
        for (boolean sideEffects : new boolean[] {false, true}) {
            table.row().row(sideEffects ? "Side effect" : "Cost", "Before", "After", "Change");
            for (Shift shift : comparison.totals()) {
                if (shift.measure().isSideEffect() == sideEffects) {
                    table.row(comparison.rowOf(shift).toArray(String[]::new));
                }
            }
        }
        terminal.print(table);
        comparison.estimate().ifPresent(terminal::println);
    }

    void printClasses() {
        List<ClassShift> moved = comparison.movedClasses();
        if (moved.isEmpty()) {
            return;
        }
        Table table = new Table(
                        "Class",
                        comparison.sameMatch() ? "Bytes" : "Bytes per connection-second",
                        "",
                        "Work",
                        "What got worse")
                .alignRight(1, 2, 3);
        for (ClassShift each : moved.subList(0, Math.min(CLASSES_SHOWN, moved.size()))) {
            Shift bytes = each.of(Measure.BYTES);
            table.row(
                    each.name(),
                    bytes.fromTo(),
                    bytes.percent(),
                    each.of(Measure.REPLICATION_MS).percent(),
                    String.join("; ", each.harms()));
        }
        terminal.println();
        terminal.print(table);
        printRest(moved.size() - CLASSES_SHOWN);
    }

    /** What a new build did differently. One match under two settings has the same members throughout. */
    void printMembers() {
        List<MemberShift> moved = comparison.sameMatch() ? List.of() : comparison.movedMembers();
        if (!moved.isEmpty()) {
            Table table = new Table("Property or RPC", "Before", "After", "Change").alignRight(1, 2, 3);
            moved.stream()
                    .limit(MEMBERS_SHOWN)
                    .forEach(member -> table.row(
                            member.label(),
                            Units.number(member.bytes().before()) + " B/s",
                            Units.number(member.bytes().after()) + " B/s",
                            member.bytes().percent()));
            terminal.println();
            terminal.print(table);
            printRest(moved.size() - MEMBERS_SHOWN);
        }
        List<String> declarations = comparison.changedDeclarations();
        if (!declarations.isEmpty()) {
            terminal.println();
            terminal.println("Declarations that differ:");
            declarations.stream().limit(DECLARATIONS_SHOWN).forEach(change -> terminal.println("  " + change));
            printRest(declarations.size() - DECLARATIONS_SHOWN);
        }
    }

    /** The commonest class of each kind, since one kind can fill a screen. */
    void printHazards() {
        Map<Hazard, List<MigrationHazard>> byKind = comparison.hazards().stream()
                .collect(Collectors.groupingBy(MigrationHazard::kind, TreeMap::new, Collectors.toList()));
        if (byKind.isEmpty()) {
            return;
        }
        Table table = new Table();
        byKind.forEach((kind, alike) -> table.row(
                kind.id(),
                alike.get(0).title() + (alike.size() == 1 ? "" : " (+" + Units.count(alike.size() - 1) + " similar)")));
        terminal.println();
        terminal.println("What would break:");
        terminal.print(table);
    }

    void printFindings() {
        printFindings("Findings that are new or more severe:", comparison.appeared());
        printFindings("Findings that are gone or less severe:", comparison.went());
    }

    void printCaveats() {
        terminal.println();
        List<String> unmeasured = comparison.unmeasuredEffects();
        unmeasured.stream().limit(EFFECTS_SHOWN).forEach(terminal::println);
        printRest(unmeasured.size() - EFFECTS_SHOWN);
        comparison.caveats().forEach(terminal::println);
        comparison.caveatsInBrief().ifPresent(terminal::println);
        comparison.graveWarnings().forEach(terminal::warn);
        terminal.println();
    }

    private void printFindings(String heading, List<Finding> findings) {
        if (findings.isEmpty()) {
            return;
        }
        Table table = new Table();
        findings.stream()
                .limit(FINDINGS_SHOWN)
                .forEach(finding -> table.row(finding.severity().id(), finding.id(), finding.title()));
        terminal.println();
        terminal.println(heading);
        terminal.print(table);
        printRest(findings.size() - FINDINGS_SHOWN);
    }

    private void printRest(int rest) {
        if (rest > 0) {
            terminal.println("and " + Units.count(rest) + " more in the report");
        }
    }
}
