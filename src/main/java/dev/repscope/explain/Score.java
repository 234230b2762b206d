package dev.repscope.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.repscope.replication.Priority;
import dev.repscope.replication.Ranking;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import dev.repscope.world.Viewer;
import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * An actor's place in one connection's priority order, with the parts of its priority (P1).
 *
 * @param scoredAs the actor itself, or the owner whose priority it uses
 * @param overridden whether {@code weight} is the game's own answer
 */
record Score(Ranking ranking, Actor scoredAs, boolean overridden, double netPriority, double weight, boolean aged) {

    /** {@code aged} is false for an actor that had no channel. */
    static Score of(Ranking ranking, Actor actor, Client client, boolean aged) {
        Viewer viewer = Collections.max(
                client.viewers(), Comparator.comparingDouble(candidate -> Priority.weight(actor, candidate)));
        Actor scored = Priority.scoredAs(actor, viewer);
        boolean overridden = scored.answersFor(client).priority() != null;
        return new Score(
                ranking, scored, overridden, scored.traits().netPriority(), Priority.weight(actor, viewer), aged);
    }

    List<String> describe(Actor actor) {
        String parts =
                weight <= 0 ? ", since its NetPriority is 0." : " = 65,536 x " + weightText(actor) + " x " + age();
        return List.of(Words.number((double) ranking.priority()) + parts, Words.sentence(rank()));
    }

    /** A clause such as "it ranked 40 of 60, and the budget ran out after 12, at priority 9,000". */
    String rank() {
        String place = "it ranked " + Words.number(ranking.rank()) + " of " + Words.number(ranking.entries());
        if (ranking.reached() == 0) {
            return place + ", and the connection was over budget before the first";
        }
        return ranking.reached() == ranking.entries()
                ? place + ", and every one was reached"
                : place + ", and the budget ran out after " + Words.number(ranking.reached()) + ", at priority "
                        + Words.number((double) ranking.cutOffPriority());
    }

    void write(JsonGenerator json) throws IOException {
        json.writeNumberField("priority", ranking.priority());
        json.writeNumberField("rank", ranking.rank());
        json.writeNumberField("entries", ranking.entries());
        json.writeNumberField("reached", ranking.reached());
        Json.number(json, "cutOffPriority", ranking.reached() == 0 ? Double.NaN : (double) ranking.cutOffPriority());
    }

    private String weightText(Actor actor) {
        String whose = scoredAs == actor ? "" : " (its owner " + scoredAs + "'s)";
        return overridden
                ? Words.number(weight) + " from the game's own GetNetPriority" + whose
                : "NetPriority " + Words.number(netPriority) + whose + " x view factor "
                        + Words.number(weight / netPriority);
    }

    private String age() {
        return Words.number(ageSeconds()) + " s"
                + (aged ? " since its last evaluation." : " (SpawnPrioritySeconds: with no channel it does not age).");
    }

    /** A priority is a whole number, so dividing a small one would turn 1 s into 0.999 s. Takes the roundest that fits. */
    private double ageSeconds() {
        double perSecond = Priority.SCALE * weight;
        double seconds = ranking.priority() / perSecond;
        return DoubleStream.of(1, 10, 100)
                .map(steps -> Math.rint(seconds * steps) / steps)
                .filter(round -> Math.round(round * perSecond) == ranking.priority())
                .findFirst()
                .orElse(seconds);
    }
}
