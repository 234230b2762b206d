package dev.repscope.whatif.tune;

import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Counts;
import dev.repscope.event.ActorClass;
import dev.repscope.findings.Finding;
import dev.repscope.whatif.ClassOutcome;
import dev.repscope.whatif.ClassUse;
import dev.repscope.whatif.Figures;
import dev.repscope.whatif.Measure;
import dev.repscope.whatif.Outcome;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;

/** The figures and findings of one replay under one plan, without the rest of its analysis. */
record Trial(Figures totals, Map<String, OfClass> classes, List<Finding> findings, double connectionSeconds) {
    record OfClass(ActorClass type, Figures figures, ClassUse use, boolean reachesClients, boolean isAiPawn) {
        /** The worse of staleness and wake delay, or 0 if neither was measured. */
        double latenessSeconds() {
            return DoubleStream.of(figures.get(Measure.STALENESS), figures.get(Measure.WAKE_DELAY))
                    .filter(Double::isFinite)
                    .max()
                    .orElse(0);
        }

        /** What never popped in would have done so at its cull distance. NaN if it has none. */
        double popInCm() {
            double measured = figures.get(Measure.POP_IN);
            return Double.isNaN(measured) ? use.cullDistanceCm() : measured;
        }
    }

    static Trial of(Outcome outcome) {
        Map<String, OfClass> classes = new LinkedHashMap<>();
        for (ClassOutcome each : outcome.classes()) {
            Counts counts = each.stats().counts();
            // Clients have a placed actor from their map, and need only its changes.
            boolean reaches = counts.get(each.use().isAllPlaced() ? Counter.PROPERTY_BITS : Counter.OPENS) > 0;
            boolean aiPawn =
                    each.stats().type().engineClass().isPawn() && !each.use().isPlayersPawn();
            classes.put(each.name(), new OfClass(each.declared(), each.figures(), each.use(), reaches, aiPawn));
        }
        return new Trial(
                outcome.figures(),
                classes,
                outcome.diagnosis().findings(),
                outcome.analysis().connectionSeconds());
    }

    /** Every replay of a match has the same classes. */
    OfClass of(ActorClass type) {
        return Objects.requireNonNull(classes.get(type.name()));
    }
}
