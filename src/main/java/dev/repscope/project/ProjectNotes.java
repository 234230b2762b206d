package dev.repscope.project;

import dev.repscope.project.ContentFolders.PackagePath;
import dev.repscope.project.asset.PackageFile;
import dev.repscope.project.asset.UnreadablePackageException;
import dev.repscope.text.Units;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** What could not be read or applied, each said once. Files that fail for the same reason share a line. */
final class ProjectNotes {
    private static final int FILES_NAMED = 3;

    private final Map<String, Set<Path>> unreadableByReason = new LinkedHashMap<>();
    private final Set<String> sentences = new LinkedHashSet<>();

    /** Empty, with a note, if the package cannot be read. */
    <T> Optional<T> read(PackagePath path, Function<PackageFile, T> reader) {
        try {
            return Optional.of(PackageFile.read(path.file(), path.name(), reader));
        } catch (UnreadablePackageException e) {
            unreadableByReason
                    .computeIfAbsent(String.valueOf(e.getMessage()), reason -> new LinkedHashSet<>())
                    .add(path.file());
            return Optional.empty();
        }
    }

    void add(String sentence) {
        sentences.add(sentence);
    }

    void addAll(Collection<String> more) {
        sentences.addAll(more);
    }

    /** The unreadable files first, since they explain much of the rest. */
    List<String> all() {
        List<String> lines = new ArrayList<>();
        unreadableByReason.forEach((reason, files) ->
                lines.add(Units.list(files, FILES_NAMED) + (files.size() == 1 ? ": " : ": each ") + reason));
        lines.addAll(sentences);
        return lines;
    }
}
