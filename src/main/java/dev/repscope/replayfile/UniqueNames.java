package dev.repscope.replayfile;

import dev.repscope.event.Names;
import java.util.HashMap;
import java.util.Map;

/** Hands out names that events can carry: short enough, not blank, free of dots, and distinct whatever their case. */
final class UniqueNames {
    private static final int LONGEST = 100;

    private final Map<String, Integer> timesAsked = new HashMap<>();

    /** A name that is taken gets a number behind it: {@code Location}, {@code Location_2}. */
    String claim(String wanted) {
        String base = wanted.isBlank() ? "Unnamed" : shortened(wanted).replace('.', '_');
        String name = base;
        while (timesAsked.putIfAbsent(Names.fold(name), 1) != null) {
            name = base + "_" + timesAsked.merge(Names.fold(base), 1, Integer::sum);
        }
        return name;
    }

    static String shortened(String name) {
        return name.length() <= LONGEST ? name : name.substring(0, LONGEST);
    }
}
