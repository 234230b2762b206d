package dev.repscope.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.repscope.project.ClassListing.ListedClass;
import dev.repscope.settings.ObservedSetting;
import dev.repscope.settings.SettingEntry;
import dev.repscope.settings.SettingWarning;
import dev.repscope.settings.Settings;
import dev.repscope.text.Units;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code settings} prints.
 *
 * @param classes null with no project
 * @param changes the values that the project has otherwise than the match recorded them
 * @param notes what could not be read from the project, or applied
 */
record SettingsReport(
        Settings settings, @Nullable List<ListedClass> classes, List<String> changes, List<String> notes) {
    /** The table gives a class's other keys only where something sets them. */
    private static final Set<String> ALWAYS_SHOWN = Set.of("NetUpdateFrequency", "NetPriority", "NetCullDistance");

    private static final Set<String> NEVER_SHOWN = Set.of("NetCullDistanceSquared");
    private static final Set<String> UNSET = Set.of("default", "assumed", "recording");

    record SettingsJson(
            Map<String, SourcedValue> settings,
            String rateLimitedBy,
            List<ObservationJson> observations,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Map<String, ClassJson> classes,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            List<String> changes,

            List<String> warnings) {}

    record SourcedValue(Object value, String source) {}

    record ClassJson(String parent, Map<String, SourcedValue> settings) {}

    record ObservationJson(String key, double atLeast, double proven, String evidence, String verdict) {}

    static SettingsReport of(Settings settings) {
        return new SettingsReport(settings, null, List.of(), List.of());
    }

    SettingsJson json() {
        Map<String, ClassJson> byName = new LinkedHashMap<>();
        Stream.ofNullable(classes)
                .flatMap(List::stream)
                .forEach(type -> byName.put(type.name(), new ClassJson(type.parent(), byKey(type.entries()))));
        return new SettingsJson(
                byKey(settings.entries()),
                settings.rateLimitingKey(),
                settings.observations().stream()
                        .map(seen -> new ObservationJson(
                                seen.key(),
                                seen.atLeast(),
                                seen.proven(),
                                seen.evidence(),
                                seen.verdict().name().toLowerCase(Locale.ROOT)))
                        .toList(),
                classes == null ? null : byName,
                classes == null ? null : changes,
                Stream.concat(settings.warnings().stream().map(SettingWarning::message), notes.stream())
                        .toList());
    }

    void print(boolean ofMatch, Terminal terminal) {
        Table table = new Table("", "Setting", "Value", "Source");
        for (SettingEntry entry : settings.entries()) {
            table.row(entry.differsFromDefault() ? "*" : "", entry.key(), entry.value(), entry.source());
        }
        terminal.print(table);
        terminal.println();
        if (settings.entries().stream().anyMatch(SettingEntry::differsFromDefault)) {
            terminal.println("* differs from the default.");
        }
        terminal.println(describeRate(ofMatch));
        settings.otherDriver()
                .ifPresent(name -> terminal.println("This game uses " + name + ", which is not modelled."));
        printObservations(terminal);
        if (classes != null) {
            classes.forEach(type -> printClass(type, terminal));
        }
        if (!changes.isEmpty()) {
            terminal.println();
            changes.forEach(terminal::println);
        }
        SettingsOptions.printWarnings(settings, terminal);
        notes.forEach(terminal::warn);
    }

    private void printObservations(Terminal terminal) {
        Table table = new Table("The match shows", "At least", "", "Evidence").alignRight(1);
        for (ObservedSetting seen : settings.observations()) {
            String verdict = switch (seen.verdict()) {
                case USED -> "run at " + Units.number(seen.atLeast());
                case AGREES -> "agrees";
                case CONTRADICTED -> "contradicted";
            };
            table.row(seen.key(), Units.number(seen.proven()), verdict, seen.evidence());
        }
        if (!settings.observations().isEmpty()) {
            terminal.println();
            terminal.print(table);
        }
    }

    private static void printClass(ListedClass type, Terminal terminal) {
        Table table = new Table();
        for (SettingEntry entry : type.entries()) {
            boolean set = !UNSET.contains(entry.source()) && !NEVER_SHOWN.contains(entry.key());
            if (set || ALWAYS_SHOWN.contains(entry.key())) {
                table.row("", entry.key(), entry.value(), entry.source());
            }
        }
        terminal.println();
        terminal.println(type.name() + " : " + type.parent());
        terminal.print(table);
    }

    private String describeRate(boolean ofMatch) {
        String rate = settings.netSpeed(null) + " bytes a second, limited by " + settings.rateLimit();
        if (settings.sharesListenBandwidth()) {
            return "A connection starts at " + rate
                    + ". The listen server then shares out TotalNetBandwidth: for example, " + settings.listenShare(8)
                    + " each for 8 players.";
        }
        boolean mayBeRecorded = ofMatch && settings.keepsRecordedNetSpeed();
        return (mayBeRecorded ? "A connection with no recorded netSpeed gets " : "Each connection gets ") + rate + ".";
    }

    private static Map<String, SourcedValue> byKey(List<SettingEntry> entries) {
        Map<String, SourcedValue> byKey = new LinkedHashMap<>();
        for (SettingEntry entry : entries) {
            Object value = entry.type() == SettingEntry.Type.TEXT ? entry.value() : new RawValue(entry.value());
            byKey.put(entry.key(), new SourcedValue(value, entry.source()));
        }
        return byKey;
    }
}
