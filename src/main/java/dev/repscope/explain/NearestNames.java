package dev.repscope.explain;

import dev.repscope.event.Names;
import java.util.HashSet;
import java.util.Set;

/** Keeps the names that are nearest to a wanted one out of any number, in bounded memory. */
final class NearestNames {
    private static final int BATCH = 100_000;

    private final String wanted;
    private final Set<String> names = new HashSet<>();

    NearestNames(String wanted) {
        this.wanted = wanted;
    }

    void offer(String name) {
        if (names.add(name) && names.size() > BATCH) {
            names.retainAll(Names.nearest(wanted, names));
        }
    }

    String suggestion() {
        return Names.suggestion(wanted, names);
    }
}
