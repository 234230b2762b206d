package dev.repscope.project;

import dev.repscope.event.InputException;
import dev.repscope.event.Limits;
import dev.repscope.event.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lists folders, in a fixed order. Letter case is ignored, as on Windows, and one that cannot be listed is noted. */
final class Listings {
    static final int MAX_DEPTH = 64;
    private static final int MAX_FILES = 2_000_000;

    private final Map<Path, Map<String, Path>> childrenByFolder = new HashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();

    static boolean hasExtension(Path file, String extension) {
        String name = file.toString();
        int length = extension.length() + 1;
        return name.regionMatches(true, name.length() - length, "." + extension, 0, length);
    }

    Collection<Path> children(Path folder) {
        return byFoldedName(folder).values();
    }

    Optional<Path> child(Path folder, String name) {
        return Optional.ofNullable(byFoldedName(folder).get(Names.fold(name)));
    }

    Optional<Path> subfolder(Path folder, String name) {
        return child(folder, name).filter(Files::isDirectory);
    }

    Optional<Path> firstWithExtension(Path folder, String extension) {
        return children(folder).stream()
                .filter(file -> hasExtension(file, extension) && Files.isRegularFile(file))
                .findFirst();
    }

    /** The files at any depth, but for those in the folders that {@code skipped} picks. Links are followed. */
    List<Path> filesUnder(Path root, Predicate<Path> skipped) {
        List<Path> files = new ArrayList<>();
        try {
            Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), MAX_DEPTH, new SimpleFileVisitor<>() {
                private int folders;

                @Override
                public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                    Limits.require((long) ++folders + files.size(), MAX_FILES, "files under " + root);
                    return skipped.test(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (attributes.isRegularFile()) {
                        files.add(file);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException cause) {
                    if (!(cause instanceof FileSystemLoopException)) {
                        noteUnlisted(file);
                    }
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw new InputException(root + ": cannot be listed: " + e.getMessage(), e);
        }
        files.sort(null);
        return files;
    }

    void noteUnlisted(Path folder) {
        notes.add(folder + ": cannot be listed, so it is not read");
    }

    Collection<String> notes() {
        return notes;
    }

    private Map<String, Path> byFoldedName(Path folder) {
        return childrenByFolder.computeIfAbsent(folder, this::list);
    }

    private Map<String, Path> list(Path folder) {
        Map<String, Path> children = new LinkedHashMap<>();
        try (Stream<Path> listed = Files.list(folder)) {
            listed.sorted()
                    .forEach(child -> children.putIfAbsent(Names.fold(String.valueOf(child.getFileName())), child));
        } catch (IOException | UncheckedIOException e) {
            noteUnlisted(folder);
        }
        return children;
    }
}
