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
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The Engine, Game and DeviceProfiles ini files in and below a config folder, and in a project's platform folders. */
final class ConfigFiles {
    static final String PLATFORMS = "../Platforms/";

    private static final int MAX_ENTRIES = 100_000;
    private static final List<String> FILE_TYPES = List.of("Engine.ini", "Game.ini", "DeviceProfiles.ini");

    private final Path folder;

    /** By their paths from the folder. Letter case is ignored, as it is on Windows. */
    private final NavigableMap<String, Path> files = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** @param given the folder itself, or the project that holds it */
    ConfigFiles(Path given) {
        folder = Files.isDirectory(given.resolve("Config")) ? given.resolve("Config") : given;
        boolean inProject = IniKind.nameOf(folder.toAbsolutePath().normalize()).equals("config");
        index(folder, "", inProject ? 4 : 2);
        if (inProject) {
            for (Path platform : entries(folder.resolve(PLATFORMS).normalize(), 1)) {
                index(platform.resolve("Config"), PLATFORMS + platform.getFileName() + "/Config/", 3);
            }
        }
    }

    Path folder() {
        return folder;
    }

    Map<String, Path> byPath() {
        return Collections.unmodifiableMap(files);
    }

    /** The files that each prefix begins, in order: {@code Linux/Linux} finds {@code Linux/LinuxEngine.ini}. */
    List<Path> find(List<String> prefixes) {
        return prefixes.stream()
                .flatMap(prefix -> FILE_TYPES.stream().map(type -> files.get(prefix + type)))
                .filter(Objects::nonNull)
                .toList();
    }

    Stream<String> subfolders() {
        return folderNames("([^/]+)/[^/]+");
    }

    Stream<String> platforms() {
        return folderNames("(?:\\.\\./Platforms/)?(?!Custom/)([^/]+)/.+");
    }

    Stream<String> customConfigs() {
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

    /** Their paths from the folder, for a message. */
    String names(List<Path> some) {
        return some.stream()
                .map(file -> folder.toAbsolutePath()
                        .normalize()
                        .relativize(file.toAbsolutePath().normalize()))
                .map(Path::toString)
                .collect(joining(", "));
    }
}
