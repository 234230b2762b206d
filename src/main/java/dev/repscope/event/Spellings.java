package dev.repscope.event;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Names that nothing declares, such as levels. Whatever its letter case, each is spelt as it was the first time. */
final class Spellings {
    private final String kind;
    private final Map<String, String> byFoldedName = new HashMap<>();

    Spellings(String kind) {
        this.kind = kind;
    }

    /** Refuses names that {@link #spell} should not be given, changing nothing. */
    void check(List<String> names) {
        names.forEach(name -> Values.checkName(name, "the name of a " + kind));
        long unseen = names.stream()
                .map(Names::fold)
                .filter(name -> !byFoldedName.containsKey(name))
                .distinct()
                .count();
        Limits.require(byFoldedName.size() + unseen, Limits.MAX_DISTINCT_NAMES, "different " + kind + "s");
    }

    String spell(String name) {
        return byFoldedName.computeIfAbsent(Names.fold(name), folded -> name);
    }

    List<String> spell(List<String> names) {
        return names.stream().map(this::spell).toList();
    }
}
