package dev.repscope.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.repscope.settings.Settings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The changes that would have let an actor through by some moment.
 *
 * @param proven whether a replay under their settings did let it through
 */
record Fix(double seconds, List<Remedy> remedies, boolean proven) {
    private static final int MOST_REPLAYS = 6;

    /**
     * Takes one obstacle away at a time, since another may stand behind it.
     *
     * @param replay gives the same pair at the same moment under more settings
     */
    static Fix find(Standing actual, Settings settings, Function<List<String>, @Nullable Standing> replay) {
        Map<String, Remedy> byKey = new LinkedHashMap<>();
        Standing trial = actual;
        for (int replays = 0; replays < MOST_REPLAYS && trial != null && trial.isWanting(); replays++) {
            Remedy remedy = Remedy.of(trial, settings);
            String setting = remedy.setting();
            String key = setting == null ? "" : setting.substring(0, setting.lastIndexOf('='));
            if (remedy.equals(byKey.put(key, remedy)) || setting == null) {
                break;
            }
            trial = replay.apply(settingsOf(byKey.values()));
            if (trial != null && isThrough(trial, actual)) {
                return new Fix(actual.seconds(), List.copyOf(byKey.values()), true);
            }
        }
        return new Fix(actual.seconds(), List.copyOf(byKey.values()), false);
    }

    List<String> lines() {
        List<String> lines =
                new ArrayList<>(remedies.stream().map(Remedy::advice).toList());
        List<String> settings = settingsOf(remedies);
        if (!settings.isEmpty()) {
            lines.add(
                    settings.stream().map(setting -> "--set " + quoted(setting)).collect(Collectors.joining(" ")));
            lines.add((proven
                            ? "Checked: replayed with that, it gets through by "
                            : "Not enough alone: replayed with that, it has not got through by ")
                    + Words.seconds(seconds) + ".");
        }
        return lines;
    }

    static void write(JsonGenerator json, @Nullable Fix fix) throws IOException {
        if (fix == null) {
            json.writeNullField("fix");
            return;
        }
        json.writeObjectFieldStart("fix");
        Json.number(json, "seconds", fix.seconds);
        Json.strings(json, "advice", fix.remedies.stream().map(Remedy::advice).toList());
        Json.strings(json, "set", settingsOf(fix.remedies));
        json.writeBooleanField("proven", fix.proven);
        json.writeEndObject();
    }

    /** A value that changes in every tick is seldom current, so it is enough that updates flow and bring newer ones. */
    private static boolean isThrough(Standing trial, Standing actual) {
        boolean served = trial.holding().isCurrent() || trial.state().isFlowing() || trial.state() == State.STARVED;
        return served && trial.holding().improvesOn(actual.holding());
    }

    private static List<String> settingsOf(Collection<Remedy> remedies) {
        return remedies.stream().map(Remedy::setting).filter(Objects::nonNull).toList();
    }

    /** A class name comes from the capture, and this is meant to be pasted into a shell. */
    private static String quoted(String setting) {
        return setting.matches("[\\w.:=/+-]+") ? setting : "'" + setting.replace("'", "'\\''") + "'";
    }
}
