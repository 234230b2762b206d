package dev.repscope.project;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.repscope.event.Names;
import dev.repscope.event.Spawn;
import dev.repscope.project.ContentFolders.PackagePath;
import dev.repscope.project.asset.LevelAsset;
import dev.repscope.project.asset.PackageFile;
import dev.repscope.project.asset.PlacedActor;
import dev.repscope.project.asset.UnreadablePackageException;
import dev.repscope.text.Units;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Finds a match's placed actors, by name, in its maps, their sublevels and their World Partition files. */
final class MapActors {
    /** How many actor files are searched for actors that are not in the file that their name leads to. */
    private static final int MAX_SEARCHED_FILES = 20_000;

    private static final int HASH_DIGITS = 25;
    private static final int NAMES_SHOWN = 5;

    /** {@code actor} has no position if its level is loaded somewhere else than its file says. */
    record Placing(PlacedActor actor, String level, String file) {}

    private record LoadedLevel(PackagePath map, boolean moved) {
        String actorFolder() {
            return map.name().replaceFirst("^(/[^/]++)", "$1/__ExternalActors__");
        }
    }

    private final ProjectFiles files;
    private final ProjectNotes notes;
    private final Set<String> wanted;
    private final Map<String, List<Placing>> byFoldedName = new HashMap<>();
    private final Set<String> notFound = new LinkedHashSet<>();
    private final List<LoadedLevel> levels = new ArrayList<>();
    private final Set<PackagePath> opened = new HashSet<>();
    private int searchedFiles;

    MapActors(ProjectFiles files, ProjectNotes notes, List<String> maps, Collection<Spawn> placed) {
        this.files = files;
        this.notes = notes;
        this.wanted = placed.stream().map(MapActors::foldedName).collect(Collectors.toSet());
        if (!placed.isEmpty()) {
            Deque<LevelAsset.Sublevel> waiting = new ArrayDeque<>();
            maps.forEach(map -> waiting.add(new LevelAsset.Sublevel(map, false)));
            placed.stream()
                    .map(Spawn::level)
                    .filter(level -> level != null && level.startsWith("/"))
                    .distinct()
                    .forEach(level -> waiting.add(new LevelAsset.Sublevel(level, false)));
            readLevels(waiting);
            levels.forEach(this::searchActorFiles);
        }
    }

    /** Empty if no level that was read has an actor of that name, or if several have. */
    Optional<Placing> find(Spawn spawn) {
        String level = spawn.level();
        List<Placing> found = byFoldedName.getOrDefault(foldedName(spawn), List.of()).stream()
                .filter(placing -> level == null || placing.level.equalsIgnoreCase(packageOf(level)))
                .toList();
        if (found.size() > 1) {
            notes.add(Units.list(found.stream().map(Placing::file).toList(), NAMES_SHOWN) + ": each has an actor "
                    + spawn.name() + ", and the match does not say which it is, so none is applied");
        } else if (found.isEmpty()) {
            notFound.add(String.valueOf(spawn.name()));
        }
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    void noteThoseNotFound() {
        if (!notFound.isEmpty() && !levels.isEmpty()) {
            notes.add(levels.get(0).map.file() + ": " + Units.count(notFound.size(), "placed actor")
                    + " of the match could not be found in it: " + Units.list(notFound, NAMES_SHOWN));
        }
    }

    /** A map's sublevels come next, so that one that is also named by the match is known to be moved. */
    private void readLevels(Deque<LevelAsset.Sublevel> waiting) {
        Set<String> seen = new HashSet<>();
        while (!waiting.isEmpty()) {
            LevelAsset.Sublevel level = waiting.remove();
            String name = packageOf(level.packageName());
            if (seen.add(Names.fold(name))) {
                files.content()
                        .find(name)
                        .ifPresentOrElse(
                                map -> readMap(new LoadedLevel(map, level.moved()))
                                        .forEach(waiting::addFirst),
                                () -> notes.add("The project has no map " + name
                                        + ", so its actors keep their recorded class and place"));
            }
        }
    }

    /** Returns its sublevels. */
    private List<LevelAsset.Sublevel> readMap(LoadedLevel level) {
        String folder = level.actorFolder();
        if (files.content().hasFolder(folder)) {
            String outer = ObjectPath.parse(level.map.name()) + ":PersistentLevel.";
            for (String actor : wanted) {
                String hash = hashOf(outer + actor);
                // The first folder has one digit of the hash, or two in the earliest projects.
                for (int first = 1; first <= 2; first++) {
                    String name = new StringBuilder(hash)
                            .insert(first + 2, '/')
                            .insert(first, '/')
                            .toString();
                    files.content().find(folder + "/" + name).ifPresent(file -> read(file, level));
                }
            }
        }
        Optional<LevelAsset> contents = read(level.map, level);
        if (contents.isPresent()) {
            levels.add(level);
        }
        return contents.map(LevelAsset::sublevels).orElse(List.of());
    }

    /** An actor that was renamed, or whose map was, stays in the file that it had. */
    private void searchActorFiles(LoadedLevel level) {
        if (byFoldedName.size() == wanted.size()) {
            return;
        }
        List<PackagePath> unopened = files.content()
                .under(level.actorFolder())
                .filter(file -> !opened.contains(file))
                .toList();
        int searched = Math.min(unopened.size(), MAX_SEARCHED_FILES - searchedFiles);
        searchedFiles += searched;
        if (searched < unopened.size()) {
            notes.add(level.map.file() + ": the search for renamed actors stopped after "
                    + Units.count(MAX_SEARCHED_FILES, "file"));
        }
        unopened.subList(0, searched).parallelStream()
                .filter(this::isWorthReading)
                .toList()
                .forEach(file -> read(file, level));
    }

    /** One that cannot be read is too, so that it is reported. */
    private boolean isWorthReading(PackagePath path) {
        try {
            return PackageFile.read(
                    path.file(),
                    path.name(),
                    file -> !LevelAsset.in(file, wanted).actors().isEmpty());
        } catch (UnreadablePackageException e) {
            return true;
        }
    }

    private Optional<LevelAsset> read(PackagePath path, LoadedLevel level) {
        Optional<LevelAsset> contents =
                opened.add(path) ? notes.read(path, file -> LevelAsset.in(file, wanted)) : Optional.empty();
        for (PlacedActor actor : contents.map(LevelAsset::actors).orElse(List.of())) {
            PlacedActor placed =
                    level.moved ? new PlacedActor(actor.name(), actor.classPath(), null, actor.overrides()) : actor;
            byFoldedName
                    .computeIfAbsent(Names.fold(actor.name()), name -> new ArrayList<>())
                    .add(new Placing(placed, level.map.name(), path.file().toString()));
        }
        return contents;
    }

    /** The editor names an actor's file by the MD5 of its saved, lower-case path, read as a GUID, in base 36. */
    static String hashOf(String actorPath) {
        byte[] text = (Names.fold(actorPath) + "\0").getBytes(ISO_8859_1);
        ByteBuffer saved = ByteBuffer.allocate(Integer.BYTES + text.length).order(ByteOrder.LITTLE_ENDIAN);
        try {
            byte[] digest = MessageDigest.getInstance("MD5")
                    .digest(saved.putInt(text.length).put(text).array());
            ByteBuffer guid = ByteBuffer.allocate(digest.length);
            guid.asIntBuffer()
                    .put(ByteBuffer.wrap(digest).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer());
            return StringUtils.leftPad(new BigInteger(1, guid.array()).toString(36), HASH_DIGITS, '0');
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has MD5", e);
        }
    }

    /** A World Partition cell, {@code Map/_Generated_/Cell}, is part of its map. */
    private static String packageOf(String level) {
        return ObjectPath.parse(level).packageName().replaceFirst("(?i)/_Generated_/.*", "");
    }

    private static String foldedName(Spawn spawn) {
        return Names.fold(Objects.requireNonNull(spawn.name()));
    }
}
