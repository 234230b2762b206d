package dev.repscope.project;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.repscope.event.InputException;
import dev.repscope.event.Limits;
import dev.repscope.event.Names;
import dev.repscope.text.SavedText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The names of the files of a project and its plugins. Only the {@code .uproject} is opened. */
public final class ProjectFiles {
    private static final int MAX_FILES = 2_000_000;
    private static final int MAX_FOLDER_DEPTH = 64;

    /** A {@code .uasset} or a {@code .umap}, and its name as the engine mounts it, such as {@code /Game/Maps/Dam}. */
    record PackagePath(String name, Path file) {}

    private final Path folder;
    private final NavigableMap<String, PackagePath> packagesByFoldedName = new TreeMap<>();
    private final List<Path> sourceFiles = new ArrayList<>();
    private final List<Path> configFiles = new ArrayList<>();
    private final List<Path> inputs = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final Set<Path> searchedForPlugins = new HashSet<>();
    private int files;

    private ProjectFiles(Path descriptor, Path folder) {
        this.folder = folder;
        mount(descriptor, folder, "Game");
        Stream.concat(childNamed(folder, "Plugins").stream(), additionalPluginFolders(descriptor))
                .forEach(plugins -> findPlugins(plugins, 0));
        sourceFiles.sort(null);
        configFiles.sort(null);
    }

    /**
     * Lists a project.
     *
     * @param given the folder that holds the {@code .uproject}, or that file
     * @throws InputException if it is neither
     */
    public static ProjectFiles index(Path given) {
        if (hasExtension(given, "uproject") && Files.isRegularFile(given)) {
            return new ProjectFiles(given, given.resolveSibling(".").normalize());
        }
        if (!Files.isDirectory(given)) {
            throw new InputException(given + ": no such folder; --project takes the one that holds the .uproject");
        }
        Path folder = given.normalize();
        return new ProjectFiles(
                descriptorIn(folder, "uproject")
                        .orElseThrow(() -> new InputException(given + ": holds no .uproject; " + advice(folder))),
                folder);
    }

    /** The folder of the {@code .uproject}. */
    public Path folder() {
        return folder;
    }

    /** The files and folders that may be read, and so must never be written over. */
    public List<Path> inputs() {
        return inputs;
    }

    Optional<PackagePath> findPackage(String name) {
        return Optional.ofNullable(packagesByFoldedName.get(Names.fold(name)));
    }

    /** Those whose names start so, in the order of their names. */
    Collection<PackagePath> packagesUnder(String prefix) {
        String first = Names.fold(prefix);
        return packagesByFoldedName.subMap(first, first + Character.MAX_VALUE).values();
    }

    List<Path> sourceFiles() {
        return sourceFiles;
    }

    /** The ini files directly in a {@code Config} folder. */
    List<Path> configFiles() {
        return configFiles;
    }

    /** What could not be listed. */
    List<String> notes() {
        return notes;
    }

    private void mount(Path descriptor, Path root, String mountPoint) {
        inputs.add(descriptor);
        childNamed(root, "Content").ifPresent(content -> walk(content, file -> addPackage(mountPoint, content, file)));
        childNamed(root, "Source").ifPresent(source -> walk(source, sourceFiles::add));
        childNamed(root, "Config").ifPresent(config -> {
            inputs.add(config);
            children(config).stream().filter(file -> hasExtension(file, "ini")).forEach(configFiles::add);
        });
        childNamed(root, "Platforms").ifPresent(inputs::add);
    }

    private void addPackage(String mountPoint, Path content, Path file) {
        if (hasExtension(file, "uasset") || hasExtension(file, "umap")) {
            String relative = file.toString().substring(content.toString().length());
            String name = "/" + mountPoint + FilenameUtils.separatorsToUnix(FilenameUtils.removeExtension(relative));
            packagesByFoldedName.putIfAbsent(Names.fold(name), new PackagePath(name, file));
        }
    }

    /** As in the engine, a plugin is named by its descriptor, and holds no other plugin. */
    private void findPlugins(Path root, int depth) {
        try {
            if (depth > MAX_FOLDER_DEPTH || !searchedForPlugins.add(root.toRealPath())) {
                return;
            }
            descriptorIn(root, "uplugin")
                    .ifPresentOrElse(
                            descriptor -> mount(descriptor, root, FilenameUtils.getBaseName(descriptor.toString())),
                            () -> children(root).stream()
                                    .filter(Files::isDirectory)
                                    .forEach(child -> findPlugins(child, depth + 1)));
        } catch (IOException | InputException e) {
            Limits.require(files, MAX_FILES, "files in a project");
            notes.add(root + ": cannot be listed, so its plugins are not read");
        }
    }

    private Stream<Path> additionalPluginFolders(Path descriptor) {
        try {
            JsonNode json = JsonMapper.builder()
                    .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
                    .build()
                    .readTree(SavedText.decode(Files.readAllBytes(descriptor)));
            return json
                    .path("AdditionalPluginDirectories")
                    .valueStream()
                    .map(entry -> folder.resolve(FilenameUtils.separatorsToSystem(entry.asText()))
                            .normalize())
                    .toList()
                    .stream();
        } catch (IOException | InvalidPathException reportedWithTheSettings) {
            return Stream.empty();
        }
    }

    private void walk(Path root, Consumer<Path> visitor) {
        inputs.add(root);
        try {
            Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), MAX_FOLDER_DEPTH, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    Limits.require(++files, MAX_FILES, "files in a project");
                    if (attributes.isRegularFile()) {
                        visitor.accept(file);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException cause) {
                    if (!(cause instanceof FileSystemLoopException)) {
                        notes.add(file + ": cannot be listed, so it is not read");
                    }
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw new InputException(root + ": cannot be listed: " + e.getMessage(), e);
        }
    }

    private static String advice(Path folder) {
        Stream<Path> nearby = Stream.concat(
                children(folder).stream().filter(Files::isDirectory).filter(Files::isReadable),
                Stream.of(folder.resolve("..").normalize()).filter(Files::isReadable));
        return nearby.filter(other -> descriptorIn(other, "uproject").isPresent())
                .findFirst()
                .map(other -> "give the folder that does, such as " + other)
                .orElse("give the folder of the source project. A cooked or packaged game cannot be read");
    }

    private static Optional<Path> descriptorIn(Path folder, String extension) {
        return children(folder).stream()
                .filter(file -> hasExtension(file, extension) && Files.isRegularFile(file))
                .findFirst();
    }

    private static Optional<Path> childNamed(Path folder, String name) {
        return children(folder).stream()
                .filter(child -> String.valueOf(child.getFileName()).equalsIgnoreCase(name) && Files.isDirectory(child))
                .findFirst();
    }

    private static List<Path> children(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(folder + ": cannot be listed: " + e.getMessage(), e);
        }
    }

    static boolean hasExtension(Path file, String extension) {
        String name = file.toString();
        return name.regionMatches(
                true, name.length() - extension.length() - 1, "." + extension, 0, extension.length() + 1);
    }
}
