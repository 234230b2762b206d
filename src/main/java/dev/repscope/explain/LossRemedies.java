package dev.repscope.explain;

import static dev.repscope.explain.Remedy.advice;

import dev.repscope.explain.facts.Cause;
import dev.repscope.explain.facts.Snapshot;
import dev.repscope.settings.ReplicationKind;
import dev.repscope.settings.Settings;
import java.util.List;
import java.util.stream.Stream;

/** Remedies for a client that lacks something which was sent to it and lost. */
record LossRemedies(Snapshot now, Cause.Lost lost, Settings settings) {
    private static final Remedy ONLY_THE_LINK = advice("No setting of the actor's hastens this: the server learns of a"
            + " loss only from the client's answer to a later packet, and then sends again.");

    /** None if something besides the loss is in the way, such as saturation. */
    List<Remedy> inOrder() {
        if (lost.ending() == Cause.Lost.Ending.NEVER) {
            return List.of(advice("Nothing repairs a last update. Send what must arrive as a reliable multicast, or"
                    + " tear the actor off a few round trips after its last change."));
        }
        if (lost.what() == Cause.Lost.What.OPENING) {
            return List.of(ONLY_THE_LINK);
        }
        if (lost.what() != Cause.Lost.What.VALUE || !now.state().isUpdating()) {
            return List.of();
        }
        return waitsForItsTurn() ? moreTurns() : List.of(ONLY_THE_LINK);
    }

    /** K12. Iris schedules a repair at once. */
    private boolean waitsForItsTurn() {
        return settings.replication() != ReplicationKind.IRIS
                && now.latest() != null
                && now.seconds() - now.consideration().seconds() >= Snapshot.NOTABLE_SECONDS;
    }

    /** A turn in the second half of the wait, since the NAK takes up the first of it. */
    private List<Remedy> moreTurns() {
        String why =
                "A lost value waits for its actor's next turn, so give it more turns. ForceNetUpdate with the change"
                        + " does not help.";
        double halfSeconds = (now.seconds() - lost.sentSeconds()) / 2;
        long halfTicks = (long) (halfSeconds * settings.tickRateHz() + 1e-3);
        Stream<Remedy> faster = new Pacing(now, now.seconds() - halfSeconds, now.tick() - halfTicks, settings)
                .inOrder().stream()
                        .filter(remedy -> remedy.setting() != null)
                        .map(remedy -> new Remedy(why, remedy.setting()));
        return Stream.concat(faster, Stream.of(ONLY_THE_LINK)).toList();
    }
}
