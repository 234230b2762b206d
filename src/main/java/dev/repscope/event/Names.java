package dev.repscope.event;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Names are compared as the engine compares them, without regard to letter case. */
public final class Names {
    private static final int SUGGESTIONS = 3;
    private static final int LONGEST_COMPARED = 200;

    private Names() {}

    /** The form under which a name is looked up. */
    public static String fold(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    /** The few known names that are closest to a misspelt one, best first. */
    public static List<String> nearest(String name, Collection<String> known) {
        String wanted = fold(name.substring(0, Math.min(name.length(), LONGEST_COMPARED)));
        LevenshteinDistance edits = LevenshteinDistance.getDefaultInstance();
        record Ranked(String name, int distance) {}
        return known.stream()
                .map(other -> new Ranked(other, edits.apply(wanted, fold(other))))
                .sorted(Comparator.comparingInt(Ranked::distance).thenComparing(Ranked::name))
                .limit(SUGGESTIONS)
                .map(Ranked::name)
                .toList();
    }

    /** The tail of an error message about an unknown name; empty when nothing is known. */
    public static String suggestion(String name, Collection<String> known) {
        return known.isEmpty() ? "" : "; nearest: " + String.join(", ", nearest(name, known));
    }
}
