package dev.repscope.analysis;

import dev.repscope.analysis.series.MatchSeries;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Connection;
import dev.repscope.world.Actor;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives the same rows to several readers, of which one at most keeps series. */
record SharedRows(List<Rows> readers) implements Rows {
    @Override
    public void opened(
            Clock clock, Actor actor, Connection connection, Opening opening, boolean forced, double closedSeconds) {
        for (Rows reader : readers) {
            reader.opened(clock, actor, connection, opening, forced, closedSeconds);
        }
    }

    @Override
    public void closed(Clock clock, Actor actor, Connection connection, CloseReason reason) {
        for (Rows reader : readers) {
            reader.closed(clock, actor, connection, reason);
        }
    }

    @Override
    public void missed(MissedRpc miss) {
        for (Rows reader : readers) {
            reader.missed(miss);
        }
    }

    @Override
    public void absenceEnded(Absence absence) {
        for (Rows reader : readers) {
            reader.absenceEnded(absence);
        }
    }

    @Override
    public @Nullable MatchSeries series() {
        return readers.stream()
                .map(Rows::series)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }
}
