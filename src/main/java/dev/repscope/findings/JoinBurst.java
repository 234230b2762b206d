package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Episode;
import dev.repscope.analysis.Join;
import dev.repscope.analysis.Overload;
import dev.repscope.analysis.Sighting;
import dev.repscope.text.Units;
import dev.repscope.traffic.Time;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A joining player who is owed more initial bunches than the rate carries in a second. */
final class JoinBurst {
    private JoinBurst() {}

    static void find(Analysis analysis, List<Draft> found) {
        Overload joins = Overload.of(analysis, Overload.Cause.JOIN);
        if (!joins.isEmpty()) {
            found.add(draft(analysis, joins));
        }
    }

    private static Draft draft(Analysis analysis, Overload joins) {
        Episode worst = joins.longest();
        Join join = Objects.requireNonNull(worst.join());
        Draft draft = new Draft(
                        Problem.JOIN_BURST,
                        join.seconds() >= RateAdvice.GRAVE_SECONDS ? Severity.ERROR : Severity.WARNING,
                        worst.classes().isEmpty()
                                ? null
                                : worst.classes().get(0).type(),
                        worst.client() + " waited " + Units.seconds(join.seconds()) + " for the world on joining")
                .evidence("The initial bunches of " + Units.count(join.actors(), "actor") + " came to "
                        + Units.bits((double) join.bits()) + ", at a limit of "
                        + worst.limit() + ". The last was "
                        + join.last().actor() + ", at "
                        + Units.moment(join.last().seconds()) + "."
                        + (join.missing() == 0 ? "" : " " + Units.count(join.missing()) + " more never arrived."))
                .advice(
                        "Have what a player stands on sent first, as by a higher priority, or hold the pawn still until its"
                                + " surroundings have arrived. To shorten the burst, send less with each actor, lower their cull"
                                + " distance, or " + RateAdvice.raiseTheLimit(worst));
        lateBase(join).ifPresent(draft::evidence);
        if (joins.episodes().size() > 1) {
            draft.evidence(Units.count(joins.episodes().size(), "join") + " took a second or more.");
        }
        return RateAdvice.withEnoughRate(draft, analysis, worst)
                .why(Objects.requireNonNullElse(join.base(), join.last()).actor(), worst.client())
                .assuming(RateAdvice.isRateAssumed(analysis), "the connection's rate");
    }

    private static Optional<String> lateBase(Join join) {
        Sighting pawn = join.pawn();
        Sighting base = join.base();
        if (pawn == null || base == null || !Time.exceeds(base.seconds(), pawn.seconds())) {
            return Optional.empty();
        }
        return Optional.of("The player's pawn, " + pawn.actor() + ", came "
                + Units.seconds(base.seconds() - pawn.seconds()) + " before its base, " + base.actor() + ".");
    }
}
