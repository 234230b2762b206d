package dev.repscope.cli;

import dev.repscope.event.InputException;
import dev.repscope.project.Project;
import dev.repscope.project.ProjectFiles;
import dev.repscope.settings.ConfigTarget;
import dev.repscope.settings.SettingLayers;
import dev.repscope.settings.SettingWarning;
import dev.repscope.settings.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that give settings, as a mixin. Later wins: the project, each {@code --ini}, each {@code --set}. */
final class SettingsOptions {
    @Option(
            names = "--project",
            paramLabel = "DIR",
            description = "The folder of the game's .uproject. Its Config, C++, Blueprints and maps are read.")
    @Nullable
    Path projectFolder;

    @Option(names = "--platform", paramLabel = "NAME", description = "Add the config layers of the server's platform.")
    @Nullable
    String platform;

    @Option(names = "--custom-config", paramLabel = "NAME", description = "Add the layers in Config/Custom/NAME.")
    @Nullable
    String customConfig;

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

    private @Nullable ProjectFiles projectFiles;
    private @Nullable SettingLayers layers;

    /** The first call reads the files, so make it before any long work. */
    SettingLayers layers() {
        if (layers == null) {
            layers = readLayers();
        }
        return layers;
    }

    /** Its C++ is read for the engine in force, unless that is only the default. */
    Optional<Project> project(Settings settings) {
        String engine = settings.entries().stream()
                .filter(entry -> entry.key().equals("Engine") && !entry.source().equals("default"))
                .map(entry -> settings.engine().toString())
                .findFirst()
                .orElse("");
        return projectFiles().map(files -> new Project(files, engine));
    }

    /** Lays any project over a match that has just been opened, and closes the match if that fails. */
    Input withProject(Input match) {
        try {
            project(layers().resolve(match.session())).ifPresent(match::layUnder);
            return match;
        } catch (RuntimeException | Error e) {
            match.close();
            throw e;
        }
    }

    static void printWarnings(Settings settings, Terminal terminal) {
        for (SettingWarning warning : settings.warnings()) {
            if (warning.kind() == SettingWarning.Kind.NOTE) {
                terminal.note("note: " + warning.message());
            } else {
                terminal.warn(warning.message());
            }
        }
    }

    /** The files and folders that are read, with a command's INPUT arguments, for {@link OutputFiles} to protect. */
    List<Path> inputsWith(@Nullable String... arguments) {
        Stream<Path> matches = Arrays.stream(arguments)
                .filter(argument -> argument != null && !argument.equals(Matches.STANDARD_INPUT))
                .map(Path::of);
        return Stream.of(matches, iniFiles.stream(), projectFiles().stream().flatMap(files -> files.inputs().stream()))
                .flatMap(Function.identity())
                .toList();
    }

    /** These options, for another command in any folder. */
    List<String> arguments() {
        List<String> words = projectArguments();
        iniFiles.forEach(file -> addIfGiven(words, "--ini", Input.fullPath(file)));
        assignments.forEach(assignment -> addIfGiven(words, "--set", assignment));
        return words;
    }

    List<String> projectArguments() {
        List<String> words = new ArrayList<>();
        addIfGiven(words, "--project", projectFolder == null ? null : Input.fullPath(projectFolder));
        addIfGiven(words, "--platform", platform);
        addIfGiven(words, "--custom-config", customConfig);
        return words;
    }

    private SettingLayers readLayers() {
        if ((platform != null || customConfig != null) && projectFolder == null && iniFiles.isEmpty()) {
            throw new InputException(
                    "--platform and --custom-config choose among a project's config layers; add --project DIR");
        }
        ConfigTarget target = new ConfigTarget(platform, customConfig);
        SettingLayers read = projectFiles()
                .map(files -> SettingLayers.NONE.withProject(files.folder(), target))
                .orElse(SettingLayers.NONE);
        for (Path file : iniFiles) {
            read = read.withIni(file, target);
        }
        for (String assignment : assignments) {
            try {
                read = read.with(assignment);
            } catch (InputException e) {
                throw e.at("--set");
            }
        }
        return read;
    }

    private Optional<ProjectFiles> projectFiles() {
        if (projectFiles == null && projectFolder != null) {
            projectFiles = ProjectFiles.index(projectFolder);
        }
        return Optional.ofNullable(projectFiles);
    }

    private static void addIfGiven(List<String> words, String option, @Nullable Object value) {
        if (value != null) {
            words.addAll(List.of(option, value.toString()));
        }
    }
}
