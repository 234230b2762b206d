package dev.repscope.explain.facts;

import static java.util.Objects.requireNonNull;

import dev.repscope.analysis.Frames;
import dev.repscope.analysis.Window;
import dev.repscope.explain.facts.PairEvent.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What became of one actor on one connection within a window. */
public final class History {
    /** How far back from a moment its calls, incidents and frames go. */
    public static final double RECENT_SECONDS = 1;

    private final Window window;
    private final boolean keepsIntervals;
    private final Deque<Interval> intervals = new ArrayDeque<>();
    private final List<PairEvent> events = new ArrayList<>();
    private @Nullable Snapshot last;
    private @Nullable Snapshot lastAlive;
    private @Nullable Snapshot beforeLoss;
    private @Nullable PairEvent jumpAfter;
    private boolean closed;
    private Frames frames;
    private double longestFrameSeconds;

    public History(Window window, boolean keepsIntervals, Frames none) {
        this.window = window;
        this.keepsIntervals = keepsIntervals;
        this.frames = none;
    }

    public void add(PairEvent event) {
        if (closed) {
            jumpAfter = jumpAfter == null && event.kind() == Kind.VIEWER_JUMP ? event : jumpAfter;
            return;
        }
        boolean lasting =
                event.kind() == Kind.STALE || event.kind() == Kind.ARRIVAL_ORDER || event.kind() == Kind.PACKET_LOSS;
        boolean reachesIn =
                lasting && event.seconds() < window.fromSeconds() && event.untilSeconds() > window.fromSeconds();
        if (reachesIn || window.contains(event.seconds())) {
            events.add(event);
            if (event.kind() == Kind.LOST_CHANGE && beforeLoss == null && lastAlive != null && lastAlive.isLacking()) {
                beforeLoss = lastAlive;
            }
        }
    }

    /** The counts are of this tick's bunches, or of those with the property in question. */
    public void add(Snapshot now, int bunches, int initialBunches) {
        if (!window.contains(now.seconds())) {
            return;
        }
        if (last != null && (keepsIntervals || now.seconds() > window.toSeconds() - RECENT_SECONDS)) {
            frames = frames.plus(now.seconds() - last.seconds());
            longestFrameSeconds = Math.max(longestFrameSeconds, now.seconds() - last.seconds());
        }
        if (keepsIntervals && (last == null || !last.state().isOver())) {
            double distanceCm = now.relevancy().distanceCm();
            extend(now, new Interval.Tally(distanceCm, distanceCm, bunches, initialBunches, 0, 0));
        }
        last = now;
        lastAlive = now.state().isOver() ? lastAlive : now;
    }

    /** The pair as Destroy finds it, part of the way through a tick. */
    public void addLastAlive(Snapshot now) {
        lastAlive = window.contains(now.seconds()) ? now : lastAlive;
    }

    /** Whatever happens from now on changes nothing but {@link #jumpAfter}. */
    public void close() {
        closed = true;
    }

    /** The first jump of the camera that brought the actor into range after {@link #close}, if one was seen. */
    public @Nullable PairEvent jumpAfter() {
        return jumpAfter;
    }

    /** The window's last tick, or null if the actor and the connection did not meet in it. */
    public @Nullable Snapshot last() {
        return last;
    }

    /** The last tick in which neither was gone, if there was one. */
    public @Nullable Snapshot lastAlive() {
        return lastAlive != null ? lastAlive : last;
    }

    /** The last sight of a change that was then undone or lost with Destroy. */
    public @Nullable Snapshot beforeLoss() {
        return beforeLoss;
    }

    public Frames frames() {
        return frames;
    }

    public double longestFrameSeconds() {
        return longestFrameSeconds;
    }

    public List<Interval> intervals() {
        return List.copyOf(intervals);
    }

    public Interval lastInterval() {
        return intervals.getLast();
    }

    /** In the order of their times. */
    public List<PairEvent> events(Predicate<PairEvent> wanted) {
        return events.stream()
                .filter(wanted)
                .sorted(Comparator.comparingDouble(PairEvent::seconds))
                .toList();
    }

    public List<PairEvent> events(Kind kind) {
        return events(event -> event.kind() == kind);
    }

    public List<PairEvent> recentCalls() {
        return events(event ->
                event.isRpc() && event.seconds() >= requireNonNull(last).seconds() - RECENT_SECONDS);
    }

    /** With the waits that are still going on, and the calls that the client joined too late for. */
    public List<PairEvent> recentIncidents() {
        Snapshot now = requireNonNull(last);
        List<PairEvent> ended = events(event -> event.kind() == Kind.CALL_BEFORE_JOIN
                || (event.isIncident() && event.untilSeconds() >= now.seconds() - RECENT_SECONDS));
        return Stream.of(ended, now.unmapped(), now.losses())
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    /** Whether a lost packet delayed or took anything in the window, or still does at its end. */
    public boolean metPacketLoss() {
        return events.stream().anyMatch(PairEvent::isOfPacketLoss)
                || (last != null && !last.losses().isEmpty());
    }

    public Optional<PairEvent> longestStale() {
        return events(Kind.STALE).stream().max(Comparator.comparingDouble(PairEvent::lastedSeconds));
    }

    private void extend(Snapshot now, Interval.Tally tally) {
        if (!intervals.isEmpty() && !intervals.getLast().continuesWith(now)) {
            // A wait may come between any two updates, which is one story and not hundreds.
            Interval ended = intervals.removeLast().until(now.seconds());
            Interval merged = intervals.isEmpty() ? null : intervals.getLast().absorbing(ended);
            if (merged != null) {
                intervals.removeLast();
            }
            intervals.add(merged != null ? merged : ended);
        }
        boolean continues = !intervals.isEmpty() && intervals.getLast().continuesWith(now);
        intervals.add(continues ? intervals.removeLast().plus(now, tally) : Interval.of(now, tally));
    }
}
