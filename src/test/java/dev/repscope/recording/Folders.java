package dev.repscope.recording;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

final class Folders {
    private Folders() {}

    /** Every path below the folder, with the size, time and hash of each file. */
    static Map<String, String> snapshot(Path folder) throws IOException {
        Map<String, String> entries = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.toList()) {
                String state = Files.isDirectory(path)
                        ? "folder"
                        : Files.size(path) + " " + Files.getLastModifiedTime(path) + " "
                                + Arrays.hashCode(Files.readAllBytes(path));
                entries.put(folder.relativize(path).toString(), state);
            }
        }
        return entries;
    }

    static Path copy(Path recording, Path target) throws IOException {
        Files.createDirectories(target);
        for (String name : RecordingFolder.FILES) {
            Files.copy(recording.resolve(name), target.resolve(name), StandardCopyOption.REPLACE_EXISTING);
        }
        return target;
    }
}
