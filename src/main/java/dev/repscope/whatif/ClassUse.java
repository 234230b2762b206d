package dev.repscope.whatif;

import dev.repscope.event.Dormancy;
import dev.repscope.traffic.Explanations;
import dev.repscope.world.Actor;
import dev.repscope.world.Traits;
import java.util.DoubleSummaryStatistics;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.DoubleAccumulator;
import org.jspecify.annotations.Nullable;

/** What the actors of a class were like over a whole match. */
public final class ClassUse {
    private final DoubleSummaryStatistics frequenciesHz = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics cullDistancesCm = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics priorities = new DoubleSummaryStatistics();
    private final Set<Dormancy> dormancies = EnumSet.noneOf(Dormancy.class);
    private final DoubleAccumulator scheduledWaitSeconds = new DoubleAccumulator(Math::max, 0);
    private @Nullable Traits latest;
    private boolean keptOutOfRange;
    private boolean spawned;
    private boolean possessed;
    private boolean culled;

    ClassUse() {}

    /** Several classes taken as one. */
    public static ClassUse of(List<ClassUse> uses) {
        ClassUse all = new ClassUse();
        for (ClassUse use : uses) {
            all.frequenciesHz.combine(use.frequenciesHz);
            all.cullDistancesCm.combine(use.cullDistancesCm);
            all.priorities.combine(use.priorities);
            all.dormancies.addAll(use.dormancies);
            all.keptOutOfRange |= use.keptOutOfRange;
            all.offerScheduledWait(use.scheduledWaitSeconds());
            all.spawned |= use.spawned;
            all.possessed |= use.possessed;
            all.culled |= use.culled;
        }
        return all;
    }

    /** NaN if the game gives its actors different ones. */
    public double frequencyHz() {
        return only(frequenciesHz);
    }

    /** NaN if the game gives its actors different ones, or distance decides the relevancy of none. */
    public double cullDistanceCm() {
        return culled ? only(cullDistancesCm) : Double.NaN;
    }

    /** NaN if the game gives its actors different ones. */
    public double priority() {
        return only(priorities);
    }

    /** Null if there are several. */
    public @Nullable Dormancy dormancy() {
        return dormancies.size() == 1 ? dormancies.iterator().next() : null;
    }

    public boolean isAllPlaced() {
        return !spawned;
    }

    /** Whether a client keeps some of them when they go out of range. */
    public boolean isKeptOutOfRange() {
        return keptOutOfRange;
    }

    /** The longest that a change would have waited for its actor's usual turn, as its channels opened. */
    public double scheduledWaitSeconds() {
        return scheduledWaitSeconds.get();
    }

    /** Whether any was a pawn that belonged to a player. */
    public boolean isPlayersPawn() {
        return possessed;
    }

    void markAsPlayersPawn() {
        possessed = true;
    }

    /** Safe in parallel turns. */
    void offerScheduledWait(double seconds) {
        scheduledWaitSeconds.accumulate(seconds);
    }

    void addActor(Actor actor) {
        spawned |= !actor.isPlaced();
    }

    /** Called at each change to an actor, so it is quick when nothing is new. */
    @SuppressWarnings("ReferenceEquality") // The actors of a class share one Traits until they differ.
    void see(Actor actor, Explanations rules) {
        keptOutOfRange = keptOutOfRange || rules.isKeptOutOfRange(actor);
        Traits traits = actor.traits();
        dormancies.add(actor.dormancy());
        if (traits.pawn() && !possessed) {
            possessed = actor.owningClient() != null;
        }
        if (traits != latest) {
            latest = traits;
            frequenciesHz.accept(rules.updateFrequencyHz(actor));
            double cullCm = rules.cullDistanceCm(actor);
            cullDistancesCm.accept(cullCm);
            priorities.accept(traits.netPriority());
            // One that is hidden or has no position yet may come to be culled with no change of its traits.
            boolean ordinary =
                    !traits.alwaysRelevant() && !traits.onlyRelevantToOwner() && !traits.usesOwnerRelevancy();
            culled |= Double.isFinite(cullCm) && (ordinary || rules.ruleWithoutTie(actor) == null);
        }
    }

    private static double only(DoubleSummaryStatistics values) {
        return values.getMin() == values.getMax() ? values.getMin() : Double.NaN;
    }
}
