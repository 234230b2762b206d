package dev.repscope.explain.wording;

import static dev.repscope.text.Units.moment;

import dev.repscope.explain.facts.Cause;
import dev.repscope.explain.facts.Cause.Lost.Ending;
import dev.repscope.explain.facts.Cause.Lost.What;
import dev.repscope.explain.facts.PairEvent;
import dev.repscope.traffic.LossEvent.Setback;

/** What packet loss did to one value, call, opening or close, in words. */
final class LossText {
    private LossText() {}

    /** Such as "Health was delayed by packet loss". */
    static String heading(PairEvent event) {
        return subject(event)
                + (lost(event).ending() == Ending.NEVER ? " was lost for good" : " was delayed by packet loss");
    }

    /** Such as "Health was sent at 1.00 s in a packet that was lost; no resend has got through". */
    static String clause(PairEvent event) {
        return subject(event) + " was " + story(lost(event));
    }

    /** Such as "sent at 12.03 s in a packet that was lost; sent again at 12.27 s; arrived at 12.33 s". */
    static String story(Cause.Lost lost) {
        return "sent at " + moment(lost.sentSeconds()) + setback(lost.setback()) + ending(lost);
    }

    private static String subject(PairEvent event) {
        return switch (lost(event).what()) {
            case VALUE, CALL -> event.names().get(0);
            case OPENING -> "its opening";
            case CLOSE -> "its close";
        };
    }

    private static String setback(Setback setback) {
        return switch (setback) {
            case LOST -> " in a packet that was lost";
            case DROPPED -> " and dropped by the client, which still lacked the actor's lost opening";
            case HELD -> " and held by the client, behind a reliable message of this actor's that was lost";
        };
    }

    private static String ending(Cause.Lost lost) {
        boolean held = lost.setback() == Setback.HELD;
        return switch (lost.ending()) {
            case RESENT ->
                (held ? "; that one was sent again at " : "; sent again at ")
                        + moment(lost.resentSeconds())
                        + (held ? "; ran at " : "; arrived at ")
                        + moment(lost.arrivedSeconds());
            case REPLACED ->
                "; a newer value was sent at " + moment(lost.resentSeconds()) + "; arrived at "
                        + moment(lost.arrivedSeconds());
            case NEVER ->
                lost.what() == What.CALL
                        ? "; an unreliable call is never sent again"
                        : "; the actor's replication to this client ended before it could be sent again";
            case UNDER_WAY -> "; no resend has got through";
        };
    }

    private static Cause.Lost lost(PairEvent event) {
        return (Cause.Lost) event.cause();
    }
}
