package dev.repscope.project.asset;

import dev.repscope.project.asset.ObjectTables.Export;
import dev.repscope.project.asset.ObjectTables.Resource;
import dev.repscope.project.asset.PackageVersion.FormatChange;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** An open {@code .uasset} or {@code .umap}. Its tables are read at once, and an export only when it is asked for. */
public final class PackageFile {
    private static final String REDIRECTOR = "ObjectRedirector";

    private final FileChannel channel;
    private final long fileBytes;
    private final String packageName;
    private final PackageVersion version;
    private final ObjectTables tables;
    private final IdentityHashMap<Export, Tags> opened = new IdentityHashMap<>();

    /** Exports do not overlap, so no more than the file's size need ever be read from them. */
    private long exportBytesRead;

    private PackageFile(FileChannel channel, String packageName) throws IOException {
        this.channel = channel;
        this.fileBytes = channel.size();
        this.packageName = packageName;
        PackageSummary summary = PackageSummary.read(bytesAt(0, Math.min(fileBytes, PackageLimits.SUMMARY_BYTES)));
        version = summary.version();
        tables = ObjectTables.read(summary, bytesAt(0, summary.tablesEnd()));
    }

    /**
     * Opens a package for as long as {@code reader} runs.
     *
     * @param packageName as the engine would mount it, such as {@code /Game/Maps/Sanctuary}
     * @throws UnreadablePackageException whatever is wrong with the file
     */
    public static <T> T read(Path file, String packageName, Function<PackageFile, T> reader) {
        try (FileChannel channel = FileChannel.open(file)) {
            return reader.apply(new PackageFile(channel, packageName));
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** Where an object of this package has moved to, if a redirector stands in its place. */
    public Optional<String> redirect(String objectName) {
        return exportsOf(REDIRECTOR)
                .filter(export -> export.name().equalsIgnoreCase(objectName))
                .findFirst()
                .map(export -> {
                    PackageBytes rest = tags(export).rest();
                    rest.skip(4);
                    return path(rest.i32());
                });
    }

    PackageVersion version() {
        return version;
    }

    ObjectTables tables() {
        return tables;
    }

    Stream<Export> exportsOf(String className) {
        return tables.exports().stream()
                .filter(export -> tables.className(export).equals(className));
    }

    /** Such as {@code /Script/Engine.Pawn}. */
    String path(int ref) {
        Resource object = tables.get(ref);
        StringBuilder path = new StringBuilder(object.name());
        for (int depth = 0; object.outer() != 0; depth++) {
            PackageLimits.require(depth, PackageLimits.DEPTH, "outers of one object");
            object = tables.get(object.outer());
            path.insert(0, object.name() + ".");
        }
        return object instanceof Export ? packageName + "." + path : path.toString();
    }

    /** The package that a soft object path leads to. */
    String softPackage(PackageBytes value) {
        List<String> listed = tables.softPackages();
        if (!listed.isEmpty()) {
            return listed.get(PackageLimits.require(value.i32(), listed.size() - 1, "as the index of a soft path"));
        }
        String path = version.has(FormatChange.SOFT_PATH_AS_NAME) ? value.name() : value.string();
        return path.split("\\.", 2)[0];
    }

    Tags tags(Export export) {
        return opened.computeIfAbsent(export, this::readTags);
    }

    private Tags readTags(Export export) {
        long length = Math.min(export.size(), PackageLimits.EXPORT_BYTES);
        exportBytesRead += length;
        if (exportBytesRead > fileBytes) {
            throw UnreadablePackageException.damaged("its exports are larger than the file");
        }
        try {
            return Tags.ofExport(new PackageBytes(bytesAt(export.offset(), length), tables.names()), version);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private ByteBuffer bytesAt(long offset, long length) throws IOException {
        if (offset < 0 || length < 0 || offset > fileBytes - length) {
            throw UnreadablePackageException.damaged("it is cut short");
        }
        ByteBuffer bytes = ByteBuffer.allocate((int) length);
        IOUtils.readFully(channel.position(offset), bytes);
        return bytes.flip();
    }

    private static UnreadablePackageException unreadable(IOException cause) {
        return new UnreadablePackageException("cannot be opened (" + cause + ")");
    }
}
