package dev.repscope.whatif;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ConnectionStats;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.MigrationHazard;
import dev.repscope.analysis.PerSecond;
import dev.repscope.analysis.cost.ServerCost;
import dev.repscope.event.Names;
import dev.repscope.findings.Diagnosis;
import dev.repscope.settings.SettingEntry;
import dev.repscope.settings.SettingWarning;
import dev.repscope.settings.Wildcard;
import dev.repscope.text.Decimals;
import dev.repscope.text.Units;
import dev.repscope.traffic.Hazard;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** One finished replay. Its classes come costliest first. */
public record Outcome(Diagnosis diagnosis, List<ClassOutcome> classes) {
    private static final int VALUES_NAMED = 4;
    private static final String CANNOT_KNOW = "A what-if replays the match as it was played. It cannot know how the"
            + " players or the game would have acted under other settings.";
    private static final String FROM_A_REPLAY =
            "This match comes from a replay, so some class settings are assumed, and the figures inherit the import's assumptions. Give the game's real values before acting on them: with --project, and with --ini for any that it could not apply.";

    public Analysis analysis() {
        return diagnosis.analysis();
    }

    public Figures figures() {
        return Figures.of(analysis());
    }

    /** Ends a sentence that says nothing changed, which a sample can say only of its own connections. */
    String scope() {
        return analysis().sample() == null ? "in this match" : "to the sampled connections";
    }

    /** The length of the part that is counted, with its last tick. */
    double countedSeconds() {
        Analysis analysis = analysis();
        return analysis.run()
                .window()
                .secondsOf(analysis.match().seconds(), analysis.settings().tickRateHz());
    }

    /** By their folded names, in the same order. */
    Map<String, ClassOutcome> classesByName() {
        Map<String, ClassOutcome> byName = new LinkedHashMap<>();
        classes.forEach(each -> byName.put(Names.fold(each.name()), each));
        return byName;
    }

    /** The classes that reached clients in the other replay, and that no route sends in this one (Y21). */
    List<String> classesUnsentSince(Outcome other) {
        Map<String, ClassOutcome> was = other.classesByName();
        return unsentClasses().stream()
                .filter(name -> isSent(was.get(Names.fold(name))))
                .toList();
    }

    /** The classes that no route sends. */
    List<String> unsentClasses() {
        Map<String, ClassOutcome> byName = classesByName();
        return analysis().hazards().stream()
                .filter(hazard -> hazard.kind() == Hazard.NOT_ROUTED)
                .map(MigrationHazard::className)
                .filter(name -> !isSent(byName.get(Names.fold(name))))
                .toList();
    }

    /** What limits this replay's figures, and the settings that may not do what was meant. */
    public List<String> warnings() {
        return withSettingWarnings(analysis().caveats());
    }

    /** Those of the {@link #warnings} that a terminal prints in full. */
    public List<String> graveWarnings() {
        return withSettingWarnings(analysis().graveCaveats());
    }

    private static boolean isSent(@Nullable ClassOutcome outcome) {
        return outcome != null && outcome.stats().counts().get(Counter.OPENS) > 0;
    }

    private List<String> withSettingWarnings(List<String> caveats) {
        return Stream.concat(
                        Stream.concat(diagnosis.suspicions().stream(), caveats.stream()),
                        analysis().settings().warnings().stream().map(SettingWarning::message))
                .toList();
    }

    /** Why the figures say nothing about a key, if the model does not act on its value. */
    Optional<String> whyInert(String key) {
        return analysis().settings().whyInert(key).map(reason -> Strings.CS.appendIfMissing(reason, "."));
    }

    /** The value in force, or for a pattern its classes' values. {@code entry} is the key's own, if it has one. */
    String valueOf(String key, @Nullable SettingEntry entry) {
        Optional<String> observed = switch (Names.fold(key)) {
            case "netspeed" -> connectionRates();
            case "players" -> recordedPlayers();
            default -> Optional.empty();
        };
        if (entry != null) {
            return observed.orElse(entry.value());
        }
        List<String> values = analysis().settings().valuesOf(key);
        return observed.or(() -> valueOfActors(key))
                .orElse(values.isEmpty() ? "not set" : Units.list(values, VALUES_NAMED));
    }

    /** A value that the game gives an actor beats its class's default. */
    private Optional<String> valueOfActors(String key) {
        String pattern = StringUtils.substringBeforeLast(key, ":").strip();
        List<ClassUse> uses = classes.stream()
                .filter(each -> Wildcard.names(pattern, each.declared()))
                .map(ClassOutcome::use)
                .toList();
        ToDoubleFunction<ClassUse> field = switch (Names.fold(
                StringUtils.substringAfterLast(key, ":").strip())) {
            case "netupdatefrequency" -> ClassUse::frequencyHz;
            case "netpriority" -> ClassUse::priority;
            case "netculldistance" ->
                uses.stream().anyMatch(use -> Double.isNaN(use.cullDistanceCm())) ? null : ClassUse::cullDistanceCm;
            default -> null;
        };
        if (field == null || uses.isEmpty()) {
            return Optional.empty();
        }
        List<String> values = uses.stream()
                .mapToDouble(field)
                .mapToObj(value -> Double.isNaN(value) ? "set actor by actor" : Decimals.spell(value))
                .distinct()
                .toList();
        return Optional.of(Units.list(values, VALUES_NAMED));
    }

    private Optional<String> recordedPlayers() {
        return Optional.ofNullable(analysis().run().recorded())
                .filter(recorded -> analysis().settings().players().isEmpty())
                .map(recorded -> Integer.toString(recorded.players()));
    }

    /** The rates that the connections had: a recorded rate or a listen server's share beats the setting. */
    private Optional<String> connectionRates() {
        LongSummaryStatistics rates = analysis().connections().stream()
                .map(ConnectionStats::limitBytes)
                .flatMapToLong(PerSecond::values)
                .filter(rate -> rate > 0)
                .summaryStatistics();
        if (rates.getCount() == 0) {
            return Optional.empty();
        }
        return Optional.of(rates.getMin() + (rates.getMin() == rates.getMax() ? "" : " to " + rates.getMax()));
    }

    /** What limits any what-if on this match. Whatever shows its result must show these. */
    public List<String> whatIfCaveats() {
        ServerCost server = analysis().server();
        return Stream.of(
                        CANNOT_KNOW,
                        analysis().assumesClassSettings() ? FROM_A_REPLAY : null,
                        server == null ? null : server.timing().basis())
                .filter(Objects::nonNull)
                .toList();
    }
}
