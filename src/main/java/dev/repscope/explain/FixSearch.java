package dev.repscope.explain;

import static dev.repscope.text.Units.moment;
import static java.util.Objects.requireNonNull;

import dev.repscope.analysis.Run;
import dev.repscope.event.EventSource;
import dev.repscope.event.InputException;
import dev.repscope.event.Session;
import dev.repscope.explain.facts.ClientCopy;
import dev.repscope.explain.facts.Consideration.Spender;
import dev.repscope.explain.facts.Fix;
import dev.repscope.explain.facts.History;
import dev.repscope.explain.facts.Interval;
import dev.repscope.explain.facts.PairEvent;
import dev.repscope.explain.facts.PairEvent.Kind;
import dev.repscope.explain.facts.Snapshot;
import dev.repscope.explain.facts.State;
import dev.repscope.explain.trace.Tracer;
import dev.repscope.explain.wording.Reasons;
import dev.repscope.traffic.Bunch;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chooses the moment that most needs a fix, and finds one by replaying the match with one obstacle after another removed. */
record FixSearch(EventSource match, Session session, Run run, Reasons reasons, Tracer.Target target) {
    private static final int MOST_OBSTACLES = 8;

    /** A client that has just joined, or that lacks a base, should not wait longer than this. */
    private static final double ARRIVAL_SECONDS = 1;

    /** For the last tick of a history from {@link Tracer#lookingPast}. */
    @Nullable
    Fix forMoment(History history) {
        Snapshot now = requireNonNull(history.last());
        Optional<PairEvent> wait = now.unmapped().stream()
                .filter(each -> each.awaitedActor() != null)
                .findFirst();
        if (wait.isPresent() && (!now.isLacking() || now.isBetweenUpdates())) {
            return forAwaited(wait.get(), now.seconds());
        }
        PairEvent jump = history.jumpAfter();
        if (jump != null) {
            String advice = "No change is needed: it comes into range at " + moment(jump.seconds())
                    + " because the viewer respawns or teleports near it.";
            return new Fix(now.actor(), now.seconds(), List.of(advice), List.of(), false);
        }
        return find(now);
    }

    /** For the longest lack that is worth noticing, else the longest wait for another actor, else a lost change. */
    @Nullable
    Fix forLifetime(History history) {
        Snapshot worst = history.intervals().stream()
                .filter(each -> each.lackSeconds() >= Snapshot.NOTABLE_SECONDS && each.state() != State.NOT_READY)
                .filter(each -> !isOrdinaryCulling(each, history))
                .max(Comparator.comparingDouble(Interval::lackSeconds))
                .map(Interval::worst)
                .orElse(null);
        if (worst != null) {
            double soonSeconds = worst.sinceSeconds() + ARRIVAL_SECONDS;
            return find(
                    isInJoinBurst(worst) && worst.seconds() > soonSeconds
                            ? replay(List.of(), soonSeconds).last()
                            : worst);
        }
        return history
                .events(each -> each.awaitedActor() != null && each.lastedSeconds() >= Snapshot.NOTABLE_SECONDS)
                .stream()
                .max(Comparator.comparingDouble(PairEvent::lastedSeconds))
                .map(wait -> forAwaited(wait, wait.seconds() + Math.min(ARRIVAL_SECONDS, wait.lastedSeconds() / 2)))
                .orElseGet(() -> find(history.beforeLoss()));
    }

    /** To be out of range before first meeting an actor, after leaving it for good, or until a respawn is no fault. */
    private static boolean isOrdinaryCulling(Interval interval, History history) {
        ClientCopy copy = requireNonNull(interval.worst()).copy();
        boolean arrivesLater =
                history.events(Kind.BEGIN_PLAY).stream().anyMatch(begin -> begin.seconds() > interval.fromSeconds());
        boolean endsInJump = history.events(Kind.VIEWER_JUMP).stream()
                .anyMatch(jump -> jump.seconds() > interval.fromSeconds() && jump.seconds() <= interval.toSeconds());
        return interval.first().isCulled()
                && (endsInJump || (!copy.exists() && (copy.lastPlay() != null) != arrivesLater));
    }

    private static boolean isInJoinBurst(Snapshot now) {
        Spender top =
                now.state() == State.STARVED ? now.consideration().bandwidth().spender() : null;
        return top != null && top.kind() == Bunch.Kind.INITIAL && !now.copy().exists();
    }

    private @Nullable Fix forAwaited(PairEvent wait, double seconds) {
        var awaited = new Tracer.Target(requireNonNull(wait.awaitedActor()).id(), target.connection(), null);
        FixSearch search = new FixSearch(match, session, run, reasons, awaited);
        History history = search.play(Tracer.lookingPast(seconds, awaited), run);
        Snapshot then = history.last();
        return then == null || then.copy().exists() ? null : search.forMoment(history);
    }

    private @Nullable Fix find(@Nullable Snapshot actual) {
        if (actual == null || !actual.isLacking()) {
            return null;
        }
        Map<String, Remedy> byKey = new LinkedHashMap<>();
        Snapshot trial = actual;
        boolean proven = false;
        for (int tried = 0; tried < MOST_OBSTACLES && !proven && trial != null && trial.isLacking(); tried++) {
            Snapshot failed = trial;
            Remedy remedy = new Remedies(failed, reasons)
                    .inOrder().stream()
                            .filter(each -> !byKey.containsValue(each))
                            .findFirst()
                            .orElse(null);
            if (remedy == null) {
                break;
            }
            byKey.put(remedy.key(), remedy);
            if (remedy.setting() == null) {
                break;
            }
            trial = retry(byKey, actual);
            proven = isThrough(trial, actual);
            if (proven && remedy.key().equals("NetSpeed")) {
                lowerRate(byKey, failed, requireNonNull(trial).link().bytesPerSecond(), actual);
            }
        }
        List<String> advice = byKey.values().stream().map(Remedy::advice).toList();
        return new Fix(actual.actor(), actual.seconds(), advice, settingsOf(byKey), proven);
    }

    /** Halves the gap between a rate that failed and one that worked, until the second is at most twice the first. */
    private void lowerRate(Map<String, Remedy> byKey, Snapshot failed, double working, Snapshot actual) {
        double tooLow = failed.link().bytesPerSecond();
        double enough = working;
        while (enough > 2 * tooLow) {
            Map<String, Remedy> lower = new LinkedHashMap<>(byKey);
            double between = Math.sqrt(tooLow * enough);
            lower.put("NetSpeed", new Remedies(failed, reasons).rate(between));
            if (isThrough(retry(lower, actual), actual)) {
                byKey.putAll(lower);
                enough = between;
            } else {
                tooLow = between;
            }
        }
    }

    /** A value that changes in every tick is seldom current, so it is enough that updates flow and bring newer ones. */
    private static boolean isThrough(@Nullable Snapshot trial, Snapshot actual) {
        return trial != null
                && trial.copy().improvesOn(actual.copy())
                && (trial.copy().isCurrent() || trial.state().isUpdating() || trial.state() == State.STARVED);
    }

    private @Nullable Snapshot retry(Map<String, Remedy> byKey, Snapshot actual) {
        try {
            return replay(settingsOf(byKey), actual.seconds()).last();
        } catch (InputException unspellable) {
            // Not every class name and value can be written as a setting; the fix then stays unproven.
            return null;
        }
    }

    private History replay(List<String> moreSettings, double seconds) {
        Run changed = run;
        for (String setting : moreSettings) {
            changed = changed.with(setting);
        }
        return play(Tracer.upTo(seconds, target), changed);
    }

    private History play(Tracer tracer, Run changed) {
        var histories = tracer.play(match, session, changed.layers().resolve(session), run);
        return requireNonNull(histories.get(target.connection()));
    }

    private static List<String> settingsOf(Map<String, Remedy> byKey) {
        return byKey.values().stream()
                .map(Remedy::setting)
                .filter(Objects::nonNull)
                .toList();
    }
}
