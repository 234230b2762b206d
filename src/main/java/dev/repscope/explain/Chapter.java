package dev.repscope.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The spans from {@code from} up to {@code to} of a life, told as one entry.
 *
 * @param fold what stands for several spans; null for a single one
 */
record Chapter(int from, int to, @Nullable String fold) {
    private static final int LONGEST_CYCLE = 8;
    private static final int FEWEST_ROUNDS = 3;
    private static final int OPENING = 16;
    private static final int ENDING = 8;

    /** Tells a cycle of states once, and leaves out the middle of what is then still long. */
    static List<Chapter> fold(List<Span> spans) {
        List<Chapter> chapters = new ArrayList<>();
        int next = 0;
        while (next < spans.size()) {
            next = addCycleOrSpan(spans, next, chapters);
        }
        if (chapters.size() <= OPENING + ENDING + FEWEST_ROUNDS) {
            return chapters;
        }
        List<Chapter> middle = chapters.subList(OPENING, chapters.size() - ENDING);
        int from = middle.get(0).from;
        int to = middle.get(middle.size() - 1).to;
        middle.clear();
        middle.add(new Chapter(
                from,
                to,
                Words.count(to - from, "more interval") + ", which --from and --to or --json show"
                        + longest(spans.subList(from, to))));
        return chapters;
    }

    private static int addCycleOrSpan(List<Span> spans, int start, List<Chapter> chapters) {
        for (int length = 2; length <= LONGEST_CYCLE; length++) {
            int rounds = rounds(spans, start, length);
            if (rounds >= FEWEST_ROUNDS) {
                for (int span = start; span < start + length; span++) {
                    chapters.add(new Chapter(span, span + 1, null));
                }
                String fold = "The " + length + " states above repeat " + Words.count(rounds - 1, "more time")
                        + longest(spans.subList(start + length, start + rounds * length));
                chapters.add(new Chapter(start + length, start + rounds * length, fold));
                return start + rounds * length;
            }
        }
        chapters.add(new Chapter(start, start + 1, null));
        return start + 1;
    }

    private static String longest(List<Span> folded) {
        Span longest = Collections.max(folded, Comparator.comparingDouble(Span::lengthSeconds));
        return "; the longest is " + Words.seconds(longest.lengthSeconds()) + " "
                + longest.state().label() + ".";
    }

    private static int rounds(List<Span> spans, int start, int length) {
        int end = start + length;
        // The last span is how the story ends, so it is always told.
        while (end < spans.size() - 1 && spans.get(end).isLike(spans.get(end - length))) {
            end++;
        }
        return (end - start) / length;
    }
}
