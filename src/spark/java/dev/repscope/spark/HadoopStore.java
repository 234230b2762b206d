package dev.repscope.spark;

import dev.repscope.fleet.MatchStore;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.Strings;
import org.apache.hadoop.fs.ChecksumFileSystem;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;

/** Any store that the cluster's Hadoop configuration knows. */
final class HadoopStore implements MatchStore {
    private final Broadcast<SerializableConfiguration> configuration;

    /** The driver's, since each executor has another. */
    private final URI workingFolder;

    HadoopStore(JavaSparkContext context) {
        configuration = context.broadcast(new SerializableConfiguration(context.hadoopConfiguration()));
        workingFolder = Uncheck.get(() -> FileSystem.get(context.hadoopConfiguration()))
                .getWorkingDirectory()
                .toUri();
    }

    @Override
    public PathKind kindOf(String path) throws IOException {
        try {
            return systemOf(path).getFileStatus(pathOf(path)).isDirectory() ? PathKind.FOLDER : PathKind.FILE;
        } catch (FileNotFoundException absent) {
            return PathKind.NOTHING;
        }
    }

    @Override
    public List<String> list(String folder) throws IOException {
        return Arrays.stream(systemOf(folder).listStatus(pathOf(folder)))
                .map(child -> child.getPath().getName())
                .toList();
    }

    @Override
    public String resolve(String folder, String name) {
        return Strings.CS.appendIfMissing(folder, Path.SEPARATOR) + name;
    }

    @Override
    public String nameOf(String path) {
        return pathOf(path).getName();
    }

    @Override
    public String canonical(String path) {
        return pathOf(path).toString();
    }

    @Override
    public InputStream open(String file) throws IOException {
        return systemOf(file).open(pathOf(file));
    }

    @Override
    public void createFolder(String folder) throws IOException {
        if (!systemOf(folder).mkdirs(pathOf(folder))) {
            throw new IOException(folder + ": the folder cannot be created");
        }
    }

    /** Most stores will not rename onto a file, so for a moment there is none. */
    @Override
    public void replace(String file, IOConsumer<OutputStream> content) throws IOException {
        FileSystem system = systemOf(file);
        Path target = pathOf(file);
        Path unfinished = new Path(target.getParent(), "." + UUID.randomUUID());
        try {
            try (OutputStream out = system.create(unfinished)) {
                content.accept(out);
            }
            system.delete(target, false);
            if (!system.rename(unfinished, target)) {
                throw new IOException(file + " cannot be replaced");
            }
        } finally {
            system.delete(unfinished, false);
        }
    }

    @Override
    public java.nio.file.Path onDisk(String path, java.nio.file.Path scratch) throws IOException {
        java.nio.file.Path copy = scratch.resolve(nameOf(path));
        if (kindOf(path) == PathKind.FILE) {
            download(path, copy);
            return copy;
        }
        Files.createDirectory(copy);
        for (String name : list(path)) {
            if (kindOf(resolve(path, name)) == PathKind.FILE) {
                download(resolve(path, name), copy.resolve(name));
            }
        }
        return copy;
    }

    private void download(String file, java.nio.file.Path copy) throws IOException {
        try (InputStream in = open(file)) {
            Files.copy(in, copy);
        }
    }

    private Path pathOf(String path) {
        return new Path(new Path(workingFolder), new Path(path));
    }

    /** Without the checksum files that Hadoop puts beside local ones, which a later local run would leave stale. */
    private FileSystem systemOf(String path) throws IOException {
        FileSystem system = pathOf(path).getFileSystem(configuration.value().value());
        return system instanceof ChecksumFileSystem checked ? checked.getRawFileSystem() : system;
    }
}
