package dev.repscope.settings;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a project says about the server: its config layers and its {@code .uproject}.
 *
 * @param folder null when no project is given
 * @param engine null for a source build, whose EngineAssociation is an id
 * @param disabledPlugins folded names
 */
record ProjectConfig(
        @Nullable Path folder, IniContents ini, @Nullable ServerAssignment engine, Set<String> disabledPlugins) {
    static final ProjectConfig NONE = new ProjectConfig(null, IniContents.EMPTY, null, Set.of());

    static ProjectConfig read(Path folder, ConfigTarget target) {
        IniContents ini = DeviceProfiles.forServer(
                new ConfigFolder(folder.resolve("Config"), target).read(Origin.Layer.PROJECT), target.platform());
        Path descriptor = descriptorIn(folder);
        if (descriptor == null) {
            return new ProjectConfig(folder, ini, null, Set.of());
        }
        Origin origin = new Origin(Origin.Layer.PROJECT, descriptor.toString());
        try {
            JsonNode json = JsonMapper.builder()
                    .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
                    .build()
                    .readTree(IniText.read(descriptor));
            ServerAssignment engine = EngineVersion.parse(
                            json.path("EngineAssociation").asText())
                    .map(version -> new ServerAssignment(Key.ENGINE, version, origin))
                    .orElse(null);
            return new ProjectConfig(folder, ini, engine, disabledPlugins(json));
        } catch (JsonProcessingException e) {
            String sentence = "This is not JSON (" + e.getOriginalMessage() + "), so its engine version is not read";
            SettingWarning warning = new SettingWarning(
                    SettingWarning.Kind.BAD_VALUE, Key.ENGINE.engineName(), origin.label(), sentence);
            return new ProjectConfig(folder, ini.followedBy(IniContents.of(warning)), null, Set.of());
        }
    }

    private static Set<String> disabledPlugins(JsonNode descriptor) {
        Set<String> disabled = new HashSet<>();
        for (JsonNode plugin : descriptor.path("Plugins")) {
            if (!plugin.path("Enabled").asBoolean(true)) {
                disabled.add(Names.fold(plugin.path("Name").asText()));
            }
        }
        return disabled;
    }

    private static @Nullable Path descriptorIn(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(file -> IniKind.nameOf(file).endsWith(".uproject") && Files.isRegularFile(file))
                    .min(Comparator.naturalOrder())
                    .orElse(null);
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(folder + ": cannot be listed: " + e.getMessage(), e);
        }
    }
}
