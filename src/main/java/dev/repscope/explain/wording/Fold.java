package dev.repscope.explain.wording;

import dev.repscope.explain.facts.Interval;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The intervals from {@code from} up to {@code to}, told as one row.
 *
 * @param text what stands for several intervals; null for a single one
 */
record Fold(int from, int to, @Nullable String text) {
    private static final int LONGEST_CYCLE = 8;
    private static final int FEWEST_ROUNDS = 3;
    private static final int OPENING = 16;
    private static final int ENDING = 8;

    /** Tells a cycle of states once, and leaves out the middle of what is then still long. */
    static List<Fold> of(List<Interval> intervals) {
        List<Fold> folds = new ArrayList<>();
        for (int next = 0; next < intervals.size(); next = folds.get(folds.size() - 1).to) {
            addCycleOrInterval(intervals, next, folds);
        }
        if (folds.size() > OPENING + ENDING + FEWEST_ROUNDS) {
            List<Fold> middle = folds.subList(OPENING, folds.size() - ENDING);
            int from = middle.get(0).from;
            int to = middle.get(middle.size() - 1).to;
            middle.clear();
            middle.add(new Fold(
                    from, to, Units.count(to - from, "more interval") + ", which --from and --to or --json show"));
        }
        return folds;
    }

    private static void addCycleOrInterval(List<Interval> intervals, int start, List<Fold> folds) {
        for (int length = 2; length <= LONGEST_CYCLE; length++) {
            int end = start + length;
            // The last interval is how the story ends, so it is always told.
            while (end < intervals.size() - 1
                    && intervals
                            .get(end)
                            .continuesWith(intervals.get(end - length).first())) {
                end++;
            }
            int rounds = (end - start) / length;
            if (rounds >= FEWEST_ROUNDS) {
                IntStream.range(start, start + length).forEach(each -> folds.add(new Fold(each, each + 1, null)));
                String text = "The " + length + " states above repeat " + Units.count(rounds - 1, "more time");
                folds.add(new Fold(start + length, start + rounds * length, text));
                return;
            }
        }
        folds.add(new Fold(start, start + 1, null));
    }
}
