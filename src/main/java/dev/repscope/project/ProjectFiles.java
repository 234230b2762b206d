package dev.repscope.project;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.repscope.event.InputException;
import dev.repscope.settings.IniText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Where a project and its plugins keep their content, source and config. Only the {@code .uproject} is opened. */
public final class ProjectFiles {
    private final Path folder;
    private final Listings listings;
    private final ContentFolders content;
    private final List<Path> sourceFiles = new ArrayList<>();
    private final List<Path> configFiles = new ArrayList<>();
    private final List<Path> inputs = new ArrayList<>();
    private final Set<Path> searchedForPlugins = new HashSet<>();

    private ProjectFiles(Path descriptor, Path folder, Listings listings) {
        this.folder = folder;
        this.listings = listings;
        this.content = new ContentFolders(listings);
        mount(descriptor, folder, "Game");
        Stream.concat(listings.subfolder(folder, "Plugins").stream(), additionalPluginFolders(descriptor).stream())
                .forEach(plugins -> findPlugins(plugins, 0));
    }

    /**
     * Finds a project's plugins and source files.
     *
     * @param given the folder that holds the {@code .uproject}, or that file
     * @throws InputException if it is neither
     */
    public static ProjectFiles index(Path given) {
        Listings listings = new Listings();
        if (Listings.hasExtension(given, "uproject") && Files.isRegularFile(given)) {
            return new ProjectFiles(given, given.resolveSibling(".").normalize(), listings);
        }
        if (!Files.isDirectory(given) || !Files.isReadable(given)) {
            throw new InputException(
                    given + ": no such folder can be read; --project takes the one that holds the .uproject");
        }
        Path folder = given.normalize();
        Path descriptor = listings.firstWithExtension(folder, "uproject")
                .orElseThrow(() -> new InputException(given + ": holds no .uproject; " + advice(folder, listings)));
        return new ProjectFiles(descriptor, folder, listings);
    }

    /** The folder of the {@code .uproject}. */
    public Path folder() {
        return folder;
    }

    /** The files and folders that may be read, and so must never be written over. */
    public List<Path> inputs() {
        return inputs;
    }

    ContentFolders content() {
        return content;
    }

    List<Path> sourceFiles() {
        return sourceFiles;
    }

    /** The ini files directly in a {@code Config} folder. */
    List<Path> configFiles() {
        return configFiles;
    }

    /** What could not be listed so far. */
    Collection<String> notes() {
        return listings.notes();
    }

    private void mount(Path descriptor, Path root, String name) {
        inputs.add(descriptor);
        Stream.of("Content", "Source", "Config", "Platforms")
                .forEach(part -> listings.subfolder(root, part).ifPresent(inputs::add));
        listings.subfolder(root, "Content").ifPresent(assets -> content.mount(name, assets));
        listings.subfolder(root, "Source")
                .ifPresent(source -> sourceFiles.addAll(listings.filesUnder(source, any -> false)));
        listings.subfolder(root, "Config").stream()
                .flatMap(config -> listings.children(config).stream())
                .filter(file -> Listings.hasExtension(file, "ini") && Files.isRegularFile(file))
                .forEach(configFiles::add);
    }

    /** As in the engine, a plugin is named by its descriptor, and holds no other plugin. */
    private void findPlugins(Path root, int depth) {
        try {
            if (depth > Listings.MAX_DEPTH || !searchedForPlugins.add(root.toRealPath())) {
                return;
            }
        } catch (IOException e) {
            listings.noteUnlisted(root);
            return;
        }
        listings.firstWithExtension(root, "uplugin")
                .ifPresentOrElse(
                        descriptor -> mount(descriptor, root, FilenameUtils.getBaseName(descriptor.toString())),
                        () -> listings.children(root).stream()
                                .filter(Files::isDirectory)
                                .forEach(child -> findPlugins(child, depth + 1)));
    }

    private List<Path> additionalPluginFolders(Path descriptor) {
        try {
            JsonNode json = JsonMapper.builder()
                    .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
                    .build()
                    .readTree(IniText.read(descriptor));
            return json.path("AdditionalPluginDirectories")
                    .valueStream()
                    .map(entry -> folder.resolve(FilenameUtils.separatorsToSystem(entry.asText()))
                            .normalize())
                    .toList();
        } catch (IOException | InvalidPathException reportedWithTheSettings) {
            return List.of();
        }
    }

    private static String advice(Path folder, Listings listings) {
        return Stream.concat(
                        listings.children(folder).stream(),
                        Stream.of(folder.resolve("..").normalize()))
                .filter(other -> Files.isDirectory(other)
                        && listings.firstWithExtension(other, "uproject").isPresent())
                .findFirst()
                .map(other -> "give the folder that does, such as "
                        + (other.toString().isEmpty() ? "." : other))
                .orElse("give the folder of the source project. A cooked or packaged game cannot be read");
    }
}
