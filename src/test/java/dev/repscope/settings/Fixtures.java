package dev.repscope.settings;

import dev.repscope.event.Session;
import java.nio.file.Path;
import java.util.List;

final class Fixtures {
    static final Session MATCH = Session.of("match", 30);

    private Fixtures() {}

    static SettingLayers layers(String... assignments) {
        SettingLayers layers = SettingLayers.NONE;
        for (String assignment : assignments) {
            layers = layers.with(assignment);
        }
        return layers;
    }

    static Settings set(String... assignments) {
        return layers(assignments).resolve(MATCH);
    }

    static Settings ini(Path... files) {
        SettingLayers layers = SettingLayers.NONE;
        for (Path file : files) {
            layers = layers.withIni(file);
        }
        return layers.resolve(MATCH);
    }

    static SettingEntry entry(Settings settings, String key) {
        return settings.entries().stream()
                .filter(entry -> entry.key().equals(key))
                .findFirst()
                .orElseThrow();
    }

    /** Every entry as {@code KEY=VALUE}, leaving out where it came from. */
    static List<String> values(Settings settings) {
        return settings.entries().stream()
                .map(entry -> entry.key() + "=" + entry.value())
                .toList();
    }

    static List<String> warnings(Settings settings, SettingWarning.Kind kind) {
        return settings.warnings().stream()
                .filter(warning -> warning.kind() == kind)
                .map(SettingWarning::message)
                .toList();
    }
}
