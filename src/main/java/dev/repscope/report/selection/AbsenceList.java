package dev.repscope.report.selection;

import dev.repscope.analysis.Absence;
import dev.repscope.analysis.Absences;
import dev.repscope.analysis.Sighting;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;

/** The absences that the page lists. Of too many it keeps the shortest reopens, and then those that came nearest to one. */
final class AbsenceList {
    private static final int MOST = 60_000;

    /** In the order of time. A class is its index, and an outcome its place in Absences.Outcome. */
    @SuppressWarnings("ArrayRecordComponent") // It is only written as JSON.
    record Columns(
            double[] seconds,
            long[] connections,
            long[] actors,
            int[] classes,
            double[] lengthSeconds,
            double[] graceSeconds,
            int[] outcomes) {}

    /** It holds no actor, so that a destroyed one can be forgotten. */
    private record Row(
            long number,
            double seconds,
            long connection,
            long actor,
            int type,
            double lengthSeconds,
            double graceSeconds,
            Absences.Outcome outcome) {
        boolean isReopen() {
            return outcome == Absences.Outcome.RESPAWNED;
        }

        double secondsFromGrace() {
            return Math.abs(lengthSeconds - graceSeconds);
        }
    }

    private static final Comparator<Row> LEAST_NOTABLE_FIRST = Comparator.comparing(Row::isReopen)
            .thenComparingDouble(row -> -row.secondsFromGrace())
            .thenComparingLong(row -> -row.number());

    private final PriorityQueue<Row> kept = new PriorityQueue<>(LEAST_NOTABLE_FIRST);
    private long count;

    void add(Absence absence) {
        Sighting back = absence.back();
        Row row = new Row(
                count++,
                back.seconds(),
                Objects.requireNonNull(back.client()).id(),
                back.actor().id(),
                back.actor().type().index(),
                absence.lengthSeconds(),
                absence.graceSeconds(),
                absence.outcome());
        if (kept.size() < MOST) {
            kept.add(row);
        } else if (LEAST_NOTABLE_FIRST.compare(row, kept.element()) > 0) {
            kept.remove();
            kept.add(row);
        }
    }

    @SuppressWarnings("EnumOrdinal") // The script that reads it is written into the same file.
    Columns columns() {
        List<Row> rows =
                kept.stream().sorted(Comparator.comparingLong(Row::number)).toList();
        return new Columns(
                rows.stream().mapToDouble(Row::seconds).toArray(),
                rows.stream().mapToLong(Row::connection).toArray(),
                rows.stream().mapToLong(Row::actor).toArray(),
                rows.stream().mapToInt(Row::type).toArray(),
                rows.stream().mapToDouble(Row::lengthSeconds).toArray(),
                rows.stream().mapToDouble(Row::graceSeconds).toArray(),
                rows.stream().mapToInt(row -> row.outcome().ordinal()).toArray());
    }
}
