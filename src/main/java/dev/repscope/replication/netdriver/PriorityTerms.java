package dev.repscope.replication.netdriver;

import dev.repscope.replication.channel.ActorChannel;
import dev.repscope.text.Units;
import dev.repscope.traffic.Ranking;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import dev.repscope.world.Viewer;
import java.util.Collections;
import java.util.Comparator;

/**
 * The parts of one priority (P1), for {@code why}.
 *
 * @param hasChannel false if the age is SpawnPrioritySeconds
 */
record PriorityTerms(
        Actor actor, Actor scoredAs, double netPriority, double weight, double ageSeconds, boolean hasChannel)
        implements Ranking.Terms {

    static PriorityTerms of(ActorChannel channel, double ageSeconds) {
        Actor actor = channel.actor();
        Client client = channel.connection().client();
        Viewer best =
                Collections.max(client.viewers(), Comparator.comparingDouble(each -> Priority.weight(actor, each)));
        Actor scored = Priority.scoredAs(actor, best);
        double netPriority = scored.answersFor(client).priority() != null
                ? Double.NaN
                : scored.traits().netPriority();
        return new PriorityTerms(
                actor, scored, netPriority, Priority.weight(actor, best), ageSeconds, channel.isOpen());
    }

    @Override
    public String formula() {
        if (weight <= 0) {
            return Double.isNaN(netPriority)
                    ? ", since the game's own GetNetPriority gives 0."
                    : ", since its NetPriority is 0.";
        }
        String whose = scoredAs == actor ? "" : " (its owner " + scoredAs + "'s)";
        String weighting = Double.isNaN(netPriority)
                ? number(weight) + " from the game's own GetNetPriority" + whose
                : "NetPriority " + number(netPriority) + whose + " x view factor " + number(weight / netPriority);
        return " = " + number(Priority.SCALE) + " x " + weighting + " x " + number(ageSeconds) + " s"
                + (hasChannel
                        ? " since its last evaluation."
                        : " (SpawnPrioritySeconds: with no channel it does not age).");
    }

    private static String number(double value) {
        return Units.precise(value);
    }
}
