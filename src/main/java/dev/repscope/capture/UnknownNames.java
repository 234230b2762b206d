package dev.repscope.capture;

import dev.repscope.event.Names;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;

/** Warns once of each event or field that this version does not know, so that newer writers work with it. */
final class UnknownNames {
    static final int MAX_WARNINGS = 50;

    private static final int SHOWN_CHARACTERS = 60;

    private final Consumer<String> warnings;
    private final Set<String> seen = new HashSet<>();

    UnknownNames(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    void skip(String kind, String name, Collection<String> known) {
        String what = kind + " \"" + StringUtils.abbreviate(name, SHOWN_CHARACTERS) + "\"";
        if (seen.size() <= MAX_WARNINGS && seen.add(Names.fold(what))) {
            warnings.accept(
                    seen.size() <= MAX_WARNINGS
                            ? "skipping unknown " + what + Names.suggestion(name, known)
                            : "skipping further unknown events and fields without a warning");
        }
    }
}
