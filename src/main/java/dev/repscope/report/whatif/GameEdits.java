package dev.repscope.report.whatif;

import dev.repscope.text.ControlEscapes;
import dev.repscope.whatif.tune.Change;
import dev.repscope.whatif.tune.Effect;
import dev.repscope.whatif.tune.Tuning;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** How to make a change in the game itself. */
final class GameEdits {
    static final String NAME = "changes.txt";

    static final String SETTERS = "C++ lines go in the class's constructor, and Blueprint fields are under Class"
            + " Defaults, Replication. Before Unreal 5.5, assign NetUpdateFrequency and NetCullDistanceSquared directly.";

    private GameEdits() {}

    /** As C++ comments and lines, so that any part can be pasted into a source file. */
    static String text(Tuning tuning) {
        List<String> lines = new ArrayList<>(List.of("// Written by repscope tune.", "// " + tuning.verdict()));
        tuning.comparison().caveats().forEach(caveat -> lines.add("// " + caveat));
        if (!tuning.effects().isEmpty()) {
            lines.add("// " + SETTERS);
        }
        for (Effect effect : tuning.effects()) {
            Change change = effect.change();
            lines.add("");
            lines.add("// " + change.text() + ": " + effect.savings()
                    + (tuning.searchedOn() == null ? "" : " (estimated from a sample)"));
            // Only classes with plain names are changed, but any class can pay.
            effect.sideEffects()
                    .forEach(sideEffect -> lines.add("// Side effect: " + ControlEscapes.spellOut(sideEffect)));
            if (change.type() == null) {
                code(change, tuning).forEach(line -> lines.add("// " + line));
            } else {
                lines.add("// Blueprint: " + String.join(". ", blueprint(change)));
                lines.addAll(code(change, tuning));
            }
        }
        return String.join("\n", lines) + "\n";
    }

    /** C++, or for a setting of the server the lines of its ini file. */
    static List<String> code(Change change, Tuning tuning) {
        return switch (change.field()) {
            case FREQUENCY -> List.of("SetNetUpdateFrequency(" + asFloat(change.to()) + ");");
            case CULL_DISTANCE -> List.of("SetNetCullDistanceSquared(FMath::Square(" + asFloat(change.to()) + "));");
            case PRIORITY -> List.of("NetPriority = " + asFloat(change.to()) + ";");
            case DORMANCY ->
                change.needsFlushes()
                        ? List.of(
                                "NetDormancy = " + change.to() + ";",
                                "// Call FlushNetDormancy() before each change of a replicated property, movement included.")
                        : List.of("NetDormancy = " + change.to() + ";");
            case SERVER ->
                tuning.comparison().after().analysis().settings().howToSet(change.setting(), change.to()).stream()
                        .map(ControlEscapes::spellOut)
                        .toList();
        };
    }

    static List<String> blueprint(Change change) {
        return switch (change.field()) {
            case FREQUENCY -> List.of("Net Update Frequency = " + change.to());
            case CULL_DISTANCE ->
                List.of("Net Cull Distance Squared = "
                        + new BigDecimal(change.to()).pow(2).toPlainString());
            case PRIORITY -> List.of("Net Priority = " + change.to());
            case DORMANCY -> {
                String field =
                        "Net Dormancy = " + change.to().replace("DORM_", "").replace("DormantAll", "Dormant All");
                yield change.needsFlushes()
                        ? List.of(field, "Call Flush Net Dormancy before each change")
                        : List.of(field);
            }
            case SERVER -> List.of();
        };
    }

    private static String asFloat(String number) {
        return number + (number.contains(".") ? "f" : ".0f");
    }
}
