package dev.repscope.settings;

import static java.util.stream.Collectors.joining;

import dev.repscope.event.InputException;
import dev.repscope.event.Limits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The Engine and Game ini files in a folder and the folders directly inside it.
 *
 * @param read those that any dedicated server reads, in the engine's order
 * @param unread those for some platform or purpose, which only the user can choose among
 */
record ConfigFolder(Path folder, List<Path> read, List<Path> unread) {
    private static final int MAX_ENTRIES = 100_000;

    private static final List<String> ORDER = Stream.of("base", "default", "dedicatedserver", "")
            .flatMap(prefix -> Stream.of(prefix + "engine.ini", prefix + "game.ini"))
            .toList();

    static ConfigFolder open(Path given) {
        Path folder = Files.isDirectory(given.resolve("Config")) ? given.resolve("Config") : given;
        List<Path> found = engineAndGameFiles(folder);
        List<Path> known = found.stream()
                .filter(file -> ORDER.contains(IniKind.nameOf(file)))
                .sorted(Comparator.comparingInt(file -> ORDER.indexOf(IniKind.nameOf(file))))
                .toList();
        List<Path> direct = known.stream()
                .filter(file -> folder.relativize(file).getNameCount() == 1)
                .toList();
        // Saved/Config keeps its files one level down, in a folder named for the platform.
        List<Path> read = direct.isEmpty() ? known : direct;
        if (read.isEmpty()) {
            throw new InputException(
                    folder + ": holds no DefaultEngine.ini, DefaultGame.ini, Engine.ini or Game.ini; name a file");
        }
        if (read.stream().map(Path::getParent).distinct().count() > 1) {
            throw new InputException(folder + ": holds settings in several folders (" + names(folder, read)
                    + "); name the one that the server uses");
        }
        return new ConfigFolder(
                folder,
                read,
                found.stream().filter(file -> !read.contains(file)).toList());
    }

    Optional<SettingWarning> warning() {
        String sentence = "Not read: " + names(folder, unread) + ". Add --ini for any that your server uses";
        return unread.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new SettingWarning(SettingWarning.Kind.NOT_MODELLED, "--ini", folder.toString(), sentence));
    }

    private static List<Path> engineAndGameFiles(Path folder) {
        try (Stream<Path> walk = Files.walk(folder, 2, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> entries = walk.limit(MAX_ENTRIES + 1).toList();
            Limits.require(entries.size(), MAX_ENTRIES, "files in " + folder);
            return entries.stream()
                    .filter(ConfigFolder::isEngineOrGameIni)
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(folder + ": cannot be listed: " + e.getMessage(), e);
        }
    }

    private static boolean isEngineOrGameIni(Path file) {
        IniKind kind = IniKind.of(file);
        return (kind == IniKind.ENGINE || kind == IniKind.GAME)
                && IniKind.nameOf(file).endsWith(".ini")
                && Files.isRegularFile(file);
    }

    private static String names(Path folder, List<Path> files) {
        return files.stream().map(file -> folder.relativize(file).toString()).collect(joining(", "));
    }
}
