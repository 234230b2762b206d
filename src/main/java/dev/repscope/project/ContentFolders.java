package dev.repscope.project;

import dev.repscope.event.Names;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Leads from package names to files. Most of a project is art, so a folder is listed only when a name leads into it. */
final class ContentFolders {
    /** A {@code .uasset} or a {@code .umap}, and its name as the engine mounts it, such as {@code /Game/Maps/Dam}. */
    record PackagePath(String name, Path file) {}

    private record Mount(String name, Path content) {
        PackagePath pathOf(Path file) {
            String relative = file.toString().substring(content.toString().length());
            return new PackagePath(
                    "/" + name + FilenameUtils.separatorsToUnix(FilenameUtils.removeExtension(relative)), file);
        }
    }

    private final Listings listings;
    private final Map<String, Mount> mountsByFoldedName = new LinkedHashMap<>();

    ContentFolders(Listings listings) {
        this.listings = listings;
    }

    /** {@code name} is {@code Game}, or a plugin's. */
    void mount(String name, Path content) {
        mountsByFoldedName.putIfAbsent(Names.fold(name), new Mount(name, content));
    }

    Optional<PackagePath> find(String packageName) {
        return mountOf(packageName)
                .flatMap(mount -> follow(mount, packageName + ".uasset")
                        .or(() -> follow(mount, packageName + ".umap"))
                        .filter(Files::isRegularFile)
                        .map(mount::pathOf));
    }

    boolean hasFolder(String folder) {
        return mountOf(folder).flatMap(mount -> follow(mount, folder)).isPresent();
    }

    /** The assets at any depth under a folder such as {@code /Game/Maps}. */
    Stream<PackagePath> under(String folder) {
        return mountOf(folder).stream()
                .flatMap(mount -> follow(mount, folder).stream().flatMap(root -> assets(mount, root)));
    }

    /** Every asset that is not part of a map. */
    Stream<PackagePath> assets() {
        return mountsByFoldedName.values().stream().flatMap(mount -> assets(mount, mount.content));
    }

    private Stream<PackagePath> assets(Mount mount, Path root) {
        List<Path> files = listings.filesUnder(
                root, folder -> String.valueOf(folder.getFileName()).matches("__External(Actors|Objects)__"));
        return files.stream()
                .filter(file -> Listings.hasExtension(file, "uasset"))
                .map(mount::pathOf);
    }

    private Optional<Mount> mountOf(String name) {
        String[] parts = name.split("/", 3);
        return parts.length == 3 ? Optional.ofNullable(mountsByFoldedName.get(Names.fold(parts[1]))) : Optional.empty();
    }

    /** Each step must be in its folder's listing, so no name from a match can lead out of the project. */
    private Optional<Path> follow(Mount mount, String name) {
        String[] parts = name.split("/", -1);
        Optional<Path> reached = Optional.of(mount.content);
        for (int i = 2; i < parts.length; i++) {
            String part = parts[i];
            boolean last = i == parts.length - 1;
            reached = reached.flatMap(folder -> last ? listings.child(folder, part) : listings.subfolder(folder, part));
        }
        return reached;
    }
}
