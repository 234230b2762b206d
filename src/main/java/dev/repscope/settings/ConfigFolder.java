package dev.repscope.settings;

import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A project's {@code Config} folder or a server's {@code Saved/Config}, whose files are read in the engine's order. */
final class ConfigFolder {
    private static final List<String> STOCK_PLATFORMS = List.of("Windows", "Linux", "LinuxArm64", "Mac");

    private final ConfigFiles files;
    private final ConfigTarget target;

    ConfigFolder(Path given, ConfigTarget target) {
        this.target = target;
        files = new ConfigFiles(given);
    }

    /** Reads a folder of either kind, which is a project's if it has a Default file. */
    IniContents read(Origin.Layer layer) {
        boolean ofProject =
                layer == Origin.Layer.PROJECT || !files.find(List.of("Default")).isEmpty();
        List<Path> layers = ofProject ? projectLayers() : savedFiles();
        IniContents contents = IniContents.EMPTY;
        for (Path file : layers) {
            contents = contents.followedBy(IniFile.read(file, layer));
        }
        boolean othersAreRuledOut = !ofProject && target.platform() != null;
        return othersAreRuledOut ? contents : contents.followedBy(unread(layers));
    }

    private List<Path> projectLayers() {
        String platform = target.platform();
        String custom = target.customConfig();
        requireKnown("--platform", platform, Stream.concat(STOCK_PLATFORMS.stream(), files.platforms()));
        requireKnown("--custom-config", custom, files.customConfigs());

        List<String> prefixes = new ArrayList<>(List.of("Base", "Default", "Generated"));
        if (custom != null) {
            prefixes.add("Custom/" + custom + "/Default");
        }
        prefixes.addAll(inPlatformFolders(""));
        prefixes.add("DedicatedServer");
        prefixes.addAll(inPlatformFolders("Generated"));
        if (custom != null) {
            prefixes.addAll(inPlatformFolders("Custom/" + custom + "/"));
        }
        prefixes.add("User");
        return files.find(prefixes);
    }

    /** A platform's files are in {@code Config/Linux}, in {@code Platforms/Linux/Config}, or in both. */
    private List<String> inPlatformFolders(String before) {
        String platform = target.platform();
        return platform == null
                ? List.of()
                : List.of(
                        platform + "/" + before + platform,
                        ConfigFiles.PLATFORMS + platform + "/Config/" + before + platform);
    }

    /** Saved/Config keeps its files one level down, in a folder named for the platform. */
    private List<Path> savedFiles() {
        List<Path> direct = files.find(List.of("Base", "Generated", "DedicatedServer", "User", ""));
        if (!direct.isEmpty()) {
            return direct;
        }
        String platform = target.platform();
        List<List<Path>> byFolder = files.subfolders()
                .filter(name -> platform == null || Names.fold(name).startsWith(Names.fold(platform)))
                .map(name -> files.find(List.of(name + "/Default", name + "/DedicatedServer", name + "/")))
                .filter(found -> !found.isEmpty())
                .toList();
        if (byFolder.isEmpty()) {
            throw new InputException(
                    files.folder() + ": holds no DefaultEngine.ini, DefaultGame.ini, Engine.ini or Game.ini"
                            + (platform == null ? "" : " for " + platform) + "; name a file");
        }
        if (byFolder.size() > 1) {
            throw new InputException(files.folder() + ": holds settings in several folders ("
                    + files.names(byFolder.stream().flatMap(List::stream).toList())
                    + "); name the one that the server uses");
        }
        return byFolder.get(0);
    }

    /** Names the files that were left out although they hold network settings, and says how to have them read. */
    private IniContents unread(List<Path> read) {
        Map<String, List<Path>> byAdvice = new LinkedHashMap<>();
        files.byPath().forEach((name, file) -> {
            String advice = read.contains(file) ? null : adviceOn(Names.fold(name));
            if (advice != null && mayHoldNetworkSettings(file)) {
                byAdvice.computeIfAbsent(advice, key -> new ArrayList<>()).add(file);
            }
        });
        List<SettingWarning> warnings = new ArrayList<>();
        byAdvice.forEach((advice, unread) -> warnings.add(new SettingWarning(
                SettingWarning.Kind.NOT_MODELLED,
                "--ini",
                files.folder().toString(),
                "Not read: " + files.names(unread) + ". " + advice)));
        return new IniContents(List.of(), warnings);
    }

    /** Null for a file of another platform or custom config than the one that was chosen. */
    private @Nullable String adviceOn(String name) {
        String[] steps = name.replace(Names.fold(ConfigFiles.PLATFORMS), "").split("/", -1);
        boolean ofPlatform = steps.length > 1
                && steps[steps.length - 1].matches("(generated)?" + Pattern.quote(steps[0]) + "[a-z]+\\.ini");
        boolean ofCustom = List.of(steps).contains("custom");
        if (!ofPlatform && !ofCustom) {
            return "The engine has no such config layer. Add --ini for any that your server uses all the same";
        }
        String platform = target.platform();
        if (ofPlatform && platform == null) {
            return "Add --platform for the one that your server runs on";
        }
        boolean onThisPlatform = !ofPlatform || steps[0].equalsIgnoreCase(platform);
        return ofCustom && onThisPlatform && target.customConfig() == null
                ? "Add --custom-config if your server's target has one"
                : null;
    }

    private static boolean mayHoldNetworkSettings(Path file) {
        try {
            return !IniFile.read(file, Origin.Layer.INI).equals(IniContents.EMPTY);
        } catch (InputException unreadable) {
            return true;
        }
    }

    private void requireKnown(String option, @Nullable String name, Stream<String> knownNames) {
        List<String> known = knownNames.distinct().toList();
        if (name != null && known.stream().noneMatch(name::equalsIgnoreCase)) {
            throw new InputException(option + ": " + files.folder() + " has no ini file for \"" + name + "\""
                    + Names.suggestion(name, known));
        }
    }
}
