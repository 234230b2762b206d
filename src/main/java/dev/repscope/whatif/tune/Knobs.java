package dev.repscope.whatif.tune;

import dev.repscope.analysis.Counter;
import dev.repscope.event.ActorClass;
import dev.repscope.event.Dormancy;
import dev.repscope.findings.Finding;
import dev.repscope.findings.Problem;
import dev.repscope.text.Units;
import dev.repscope.traffic.SystemProfile;
import dev.repscope.traffic.Time;
import dev.repscope.whatif.Axis;
import dev.repscope.whatif.ClassOutcome;
import dev.repscope.whatif.ClassUse;
import dev.repscope.whatif.Figures;
import dev.repscope.whatif.Measure;
import dev.repscope.whatif.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses what is worth trying, from the findings and the costs of the match as it was. */
final class Knobs {
    private static final double COSTLY_SHARE = 0.01;
    private static final double MOSTLY_EMPTY = 0.9;
    private static final List<Double> ROUND_FREQUENCIES_HZ = List.of(100d, 60d, 30d, 20d, 15d, 10d, 5d, 3d, 2d, 1d);
    private static final int MAX_STEPS = 4;

    /** An actor comes a little nearer between entering range and being sent. */
    private static final double CULL_MARGIN = 1.05;

    private static final double CULL_STEP_CM = 1000;
    private static final double PRIORITY_STEP = 2;

    private final Outcome baseline;
    private final Figures totals;
    private final Goal goal;
    private final double tickRateHz;
    private final List<Knob> knobs = new ArrayList<>();
    private final List<String> leftAlone = new ArrayList<>();

    Knobs(Outcome baseline, Goal goal) {
        this.baseline = baseline;
        this.totals = baseline.figures();
        this.goal = goal;
        this.tickRateHz = baseline.analysis().settings().tickRateHz();
        for (ClassOutcome each : baseline.classes()) {
            Family family = Family.of(each, baseline);
            Optional<String> why = family.whyLeftAlone(goal);
            if (why.isEmpty()) {
                addCures(family);
                addDemands(family);
                costOf(each).ifPresent(cost -> addSavings(family, cost));
            } else if (costOf(each).isPresent()) {
                leftAlone.add(each.name() + ": " + why.get());
            }
        }
        baseline.analysis().system().knobs().stream()
                .filter(knob -> !knob.cheaperValues().isEmpty())
                .forEach(this::addServerKnob);
    }

    List<Knob> all() {
        return knobs;
    }

    /** The costly classes and settings that were not tried, each with the reason. */
    List<String> leftAlone() {
        return leftAlone;
    }

    private void addSavings(Family family, String cost) {
        ClassUse use = family.use();
        boolean sleeps = addDormancy(family, cost);
        String reason = findingOf(family.type(), Problem.ALWAYS_RELEVANT_COST)
                .map(Finding::id)
                .orElse(cost);
        if (Double.isNaN(use.frequencyHz())) {
            leftAlone.add(family.type().name() + ":NetUpdateFrequency: the game sets it actor by actor");
        } else if (family.sum(each -> each.figures().get(Measure.OVER_CAP)) > 0) {
            leftAlone.add(family.type().name() + ":NetUpdateFrequency: its multicasts already overrun the cap");
        } else {
            List<Double> lower = frequenciesWithinLimit(family)
                    .filter(hertz -> hertz < use.frequencyHz() && hertz <= tickRateHz)
                    .toList();
            List<Double> boldest = lower.subList(Math.max(0, lower.size() - MAX_STEPS), lower.size());
            add(family.type(), Field.FREQUENCY, use.frequencyHz(), boldest, reason, true);
        }
        if (!use.isKeptOutOfRange()) {
            double nearestCm = roundUp(family.popInLimitCm(goal) * CULL_MARGIN);
            List<Double> nearer = Stream.of(roundUp((nearestCm + use.cullDistanceCm()) / 2), nearestCm)
                    .filter(cm -> cm > 0 && cm < use.cullDistanceCm())
                    .distinct()
                    .toList();
            add(family.type(), Field.CULL_DISTANCE, use.cullDistanceCm(), nearer, cost, !sleeps);
        }
    }

    private boolean addDormancy(Family family, String cost) {
        Optional<Finding> finding = findingOf(family.type(), Problem.DORMANCY_CANDIDATE);
        double evaluations = family.sum(each -> each.stats().counts().get(Counter.EVALUATIONS));
        double empty = family.sum(each -> each.stats().counts().get(Counter.EMPTY_EVALUATIONS));
        // A system without channels evaluates only what a poll has found changed.
        double looks = baseline.analysis().system().words().channels()
                ? evaluations
                : family.sum(each -> each.stats().preReplications());
        boolean idle = evaluations - empty < (1 - MOSTLY_EMPTY) * looks
                && family.sum(each -> each.stats().rpcs().size()) == 0
                && !family.head().stats().type().engineClass().isPawn();
        if (family.use().dormancy() != Dormancy.AWAKE || (finding.isEmpty() && !idle)) {
            return false;
        }
        Dormancy asleep = family.use().isAllPlaced() ? Dormancy.INITIAL : Dormancy.DORMANT_ALL;
        add(family, Dormancy.AWAKE, asleep, finding.map(Finding::id).orElse(cost), true);
        return true;
    }

    /** What the findings suggest against a harm. */
    private void addCures(Family family) {
        ActorClass type = family.type();
        ClassUse use = family.use();
        findingOf(type, Problem.CHANNEL_CHURN)
                .ifPresent(churn -> add(
                        type,
                        Field.CULL_DISTANCE,
                        use.cullDistanceCm(),
                        suggested(churn, type.name() + ":" + Field.CULL_DISTANCE.key()),
                        churn.id(),
                        false));
        findingOf(type, Problem.STARVATION).ifPresent(starved -> {
            double raised = Math.max(1, use.priority() * PRIORITY_STEP);
            add(type, Field.PRIORITY, use.priority(), List.of(raised, raised * PRIORITY_STEP), starved.id(), false);
        });
        Dormancy dormancy = use.dormancy();
        if (dormancy != null) {
            findingOf(type, Problem.DORMANCY_THRASH)
                    .ifPresent(thrash -> add(family, dormancy, Dormancy.AWAKE, thrash.id(), false));
        }
    }

    /** What would bring a class within a limit that names it. */
    private void addDemands(Family family) {
        ActorClass type = family.type();
        ClassUse use = family.use();
        if (goal.demandsStalenessOf(type)) {
            // A bucket or a low priority adds to the wait, so the higher ones are tried too, each for itself.
            double leastHz = frequenciesWithinLimit(family).min(Double::compare).orElse(tickRateHz);
            ROUND_FREQUENCIES_HZ.stream()
                    .filter(hertz -> hertz >= leastHz && hertz > use.frequencyHz())
                    .sorted()
                    .forEach(hertz ->
                            add(type, Field.FREQUENCY, use.frequencyHz(), List.of(hertz), "--max-staleness", false));
        }
        double enoughCm = roundUp(family.popInLimitCm(goal) * CULL_MARGIN);
        if (goal.demandsPopInOf(type) && enoughCm > use.cullDistanceCm()) {
            add(type, Field.CULL_DISTANCE, use.cullDistanceCm(), List.of(enoughCm), "--min-pop-in", false);
        }
    }

    /** The values that findings suggest for it, and those that the system expects to save. */
    private void addServerKnob(SystemProfile.TuningKnob knob) {
        double present = Axis.numberOf(
                baseline.analysis().settings().valuesOf(knob.key()).get(0));
        List<Double> cures = baseline.diagnosis().findings().stream()
                .flatMap(finding -> suggested(finding, knob.key()).stream())
                .sorted()
                .distinct()
                .toList();
        addServerKnob(knob.key(), present, cures, Problem.CHANNEL_CHURN.id());
        addServerKnob(knob.key(), present, knob.cheaperThan(present), knob.saves());
    }

    private void addServerKnob(String key, double present, List<Double> steps, String reason) {
        if (!steps.isEmpty()) {
            knobs.add(new Knob(
                    steps.stream()
                            .map(to -> Change.ofServer(key, present, to, reason))
                            .toList(),
                    false));
        }
    }

    /** Those at which a change could not wait past the limit, though this match may have had no change to show it. */
    private Stream<Double> frequenciesWithinLimit(Family family) {
        double limitSeconds = family.stalenessLimitSeconds(goal);
        return ROUND_FREQUENCIES_HZ.stream()
                .filter(hertz -> !Time.exceeds(Time.ticksToReach(1 / hertz, tickRateHz) / tickRateHz, limitSeconds));
    }

    /** Says how costly a class is; empty if no change to it could be worth making. */
    private Optional<String> costOf(ClassOutcome each) {
        double bytes = each.figures().get(Measure.BYTES) / totals.get(Measure.BYTES);
        double work = each.figures().get(Measure.REPLICATION_MS) / totals.get(Measure.REPLICATION_MS);
        if (bytes >= COSTLY_SHARE && bytes >= work) {
            return Optional.of(Units.percent(bytes) + " of the bytes");
        }
        return work >= COSTLY_SHARE ? Optional.of(Units.percent(work) + " of the server's work") : Optional.empty();
    }

    private Optional<Finding> findingOf(ActorClass type, Problem problem) {
        return baseline.diagnosis().findings().stream()
                .filter(finding ->
                        finding.id().equals(problem.id()) && type.name().equals(finding.className()))
                .findFirst();
    }

    /** A class setting would overwrite values that differ from actor to actor, so {@code from} must be known. */
    private void add(ActorClass type, Field field, double from, List<Double> steps, String reason, boolean turned) {
        if (!Double.isNaN(from) && !steps.isEmpty() && isKnob(field)) {
            knobs.add(new Knob(
                    steps.stream()
                            .map(to -> Change.of(type, field, from, to, reason))
                            .toList(),
                    turned));
        }
    }

    private void add(Family family, Dormancy from, Dormancy to, String reason, boolean turned) {
        Change change = new Change(
                family.type(), Field.DORMANCY, Field.DORMANCY.key(), from.engineName(), to.engineName(), reason);
        if (isKnob(Field.DORMANCY)) {
            knobs.add(new Knob(List.of(change), turned));
        }
    }

    private boolean isKnob(Field field) {
        return baseline.analysis().system().knob(field.key()).isPresent();
    }

    private static List<Double> suggested(Finding finding, String key) {
        return finding.suggestions().stream()
                .filter(assignment -> assignment.startsWith(key + "="))
                .map(assignment -> Axis.numberOf(assignment.substring(key.length() + 1)))
                .filter(Double::isFinite)
                .toList();
    }

    private static double roundUp(double centimetres) {
        return Math.ceil(centimetres / CULL_STEP_CM) * CULL_STEP_CM;
    }
}
