package dev.repscope.whatif.tune;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Run;
import dev.repscope.analysis.Sample;
import dev.repscope.event.InputException;
import dev.repscope.whatif.ClassOutcome;
import dev.repscope.whatif.Comparison;
import dev.repscope.whatif.Measure;
import dev.repscope.whatif.Outcome;
import dev.repscope.whatif.Replays;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * The search. It makes every likely saving at once, since a saturated match may show no gain from any one alone, and
 * backs off until every side effect is within its limit. Then it tries the other knobs one by one, and last it takes out each
 * change in turn, which both measures that change and finds those that were not worth making.
 *
 * <p>A large match is searched on a sample of its connections. The result is always held to the limits on the whole.
 */
public final class Tuner {
    /** Fixed, so that the search takes the same path on any number of threads. */
    private static final int TRIALS_PER_BATCH = 4;

    private static final int SAMPLE_SIZE = 10;

    /** From this {@linkplain Analysis#replayWork work} on, a search of some dozens of whole replays takes minutes. */
    private static final double LARGE_REPLAY_WORK = 20e6;

    /** The time that a search on a sample leaves: for the plan, for backing off twice, and for the result. */
    private static final int REPLAYS_FOR_THE_PROOF = 4;

    private final Trials trials;
    private final List<Knob> knobs;
    private final Constraints constraints;
    private final Objective objective;
    private final Map<Change, Refusal> refusals = new LinkedHashMap<>();

    /** {@code before} is the match as it is, under the run that the plans are laid on. */
    private Tuner(
            Replays replays, Run base, Outcome before, List<Knob> knobs, Goal goal, Load load, long deadlineNanos) {
        Trial baseline = Trial.of(before);
        this.trials = new Trials(replays, base, baseline, deadlineNanos);
        this.knobs = knobs;
        this.constraints = new Constraints(baseline, goal);
        this.objective = new Objective(baseline, goal.aim(), load, constraints);
    }

    /** When {@code time} runs out the search stops, and what it has found is still proved and measured. */
    public static Tuning tune(Replays replays, Run base, Goal goal, Duration time) {
        return tune(replays, base, goal, time, Tuner::sampleSizeFor);
    }

    static Tuning tune(Replays replays, Run base, Goal goal, Duration time, ToIntFunction<Analysis> sampleSize) {
        long startNanos = System.nanoTime();
        long deadlineNanos = startNanos + time.toNanos();
        Outcome before = replays.one(base);
        long proofNanos = REPLAYS_FOR_THE_PROOF * (System.nanoTime() - startNanos);
        if (before.analysis().connectionSeconds() == 0) {
            throw new InputException(
                    "the match has no connection in the part that is counted, so there is nothing to tune");
        }
        goal.requireMatches(
                before.classes().stream().map(ClassOutcome::declared).toList());

        Knobs knobs = new Knobs(before, goal);
        Load load = Load.of(before);
        Tuner whole = new Tuner(replays, base, before, knobs.all(), goal, load, deadlineNanos);
        Run sampled = base.sampling(sampleSize.applyAsInt(before.analysis()));
        Outcome searched = sampled.sampleSize() == Run.NO_SAMPLE ? before : replays.one(sampled);
        Sample sample = searched.analysis().sample();
        Tuner searcher = sample == null
                ? whole
                : new Tuner(replays, sampled, searched, knobs.all(), goal, load, deadlineNanos - proofNanos);

        Plan found = searcher.search();
        Outcome after = found.equals(Plan.NONE) ? before : whole.trials.outcomeOf(found);
        Plan plan = whole.prove(found);
        if (!plan.equals(found)) {
            after = plan.equals(Plan.NONE) ? before : whole.trials.outcomeOf(plan);
        }
        Map<Change, Refusal> refusals = new LinkedHashMap<>(searcher.refusals);
        refusals.putAll(whole.refusals);
        plan.changes().forEach(refusals::remove);
        return new Tuning(
                goal,
                load,
                new Comparison(before, after, true),
                sample,
                searcher.effectsOf(plan),
                List.copyOf(refusals.values()),
                whole.constraints.unmetDemands(whole.trials.of(plan)),
                knobs.leftAlone(),
                searcher.trials.count(),
                searcher.trials.wereCutShort() || whole.trials.wereCutShort());
    }

    /** It follows the match alone, and never the clock, so that every machine takes the same path. */
    private static int sampleSizeFor(Analysis analysis) {
        boolean large = analysis.replayWork() >= LARGE_REPLAY_WORK
                && analysis.worstConnectionsFirst().size() >= 3 * SAMPLE_SIZE;
        return large ? SAMPLE_SIZE : Run.NO_SAMPLE;
    }

    /** What is left of a plan once it is held to the limits here. One from a sample may harm those outside it. */
    private Plan prove(Plan found) {
        Plan safe = backOff(found);
        Plan plan = beats(safe, Plan.NONE) ? safe : Plan.NONE;
        found.changes().stream()
                .filter(change -> !plan.changes().contains(change))
                .forEach(change -> refuse(change, plan, found));
        return plan;
    }

    private Plan search() {
        Plan plan = Plan.NONE;
        for (Knob knob : knobs) {
            plan = knob.startsTurned() ? knob.turnedFully(plan) : plan;
        }
        plan = retryWronglyBlamed(backOff(plan));
        plan = prune(spareAiPawns(climb(beats(plan, Plan.NONE) ? plan : Plan.NONE)));
        return beats(plan, Plan.NONE) ? plan : Plan.NONE;
    }

    private Plan backOff(Plan bold) {
        Plan plan = bold;
        while (!isWithinLimits(plan)) {
            boolean gently = trials.haveTimeFor(plan.changes().size() + 2);
            for (Knob knob : culprits(plan)) {
                plan = gently ? knob.turnedDown(plan) : knob.turnedOff(plan);
            }
        }
        return plan;
    }

    /** A class's frequency is blamed before its dormancy, and so is lost too when only the dormancy was at fault. */
    private Plan retryWronglyBlamed(Plan backedOff) {
        Plan plan = backedOff;
        List<Knob> off = knobs.stream()
                .filter(knob -> knob.startsTurned() && knob.stepIn(backedOff).isEmpty())
                .toList();
        for (Knob knob : off) {
            boolean hasRival = off.stream().anyMatch(other -> other.isOfTheClassOf(knob) && !other.equals(knob));
            if (hasRival && trials.haveTimeFor(plan.changes().size() + 2) && beats(knob.turnedFully(plan), plan)) {
                plan = knob.turnedFully(plan);
            }
        }
        return plan;
    }

    /** A class can also pay for a change to another, such as its owner's. Then the suspects of every class are blamed. */
    private List<Knob> culprits(Plan plan) {
        List<Constraints.Breach> breaches = constraints.breaches(trials.of(plan));
        List<Knob> own = blame(plan, breaches, (change, breach) -> change.reaches(breach.type()))
                .flatMap(each -> each.stream().limit(1))
                .distinct()
                .toList();
        if (!own.isEmpty()) {
            return own;
        }
        List<Knob> others = blame(plan, breaches, (change, breach) -> true)
                .flatMap(List::stream)
                .distinct()
                .toList();
        return others.isEmpty() ? knobs : others;
    }

    /** For each breach, the turned knobs of its likeliest suspect that has any. */
    private Stream<List<Knob>> blame(
            Plan plan, List<Constraints.Breach> breaches, BiPredicate<Change, Constraints.Breach> bearsOn) {
        return breaches.stream()
                .flatMap(breach -> breach.suspects().stream()
                        .map(field -> knobs.stream()
                                .filter(knob -> knob.stepIn(plan)
                                        .filter(change -> change.field() == field && bearsOn.test(change, breach))
                                        .isPresent())
                                .toList())
                        .filter(suspected -> !suspected.isEmpty())
                        .limit(1));
    }

    /** Turns knobs up for as long as that helps. One that has failed is not tried again. */
    private Plan climb(Plan start) {
        Plan plan = start;
        List<Knob> open = new ArrayList<>(knobs);
        // Two knobs of one setting could take turns for ever if each were judged better than the other.
        Set<Plan> visited = new HashSet<>(Set.of(start));
        while (true) {
            Plan from = plan;
            open.removeIf(knob ->
                    knob.turnedUp(from).filter(next -> !visited.contains(next)).isEmpty());
            List<Knob> batch = List.copyOf(open.subList(0, Math.min(TRIALS_PER_BATCH, open.size())));
            if (batch.isEmpty()
                    || !trials.haveTimeFor(batch.size() + from.changes().size() + 2)) {
                return plan;
            }
            trials.replay(
                    batch.stream().flatMap(knob -> knob.turnedUp(from).stream()).toList());
            for (Knob knob : batch) {
                Plan next = knob.turnedUp(from).orElseThrow();
                if (!beats(next, from)) {
                    open.remove(knob);
                    refuse(knob.stepIn(next).orElseThrow(), from, next);
                } else if (plan.equals(from) || beats(next, plan)) {
                    plan = next;
                }
            }
            visited.add(plan);
        }
    }

    /** Players see a slower pawn as jerky long before it counts as stale, so a mere saving does not justify one. */
    private Plan spareAiPawns(Plan start) {
        Plan plan = start;
        for (Change change : start.changes()) {
            Plan spared = plan.without(change);
            if (slowsAiPawns(change)
                    && isWithinLimits(spared)
                    && !objective.relieves(trials.of(plan), trials.of(spared))) {
                refusals.put(change, Refusal.ofSlowerAiPawns(change, trials.of(spared), trials.of(plan)));
                plan = spared;
            }
        }
        return plan;
    }

    private boolean slowsAiPawns(Change change) {
        return change.lowersFrequency()
                && trials.of(Plan.NONE).classes().values().stream()
                        .anyMatch(each -> each.isAiPawn() && change.reaches(each.type()));
    }

    /** Drops the changes that the result can do without. */
    private Plan prune(Plan start) {
        Plan plan = start;
        while (true) {
            Plan from = plan;
            trials.replay(from.changes().stream().map(from::without).toList());
            List<Change> idle = from.changes().stream()
                    .filter(change -> isAsGood(from.without(change), from))
                    .toList();
            if (idle.isEmpty() || !trials.haveTimeFor(from.changes().size())) {
                return plan;
            }
            // Two changes may each be idle only because of the other.
            Plan lean = idle.stream().reduce(from, Plan::without, (left, right) -> left);
            plan = isAsGood(lean, from) ? lean : from.without(idle.get(idle.size() - 1));
            // Those that stay for now are either dropped in a later round, or taken and so not reported.
            idle.forEach(change -> refuse(change, from.without(change), from));
        }
    }

    private void refuse(Change change, Plan without, Plan with) {
        refusals.put(
                change, Refusal.of(change, trials.of(without), trials.of(with), constraints.breaches(trials.of(with))));
    }

    private List<Effect> effectsOf(Plan plan) {
        trials.replay(plan.changes().stream().map(plan::without).toList());
        return plan.changes().stream()
                .map(change -> Effect.of(change, trials.of(plan.without(change)), trials.of(plan)))
                .sorted(Comparator.comparingDouble(
                        effect -> effect.on(Measure.BYTES).share()
                                + effect.on(Measure.REPLICATION_MS).share()))
                .toList();
    }

    private boolean beats(Plan challenger, Plan holder) {
        return isWithinLimits(challenger) && objective.prefers(trials.of(challenger), trials.of(holder));
    }

    private boolean isAsGood(Plan smaller, Plan plan) {
        return isWithinLimits(smaller) && !objective.prefers(trials.of(plan), trials.of(smaller));
    }

    private boolean isWithinLimits(Plan plan) {
        return plan.changes().isEmpty() || constraints.breaches(trials.of(plan)).isEmpty();
    }
}
