package dev.repscope.explain;

import dev.repscope.analysis.Window;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What became of one actor on one connection within a window. */
final class Diary {
    private final Window window;
    private final boolean keepsSpans;
    private final List<Span> spans = new ArrayList<>();
    private final List<Happening> happenings = new ArrayList<>();
    private @Nullable Standing last;
    private @Nullable Standing lastAlive;

    Diary(Window window, boolean keepsSpans) {
        this.window = window;
        this.keepsSpans = keepsSpans;
    }

    void note(Happening happening) {
        boolean reachesIn = happening.kind() == Happening.Kind.STALE
                && happening.seconds() < window.fromSeconds()
                && happening.untilSeconds() > window.fromSeconds();
        if (reachesIn || window.contains(happening.seconds())) {
            happenings.add(happening);
        }
    }

    /** {@code updates} counts this tick's bunches, or those with the property in question. */
    void record(Standing standing, int updates) {
        if (!window.contains(standing.seconds())) {
            return;
        }
        last = standing;
        lastAlive = standing.state().isOver() ? lastAlive : standing;
        if (keepsSpans && (spans.isEmpty() || !newest().state().isOver())) {
            spanFor(standing).add(standing, updates);
        }
    }

    /** The window's last tick, or null if the actor and the connection did not meet in it. */
    @Nullable
    Standing last() {
        return last;
    }

    /** The last tick in which neither was gone, if there was one. */
    @Nullable
    Standing lastAlive() {
        return lastAlive != null ? lastAlive : last;
    }

    List<Span> spans() {
        return spans;
    }

    /** In the order of their times. */
    List<Happening> happenings() {
        return happenings.stream()
                .sorted(Comparator.comparingDouble(Happening::seconds))
                .toList();
    }

    List<Happening> happenings(Happening.Kind kind) {
        return happenings().stream().filter(each -> each.kind() == kind).toList();
    }

    Optional<Happening> longestStale() {
        return happenings(Happening.Kind.STALE).stream().max(Comparator.comparingDouble(Happening::lastedSeconds));
    }

    private Span spanFor(Standing standing) {
        if (!spans.isEmpty()) {
            newest().extendTo(standing.seconds());
            // A wait may come between any two updates, which is one story and not hundreds.
            if (!newest().continuesWith(standing)
                    && spans.size() > 1
                    && spans.get(spans.size() - 2).absorb(newest())) {
                spans.remove(spans.size() - 1);
            }
        }
        if (spans.isEmpty() || !newest().continuesWith(standing)) {
            spans.add(new Span(standing));
        }
        return newest();
    }

    private Span newest() {
        return spans.get(spans.size() - 1);
    }
}
