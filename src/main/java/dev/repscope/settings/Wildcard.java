package dev.repscope.settings;

import dev.repscope.event.ActorClass;
import dev.repscope.event.Names;

/** Matches names without regard to case, {@code *} standing for any run of characters. It never backtracks. */
public final class Wildcard {
    private Wildcard() {}

    /** Whether the pattern matches this class or one that it derives from. */
    public static boolean names(String pattern, ActorClass type) {
        return type.lineage().stream().anyMatch(name -> matches(pattern, name));
    }

    static boolean matches(String pattern, String name) {
        if (pattern.indexOf('*') < 0) {
            return pattern.equalsIgnoreCase(name);
        }
        String[] parts = Names.fold(pattern).split("\\*", -1);
        String text = Names.fold(name);
        if (!text.startsWith(parts[0])) {
            return false;
        }
        int from = parts[0].length();
        for (int i = 1; i < parts.length - 1; i++) {
            int found = text.indexOf(parts[i], from);
            if (found < 0) {
                return false;
            }
            from = found + parts[i].length();
        }
        return text.substring(from).endsWith(parts[parts.length - 1]);
    }
}
