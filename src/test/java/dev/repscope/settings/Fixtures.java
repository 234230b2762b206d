package dev.repscope.settings;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.ClassTable;
import dev.repscope.event.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

final class Fixtures {
    static final String IP = "[/Script/OnlineSubsystemUtils.IpNetDriver]";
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

    static Path write(Path file, String... lines) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, String.join("\n", lines));
    }

    static String definition(String driverClass) {
        return "NetDriverDefinitions=(DefName=\"GameNetDriver\",DriverClassName=\"" + driverClass
                + "\",DriverClassNameFallback=\"/Script/OnlineSubsystemUtils.IpNetDriver\")";
    }

    static ActorClass declare(ClassTable classes, String name, String base, ActorFields fields) {
        return classes.declare(new ClassDeclaration(name, base, fields, List.of(), List.of(), List.of(), false));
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
