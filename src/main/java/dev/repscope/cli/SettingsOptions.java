package dev.repscope.cli;

import dev.repscope.event.InputException;
import dev.repscope.settings.SettingLayers;
import dev.repscope.settings.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --ini} and {@code --set} options, as a mixin. */
final class SettingsOptions {
    @Option(
            names = "--ini",
            paramLabel = "FILE",
            description = "An Engine, Game or RepScope ini file, or a Config folder. Repeat it; a later one wins.")
    List<Path> iniFiles = new ArrayList<>();

    @Option(
            names = "--set",
            paramLabel = "K=V",
            description = "A setting, such as RelevantTimeout=2 or BP_Npc:NetUpdateFrequency=10. Repeat it; it beats"
                    + " every --ini.")
    List<String> assignments = new ArrayList<>();

    /** Reads the files, so call it once, and before any long work. */
    SettingLayers layers() {
        SettingLayers layers = SettingLayers.NONE;
        for (Path file : iniFiles) {
            layers = layers.withIni(file);
        }
        for (String assignment : assignments) {
            try {
                layers = layers.with(assignment);
            } catch (InputException e) {
                throw e.at("--set");
            }
        }
        return layers;
    }

    static void printWarnings(Settings settings, Terminal terminal) {
        settings.warnings().forEach(warning -> terminal.warn(warning.message()));
    }

    /** The files and folders that are read, with a command's INPUT arguments, for {@link OutputFiles} to protect. */
    List<Path> inputsWith(@Nullable String... arguments) {
        Stream<Path> matches = Arrays.stream(arguments)
                .filter(argument -> argument != null && !argument.equals(Matches.STANDARD_INPUT))
                .map(Path::of);
        return Stream.concat(matches, iniFiles.stream()).toList();
    }
}
