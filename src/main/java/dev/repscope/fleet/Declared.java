package dev.repscope.fleet;

import dev.repscope.fleet.MatchSummary.Part;
import dev.repscope.whatif.DeclarationChanges;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** The settings and class declarations of some matches, which often say why a cost moved. */
final class Declared {
    private static final String VARIOUS = "various";
    private static final String NOT_SET = "not set";

    private final Map<String, Map<String, String>> byClass = byName();
    private final Map<String, String> settings = byName();
    private boolean isEmpty = true;
    private boolean hasAReplay;

    static Declared of(MatchSummary summary) {
        Declared declared = new Declared();
        declared.add(summary);
        return declared;
    }

    /** Those of {@code changes} that bear on an indicator: its member's, its class's, or for the whole match any. */
    static List<String> bearingOn(Indicator indicator, List<String> changes) {
        String className = indicator.className();
        if (className == null) {
            return changes;
        }
        String members = indicator.member() == null ? className + "." : indicator.subject() + ":";
        return changes.stream()
                .filter(change -> Strings.CI.startsWithAny(change, className + ":", members))
                .toList();
    }

    void add(MatchSummary summary) {
        Map<String, String> given = byName();
        given.putAll(summary.settings());
        settings.keySet().forEach(key -> given.putIfAbsent(key, NOT_SET));
        if (!isEmpty) {
            given.keySet().forEach(key -> settings.putIfAbsent(key, NOT_SET));
        }
        merge(given, settings);
        for (Part type : summary.classes()) {
            Map<String, String> declared = type.texts(SummaryFormat.DECLARED);
            if (!declared.isEmpty()) {
                merge(declared, byClass.computeIfAbsent(type.name(), first -> byName()));
            }
        }
        isEmpty = false;
        hasAReplay |= summary.isOfAReplay();
    }

    /** Each as "BP_Npc:NetPriority: 1 -> 3". */
    List<String> changesSince(Declared before) {
        List<String> changes = new ArrayList<>();
        byClass.forEach((className, is) -> Stream.ofNullable(before.byClass.get(className))
                .forEach(was -> changes.addAll(
                        DeclarationChanges.between(className, was, is, hasAReplay || before.hasAReplay))));
        Set<String> keys = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        keys.addAll(settings.keySet());
        keys.addAll(before.settings.keySet());
        for (String key : keys) {
            String was = before.settings.getOrDefault(key, NOT_SET);
            String is = settings.getOrDefault(key, NOT_SET);
            if (!was.equals(is) && !saysSo(changes, key)) {
                changes.add(key + ": " + was + " -> " + is);
            }
        }
        return changes;
    }

    /** Whether a setting of a class or a member already shows as a changed declaration. */
    private static boolean saysSo(List<String> changes, String key) {
        String member = Strings.CI.removeEnd(key, ":Condition");
        return changes.stream().anyMatch(change -> Strings.CI.startsWith(change, member + ": "));
    }

    private static void merge(Map<String, String> values, Map<String, String> into) {
        values.forEach((key, value) -> into.merge(key, value, (one, other) -> one.equals(other) ? one : VARIOUS));
    }

    private static <T> Map<String, T> byName() {
        return new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    }
}
