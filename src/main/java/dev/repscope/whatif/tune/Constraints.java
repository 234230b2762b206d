package dev.repscope.whatif.tune;

import dev.repscope.event.ActorClass;
import dev.repscope.findings.Finding;
import dev.repscope.findings.Problem;
import dev.repscope.findings.Severity;
import dev.repscope.text.Units;
import dev.repscope.traffic.Time;
import dev.repscope.whatif.Figures;
import dev.repscope.whatif.Measure;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Holds a trial's side effects against the limits and against the match as it was. A class that was already past a limit may
 * stay there, and get no worse.
 */
final class Constraints {
    /** How far the engine's random delays move a figure that a change does not bear on. */
    private static final double NOISE = 0.05;

    /** A count may rise by this much on top of its allowance, so that small counts do not fail by chance. */
    private static final double COUNT_SLACK = 2;

    private static final double REOPEN_ALLOWANCE = 0.1;
    private static final double DELIVERY_ALLOWANCE = 0.01;
    private static final double SATURATION_ALLOWANCE = 0.001;

    /** These findings are about cost, and come to name a class when the costs of others fall. */
    private static final Set<String> HARMLESS = Set.of(
            Problem.SATURATION.id(),
            Problem.ALWAYS_RELEVANT_COST.id(),
            Problem.DORMANCY_CANDIDATE.id(),
            Problem.PARTIAL_DORMANCY.id());

    /**
     * A side effect that is too high.
     *
     * @param type who pays it; null for the match as a whole
     * @param what reads well before "of" and the class
     * @param suspects the settings that could have caused it, the likeliest first
     */
    record Breach(@Nullable ActorClass type, String what, List<Field> suspects) {}

    private static final List<Field> TIMING = List.of(Field.FREQUENCY, Field.DORMANCY);
    private static final List<Field> RANGE = List.of(Field.CULL_DISTANCE, Field.FREQUENCY, Field.DORMANCY);
    private static final List<Field> ANY = List.of(Field.DORMANCY, Field.CULL_DISTANCE, Field.FREQUENCY);

    private final Trial baseline;
    private final Goal goal;

    Constraints(Trial baseline, Goal goal) {
        this.baseline = baseline;
        this.goal = goal;
    }

    List<Breach> breaches(Trial trial) {
        List<Breach> breaches = new ArrayList<>();
        for (Trial.OfClass was : baseline.classes().values()) {
            Trial.OfClass is = trial.of(was.type());
            addDelays(was, is, breaches);
            addLosses(was, is, breaches);
            if (hasNewFinding(trial, was.type())) {
                breaches.add(new Breach(was.type(), "a new problem", ANY));
            }
        }
        if (harmsTheMatch(trial)) {
            breaches.add(new Breach(null, "more saturation, missed RPCs or disconnects", ANY));
        }
        return breaches;
    }

    /** The limits that name a class, and that it does not meet. */
    List<String> unmetDemands(Trial trial) {
        List<String> unmet = new ArrayList<>();
        for (Trial.OfClass is : trial.classes().values()) {
            ActorClass type = is.type();
            double limitSeconds = goal.stalenessSecondsOf(type);
            if (goal.demandsStalenessOf(type) && Time.exceeds(is.latenessSeconds(), limitSeconds)) {
                unmet.add(type.name() + " is " + Units.seconds(is.latenessSeconds()) + " stale, against a limit of "
                        + Units.seconds(limitSeconds) + ".");
            }
            double limitCm = goal.popInCmOf(type, is.use());
            if (goal.demandsPopInOf(type) && is.popInCm() < limitCm) {
                unmet.add(type.name() + " pops in at " + Units.metres(is.popInCm()) + ", against a limit of "
                        + Units.metres(limitCm) + ".");
            }
        }
        return unmet;
    }

    private void addDelays(Trial.OfClass was, Trial.OfClass is, List<Breach> breaches) {
        ActorClass type = was.type();
        double limitSeconds = goal.stalenessSecondsOf(type);
        boolean wasLate = Time.exceeds(was.latenessSeconds(), limitSeconds);
        if (Time.exceeds(is.latenessSeconds(), wasLate ? was.latenessSeconds() * (1 + NOISE) : limitSeconds)) {
            breaches.add(new Breach(type, "staleness", TIMING));
        } else if (Double.isNaN(is.figures().get(Measure.STALENESS))
                && !Time.exceeds(was.use().scheduledWaitSeconds(), limitSeconds)
                && Time.exceeds(is.use().scheduledWaitSeconds(), limitSeconds)) {
            // This match had no change to show it, and the next may.
            breaches.add(new Breach(type, "possible staleness", TIMING));
        }
        // A starved actor may never be sent, and then leaves no staleness to measure.
        if (Time.exceeds(is.figures().get(Measure.STARVATION), was.figures().get(Measure.STARVATION) + limitSeconds)) {
            breaches.add(new Breach(type, "starvation", TIMING));
        }
        double limitCm = goal.popInCmOf(type, was.use());
        if (is.popInCm() < (was.popInCm() < limitCm ? was.popInCm() * (1 - NOISE) : limitCm)) {
            breaches.add(new Breach(type, "pop-in", RANGE));
        }
        // What a client keeps does not pop in. It is silently out of date instead.
        if (is.use().isKeptOutOfRange() && is.use().cullDistanceCm() < was.use().cullDistanceCm()) {
            breaches.add(new Breach(type, "nearer stale copies", RANGE));
        }
    }

    private static void addLosses(Trial.OfClass was, Trial.OfClass is, List<Breach> breaches) {
        ActorClass type = was.type();
        if (was.reachesClients() && !is.reachesClients()) {
            breaches.add(new Breach(type, "the complete absence", RANGE));
        }
        if (rises(was, is, Measure.REOPENS, REOPEN_ALLOWANCE)) {
            breaches.add(new Breach(type, "churn", RANGE));
        }
        if (rises(was, is, Measure.OVER_CAP, 0)) {
            breaches.add(new Breach(type, "multicasts over the cap", TIMING));
        }
        // A multicast that now falls out of range is no noticeable miss, yet a player used to see it.
        double delivered = was.figures().get(Measure.RPCS_DELIVERED);
        if (rises(was, is, Measure.NOTICEABLE_MISSES, NOISE)
                || is.figures().get(Measure.RPCS_DELIVERED) < delivered * (1 - DELIVERY_ALLOWANCE)) {
            breaches.add(new Breach(type, "missed RPCs", RANGE));
        }
    }

    private static boolean rises(Trial.OfClass was, Trial.OfClass is, Measure measure, double allowance) {
        double before = was.figures().get(measure);
        return is.figures().get(measure) > before + (before == 0 ? 0 : before * allowance + COUNT_SLACK);
    }

    private boolean harmsTheMatch(Trial trial) {
        Figures was = baseline.totals();
        Figures is = trial.totals();
        return is.get(Measure.SATURATED_SHARE) > was.get(Measure.SATURATED_SHARE) + SATURATION_ALLOWANCE
                || is.get(Measure.NOTICEABLE_MISSES) > was.get(Measure.NOTICEABLE_MISSES) * (1 + DELIVERY_ALLOWANCE)
                || is.get(Measure.OVERFLOWS) > was.get(Measure.OVERFLOWS)
                || Time.exceeds(baseline.connectionSeconds(), trial.connectionSeconds());
    }

    private boolean hasNewFinding(Trial trial, ActorClass type) {
        return !harmfulFindings(baseline, type).containsAll(harmfulFindings(trial, type));
    }

    private static List<String> harmfulFindings(Trial trial, ActorClass type) {
        return trial.findings().stream()
                .filter(finding ->
                        finding.severity() != Severity.NOTE && type.name().equals(finding.className()))
                .map(Finding::id)
                .filter(id -> !HARMLESS.contains(id))
                .toList();
    }
}
