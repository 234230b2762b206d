package dev.repscope.replayfile;

import dev.repscope.replayfile.format.ExportGroup;
import dev.repscope.replayfile.format.Exports;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Works out the classes of level actors and named components, which the game takes from the map and a replay omits. */
final class ClassInference {
    /** Handles compared in all, so that no file takes minutes. The classes of objects after that stay unknown. */
    private static final long COMPARISON_BUDGET = 100_000_000;

    private static final String BLUEPRINT_SUFFIX = "_C";

    /** What the file shows of an object: its name, and the frame in which it first used each handle. */
    record Clues(String name, boolean actor, Int2IntMap firstFrames) {}

    private record Candidate(ObjectClass type, ExportGroup group, boolean actor, boolean accountedFor) {}

    private final List<Candidate> candidates = new ArrayList<>();
    private final Map<String, ObjectClass> byBareName = new HashMap<>();
    private final Map<String, ObjectClass> byStem = new HashMap<>();
    private final Map<ObjectClass, ObjectClass> unknowns = new HashMap<>();
    private long comparisons;

    /** {@code recordedPaths} are the classes that some object is known to have. */
    ClassInference(Exports exports, Set<String> recordedPaths) {
        for (ExportGroup group : exports.groups()) {
            String path = group.path();
            if (path.endsWith(ObjectClass.NET_CACHE_SUFFIX)) {
                ObjectClass type = ObjectClass.at(strip(path, ObjectClass.NET_CACHE_SUFFIX), exports);
                byBareName.putIfAbsent(bareName(type), type);
            } else if (path.contains(".") && !path.contains(":")) {
                ObjectClass type = ObjectClass.at(path, exports);
                boolean actor =
                        group.handles().intStream().anyMatch(handle -> "RemoteRole".equals(group.label(handle)));
                candidates.add(new Candidate(type, group, actor, recordedPaths.contains(path)));
                byBareName.put(bareName(type), type);
            }
        }
    }

    Long2ObjectMap<ObjectClass> infer(Long2ObjectMap<Clues> objects) {
        Long2ObjectMap<ObjectClass> classes = new Long2ObjectOpenHashMap<>();
        for (Long2ObjectMap.Entry<Clues> object : objects.long2ObjectEntrySet()) {
            ObjectClass type = byOwnClues(object.getValue());
            if (type != null) {
                classes.put(object.getLongKey(), type);
                byStem.putIfAbsent(stem(object.getValue().name()), type);
            }
        }
        for (Long2ObjectMap.Entry<Clues> object : objects.long2ObjectEntrySet()) {
            if (!classes.containsKey(object.getLongKey())) {
                classes.put(object.getLongKey(), byOthers(object.getValue()));
            }
        }
        return classes;
    }

    private @Nullable ObjectClass byOwnClues(Clues clues) {
        ObjectClass named = byName(clues);
        if (named != null) {
            return named;
        }
        List<Candidate> fitting = fitting(clues);
        if (fitting.size() == 1) {
            return fitting.get(0).type();
        }
        List<Candidate> introduced = fitting.stream()
                .filter(candidate -> wasIntroducedBy(candidate, clues))
                .toList();
        return introduced.size() == 1 ? introduced.get(0).type() : null;
    }

    /** Takes the class of another object whose name has the same stem, as Door_3 has with Door_7. Failing that, the class stays
     * unknown, and its handles get only the labels on which every candidate agrees. */
    private ObjectClass byOthers(Clues clues) {
        String stem = stem(clues.name());
        ObjectClass namesake = byStem.get(stem);
        if (namesake != null && fits(namesake.properties(), clues)) {
            return namesake;
        }
        List<Candidate> fitting = fitting(clues);
        boolean agreed =
                !fitting.isEmpty() && fitting.stream().allMatch(other -> sameLabels(fitting.get(0), other, clues));
        return unknowns.computeIfAbsent(
                ObjectClass.unknown(stem, agreed ? fitting.get(0).group() : null), Function.identity());
    }

    /** The groups that had exported each handle by the time the object used it, of its own kind if there are any. */
    private List<Candidate> fitting(Clues clues) {
        if (clues.firstFrames().isEmpty() || comparisons > COMPARISON_BUDGET) {
            return List.of();
        }
        List<Candidate> fitting = candidates.stream()
                .filter(candidate -> fits(candidate.group(), clues))
                .toList();
        List<Candidate> sameKind = fitting.stream()
                .filter(candidate -> candidate.actor() == clues.actor())
                .toList();
        return sameKind.isEmpty() ? fitting : sameKind;
    }

    private boolean fits(@Nullable ExportGroup group, Clues clues) {
        for (Int2IntMap.Entry use : clues.firstFrames().int2IntEntrySet()) {
            if (group == null
                    || ++comparisons > COMPARISON_BUDGET
                    || group.firstFrame(use.getIntKey()) > use.getIntValue()) {
                return false;
            }
        }
        return true;
    }

    /** The editor names an object after its class, with a number behind. The longest such class name wins. */
    private @Nullable ObjectClass byName(Clues clues) {
        String name = clues.name();
        int shortest = stem(name).length();
        for (int length = withoutUniqueId(name).length(); length >= shortest; length--) {
            ObjectClass type = byBareName.get(name.substring(0, length));
            if (type != null && fits(type.properties(), clues)) {
                return type;
            }
        }
        return null;
    }

    private static boolean wasIntroducedBy(Candidate candidate, Clues clues) {
        return !candidate.accountedFor()
                && clues.firstFrames().int2IntEntrySet().stream()
                        .allMatch(use -> candidate.group().firstFrame(use.getIntKey()) == use.getIntValue());
    }

    private static boolean sameLabels(Candidate one, Candidate other, Clues clues) {
        return clues.firstFrames()
                .keySet()
                .intStream()
                .allMatch(handle ->
                        Objects.equals(one.group().label(handle), other.group().label(handle)));
    }

    private static String stem(String name) {
        String head = withoutUniqueId(name);
        int end = head.length();
        while (end > 1 && (head.charAt(end - 1) == '_' || Character.isDigit(head.charAt(end - 1)))) {
            end--;
        }
        return strip(head.substring(0, end), BLUEPRINT_SUFFIX);
    }

    private static String withoutUniqueId(String name) {
        int at = name.indexOf("_UAID_");
        return at < 0 ? name : name.substring(0, at);
    }

    private static String bareName(ObjectClass type) {
        return strip(type.name(), BLUEPRINT_SUFFIX);
    }

    private static String strip(String text, String suffix) {
        return text.endsWith(suffix) ? text.substring(0, text.length() - suffix.length()) : text;
    }
}
