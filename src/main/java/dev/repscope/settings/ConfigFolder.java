package dev.repscope.settings;

import static java.util.stream.Collectors.joining;

import dev.repscope.event.InputException;
import dev.repscope.event.Limits;
import dev.repscope.event.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A project's {@code Config} folder or a server's {@code Saved/Config}, whose files are read in the engine's order. */
final class ConfigFolder {
    private static final int MAX_ENTRIES = 100_000;
    private static final List<String> FILE_TYPES = List.of("Engine.ini", "Game.ini", "DeviceProfiles.ini");
    private static final List<String> STOCK_PLATFORMS = List.of("Windows", "Linux", "LinuxArm64", "Mac");
    private static final String PLATFORMS = "../Platforms/";

    private final Path folder;
    private final ConfigTarget target;

    /** By their paths from the folder. Letter case is ignored, as it is on Windows. */
    private final NavigableMap<String, Path> files = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** @param given the folder itself, or the project that holds it */
    ConfigFolder(Path given, ConfigTarget target) {
        this.target = target;
        folder = Files.isDirectory(given.resolve("Config")) ? given.resolve("Config") : given;
        boolean inProject = IniKind.nameOf(folder.toAbsolutePath().normalize()).equals("config");
        index(folder, "", inProject ? 4 : 2);
        if (inProject) {
            for (Path platform : entries(folder.resolve(PLATFORMS).normalize(), 1)) {
                index(platform.resolve("Config"), PLATFORMS + platform.getFileName() + "/Config/", 3);
            }
        }
    }

    /** Reads a folder of either kind, which is a project's if it has a Default file. */
    IniContents read(Origin.Layer layer) {
        boolean ofProject =
                layer == Origin.Layer.PROJECT || !find(List.of("Default")).isEmpty();
        List<Path> layers = ofProject ? projectLayers() : savedFiles();
        IniContents contents = IniContents.EMPTY;
        for (Path file : layers) {
            contents = contents.followedBy(IniFile.read(file, layer));
        }
        return contents.followedBy(unread(layers));
    }

    private List<Path> projectLayers() {
        String platform = target.platform();
        String custom = target.customConfig();
        requireKnown("--platform", platform, Stream.concat(STOCK_PLATFORMS.stream(), platforms()));
        requireKnown("--custom-config", custom, customConfigs());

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
        return find(prefixes);
    }

    /** A platform's files are in {@code Config/Linux}, in {@code Platforms/Linux/Config}, or in both. */
    private List<String> inPlatformFolders(String before) {
        String platform = target.platform();
        return platform == null
                ? List.of()
                : List.of(platform + "/" + before + platform, PLATFORMS + platform + "/Config/" + before + platform);
    }

    /** Saved/Config keeps its files one level down, in a folder named for the platform. */
    private List<Path> savedFiles() {
        List<Path> direct = find(List.of("Base", "Generated", "DedicatedServer", "User", ""));
        if (!direct.isEmpty()) {
            return direct;
        }
        String platform = target.platform();
        List<List<Path>> byFolder = folderNames("([^/]+)/[^/]+")
                .filter(name -> platform == null || Names.fold(name).startsWith(Names.fold(platform)))
                .map(name -> find(List.of(name + "/Default", name + "/DedicatedServer", name + "/")))
                .filter(found -> !found.isEmpty())
                .toList();
        if (byFolder.isEmpty()) {
            throw new InputException(folder + ": holds no DefaultEngine.ini, DefaultGame.ini, Engine.ini or Game.ini"
                    + (platform == null ? "" : " for " + platform) + "; name a file");
        }
        if (byFolder.size() > 1) {
            throw new InputException(folder + ": holds settings in several folders ("
                    + names(byFolder.stream().flatMap(List::stream).toList()) + "); name the one that the server uses");
        }
        return byFolder.get(0);
    }

    /** Names the files that were left out although they hold network settings, and says how to have them read. */
    private IniContents unread(List<Path> read) {
        Map<String, List<Path>> byAdvice = new LinkedHashMap<>();
        files.forEach((name, file) -> {
            String advice = read.contains(file) ? null : adviceOn(Names.fold(name));
            if (advice != null && mayHoldNetworkSettings(file)) {
                byAdvice.computeIfAbsent(advice, key -> new ArrayList<>()).add(file);
            }
        });
        List<SettingWarning> warnings = new ArrayList<>();
        byAdvice.forEach((advice, unread) -> warnings.add(new SettingWarning(
                SettingWarning.Kind.NOT_MODELLED,
                "--ini",
                folder.toString(),
                "Not read: " + names(unread) + ". " + advice)));
        return new IniContents(List.of(), warnings);
    }

    /** Null for a file of another platform or custom config than the one that was chosen. */
    private @Nullable String adviceOn(String name) {
        String[] steps = name.replace(Names.fold(PLATFORMS), "").split("/", -1);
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

    private List<Path> find(List<String> prefixes) {
        return prefixes.stream()
                .flatMap(prefix -> FILE_TYPES.stream().map(type -> files.get(prefix + type)))
                .filter(Objects::nonNull)
                .toList();
    }

    private Stream<String> platforms() {
        return folderNames("(?:\\.\\./Platforms/)?(?!Custom/)([^/]+)/.+");
    }

    private Stream<String> customConfigs() {
        return folderNames("(?:.*/)?Custom/([^/]+)/[^/]+");
    }

    /** What the expression's group matches in the files' paths. */
    private Stream<String> folderNames(String expression) {
        Pattern pattern = Pattern.compile(expression, Pattern.CASE_INSENSITIVE);
        return files.keySet().stream()
                .map(pattern::matcher)
                .filter(Matcher::matches)
                .map(path -> path.group(1))
                .distinct();
    }

    private void requireKnown(String option, @Nullable String name, Stream<String> knownNames) {
        List<String> known = knownNames.distinct().toList();
        if (name != null && known.stream().noneMatch(name::equalsIgnoreCase)) {
            throw new InputException(
                    option + ": " + folder + " has no ini file for \"" + name + "\"" + Names.suggestion(name, known));
        }
    }

    private void index(Path root, String prefix, int depth) {
        for (Path file : entries(root, depth)) {
            String name = IniKind.nameOf(file);
            if (FILE_TYPES.stream().anyMatch(type -> name.endsWith(Names.fold(type))) && Files.isRegularFile(file)) {
                files.put(prefix + root.relativize(file).toString().replace('\\', '/'), file);
            }
        }
    }

    private static List<Path> entries(Path root, int depth) {
        if (!Files.isDirectory(root)) {
            return List.of();
        }
        try (Stream<Path> walk = Files.walk(root, depth, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> entries = walk.skip(1).limit(MAX_ENTRIES + 1).sorted().toList();
            Limits.require(entries.size(), MAX_ENTRIES, "files in " + root);
            return entries;
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(root + ": cannot be listed: " + e.getMessage(), e);
        }
    }

    private String names(List<Path> some) {
        return some.stream()
                .map(file -> folder.toAbsolutePath()
                        .normalize()
                        .relativize(file.toAbsolutePath().normalize()))
                .map(Path::toString)
                .collect(joining(", "));
    }
}
