package dev.repscope.event;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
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

    /** Whether a whole name fits a pattern in which a star stands for anything. */
    public static Predicate<String> matching(String pattern) {
        List<String> parts = List.of(fold(pattern).split("\\*", -1));
        return name -> fits(fold(name), parts);
    }

    /** Taking each part at its first place never needs undoing, so no pattern can make this slow. */
    private static boolean fits(String name, List<String> parts) {
        String first = parts.get(0);
        String last = parts.get(parts.size() - 1);
        if (parts.size() == 1 || !name.startsWith(first)) {
            return name.equals(first) && parts.size() == 1;
        }
        int end = first.length();
        for (String part : parts.subList(1, parts.size() - 1)) {
            int start = name.indexOf(part, end);
            if (start < 0) {
                return false;
            }
            end = start + part.length();
        }
        return name.length() - last.length() >= end && name.endsWith(last);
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
