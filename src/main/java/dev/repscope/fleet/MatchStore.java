package dev.repscope.fleet;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;

/** Where matches and results are kept: this machine's disk, or a cluster's store. Paths stay as the user spelt them. */
public interface MatchStore extends Serializable {
    /** What is at a path. */
    enum PathKind {
        FILE,
        FOLDER,
        NOTHING
    }

    PathKind kindOf(String path) throws IOException;

    /** The names in a folder, in any order. */
    List<String> list(String folder) throws IOException;

    String resolve(String folder, String name);

    /** The last element of a path. */
    String nameOf(String path);

    /** The same for every spelling of a path. */
    String canonical(String path) throws IOException;

    InputStream open(String file) throws IOException;

    /** With its parents, unless it is there. */
    void createFolder(String folder) throws IOException;

    /** Puts a whole file in place, or leaves what was there. */
    void replace(String file, IOConsumer<OutputStream> content) throws IOException;

    /** A file or a folder where Java can map it. If it is elsewhere, it is copied into {@code scratch} under its own name. */
    Path onDisk(String path, Path scratch) throws IOException;
}
