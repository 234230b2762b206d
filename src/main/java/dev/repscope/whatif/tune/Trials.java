package dev.repscope.whatif.tune;

import dev.repscope.analysis.Run;
import dev.repscope.whatif.Outcome;
import dev.repscope.whatif.Replays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Replays each plan at most once, and says when the search has run out of time. */
final class Trials {
    private final Replays replays;
    private final Run base;
    private final long deadlineNanos;
    private final Map<Plan, Trial> known = new HashMap<>();
    private long nanosPerReplay;
    private boolean cutShort;

    Trials(Replays replays, Run base, Trial baseline, long deadlineNanos) {
        this.replays = replays;
        this.base = base;
        this.deadlineNanos = deadlineNanos;
        known.put(Plan.NONE, baseline);
    }

    Trial of(Plan plan) {
        replay(List.of(plan));
        return Objects.requireNonNull(known.get(plan));
    }

    /** Always replays, since of an earlier replay only its trial is kept. */
    Outcome outcomeOf(Plan plan) {
        long startNanos = System.nanoTime();
        Outcome outcome = replays.one(plan.applyTo(base));
        nanosPerReplay = System.nanoTime() - startNanos;
        known.put(plan, Trial.of(outcome));
        return outcome;
    }

    /** Replays side by side those that are new. */
    void replay(List<Plan> plans) {
        List<Plan> fresh = plans.stream()
                .distinct()
                .filter(plan -> !known.containsKey(plan))
                .toList();
        if (fresh.isEmpty()) {
            return;
        }
        long startNanos = System.nanoTime();
        List<Trial> trials =
                replays.all(fresh.stream().map(plan -> plan.applyTo(base)).toList(), Trial::of);
        nanosPerReplay = (System.nanoTime() - startNanos) / fresh.size();
        for (int i = 0; i < fresh.size(); i++) {
            known.put(fresh.get(i), trials.get(i));
        }
    }

    /** Whether there is time for so many more. A no marks the search as cut short, so ask only about what is wanted. */
    boolean haveTimeFor(int count) {
        cutShort |= System.nanoTime() + count * nanosPerReplay - deadlineNanos > 0;
        return !cutShort;
    }

    boolean wereCutShort() {
        return cutShort;
    }

    int count() {
        return known.size();
    }
}
