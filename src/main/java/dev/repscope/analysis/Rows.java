package dev.repscope.analysis;

import dev.repscope.analysis.series.MatchSeries;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Connection;
import dev.repscope.world.Actor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Receives the rows of the tables that are too long to keep, in an order that does not depend on threads. */
public interface Rows {
    Rows NONE = new Rows() {};

    /** Why a channel opened. */
    enum Opening {
        FIRST("first"),
        REOPEN("reopen"),
        WAKE("wake"),
        /** After a close for its level, a tear-off or a temporary actor's bunch. */
        AGAIN("again");

        private final String id;

        Opening(String id) {
            this.id = id;
        }

        public String id() {
            return id;
        }

        static Opening after(@Nullable CloseReason lastClose) {
            if (lastClose == null) {
                return FIRST;
            }
            return lastClose == CloseReason.RELEVANCY ? REOPEN : lastClose == CloseReason.DORMANCY ? WAKE : AGAIN;
        }
    }

    /** {@code closedSeconds} is how long the channel had been closed, or NaN for a first open. */
    default void opened(
            Clock clock, Actor actor, Connection connection, Opening opening, boolean forced, double closedSeconds) {}

    default void closed(Clock clock, Actor actor, Connection connection, CloseReason reason) {}

    default void missed(MissedRpc miss) {}

    default void absenceEnded(Absence absence) {}

    /** Where the counts are to be kept over time, if anywhere. */
    default @Nullable MatchSeries series() {
        return null;
    }

    /** Tells each of these, in order. */
    static Rows all(List<Rows> readers) {
        return new SharedRows(readers);
    }
}
