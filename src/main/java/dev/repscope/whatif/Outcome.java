package dev.repscope.whatif;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ConnectionStats;
import dev.repscope.analysis.PerSecond;
import dev.repscope.event.Names;
import dev.repscope.findings.Diagnosis;
import dev.repscope.settings.SettingEntry;
import dev.repscope.settings.SettingWarning;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.stream.Stream;

/** One finished replay. Its classes come costliest first. */
public record Outcome(Diagnosis diagnosis, List<ClassOutcome> classes) {
    private static final String CANNOT_KNOW = "A what-if replays the match as it was played. It cannot know how the"
            + " players or the game would have acted under other settings.";
    private static final String FROM_A_REPLAY = "This match comes from a replay, so its class settings are assumed, and"
            + " the figures inherit the import's assumptions. Give the game's real values with --ini before acting on them.";

    public Analysis analysis() {
        return diagnosis.analysis();
    }

    public Figures figures() {
        return Figures.of(analysis());
    }

    /** The length of the part that is counted, with its last tick. */
    double countedSeconds() {
        Analysis analysis = analysis();
        double end = analysis.match().seconds() + 1 / analysis.settings().tickRateHz();
        return Math.min(end, analysis.run().window().toSeconds()) - analysis.fromSeconds();
    }

    /** By their folded names, in the same order. */
    Map<String, ClassOutcome> classesByName() {
        Map<String, ClassOutcome> byName = new LinkedHashMap<>();
        classes.forEach(each -> byName.put(Names.fold(each.name()), each));
        return byName;
    }

    /** What limits this replay's figures, and the settings that may not do what was meant. */
    public List<String> warnings() {
        return Stream.concat(
                        analysis().caveats().stream(),
                        analysis().settings().warnings().stream().map(SettingWarning::message))
                .toList();
    }

    /** For NetSpeed, the rates that the connections had: a recorded rate or a listen server's share beats the entry. */
    String valueOf(SettingEntry entry) {
        if (!entry.key().equals("NetSpeed")) {
            return entry.value();
        }
        LongSummaryStatistics rates = analysis().connections().stream()
                .map(ConnectionStats::limitBytes)
                .flatMapToLong(PerSecond::values)
                .filter(rate -> rate > 0)
                .summaryStatistics();
        if (rates.getCount() == 0) {
            return entry.value();
        }
        return rates.getMin() + (rates.getMin() == rates.getMax() ? "" : " to " + rates.getMax());
    }

    /** What limits any what-if on this match. Whatever shows its result must show these. */
    public List<String> whatIfCaveats() {
        return analysis().match().assumesClassSettings() ? List.of(CANNOT_KNOW, FROM_A_REPLAY) : List.of(CANNOT_KNOW);
    }
}
