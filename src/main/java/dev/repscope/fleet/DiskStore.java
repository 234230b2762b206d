package dev.repscope.fleet;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;

/** This machine's files. */
public record DiskStore() implements MatchStore {
    @Override
    public PathKind kindOf(String path) {
        if (Files.isDirectory(Path.of(path))) {
            return PathKind.FOLDER;
        }
        // Not a pipe, which could be read only once, and might never end.
        return Files.isRegularFile(Path.of(path)) ? PathKind.FILE : PathKind.NOTHING;
    }

    @Override
    public List<String> list(String folder) throws IOException {
        try (Stream<Path> children = Files.list(Path.of(folder))) {
            return children.map(child -> child.getFileName().toString()).toList();
        }
    }

    @Override
    public String resolve(String folder, String name) {
        return Path.of(folder, name).toString();
    }

    @Override
    public String nameOf(String path) {
        return Objects.toString(Path.of(path).toAbsolutePath().normalize().getFileName(), "");
    }

    @Override
    public String canonical(String path) throws IOException {
        Path given = Path.of(path);
        return (Files.exists(given)
                        ? given.toRealPath()
                        : given.toAbsolutePath().normalize())
                .toString();
    }

    @Override
    public InputStream open(String file) throws IOException {
        return Files.newInputStream(Path.of(file));
    }

    @Override
    public void createFolder(String folder) throws IOException {
        if (kindOf(folder) != PathKind.FOLDER) {
            Files.createDirectories(Path.of(folder));
        }
    }

    @Override
    public void replace(String file, IOConsumer<OutputStream> content) throws IOException {
        Path unfinished = Path.of(file).resolveSibling("." + UUID.randomUUID());
        try {
            try (OutputStream out = Files.newOutputStream(unfinished)) {
                content.accept(out);
            }
            Files.move(unfinished, Path.of(file), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(unfinished);
        }
    }

    @Override
    public Path onDisk(String path, Path scratch) {
        return Path.of(path);
    }
}
