package dev.repscope.report.whatif;

import static java.util.Objects.requireNonNull;

import dev.repscope.report.CsvWriter;
import dev.repscope.whatif.Axis;
import dev.repscope.whatif.Measure;
import dev.repscope.whatif.Sweep;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** {@code sweep.csv}: a column for each varied key, then the counts by name, then the rates and side effects. */
final class SweepCsv {
    static final String NAME = "sweep.csv";

    /** These groups come last, so that no earlier column moves. */
    private static final List<Measure> ADDED_LATER = List.of(Measure.MEDIAN_STALENESS);

    private static final List<Measure> OF_THE_SERVER =
            Arrays.stream(Measure.values()).filter(Measure::isOfTheServer).toList();

    private static final List<String> COUNTS_OF_LOSS = List.of(
            "packetsLost",
            "rpcsHeldUp",
            "valuesNeverRepaired",
            "resentBunchBits",
            "resentBits",
            "rpcsMissed.packet-lost");
    private static final List<Measure> OF_THE_LINK = List.of(Measure.HOLD_UP, Measure.ARRIVAL);

    private static final List<CsvColumn> OF_AN_ESTIMATE = List.of(
            new CsvColumn(
                    "estimatedBytesPerConnectionSecondLow",
                    (point, csv) -> csv.decimal(point.mean().low())),
            new CsvColumn(
                    "estimatedBytesPerConnectionSecondHigh",
                    (point, csv) -> csv.decimal(point.mean().high())));

    private record CsvColumn(String heading, BiConsumer<Sweep.GridPoint, CsvWriter> cell) {}

    private SweepCsv() {}

    static void write(Sweep sweep, OutputStream file, boolean forExcel) throws IOException {
        Set<String> counts = sweep.points().get(0).counts().keySet();
        List<Measure> measures = Arrays.stream(Measure.values())
                .filter(measure -> !counts.contains(measure.id()) && !measure.isOfTheServer() && !measure.isOfLoss())
                .filter(measure -> !ADDED_LATER.contains(measure) && !OF_THE_LINK.contains(measure))
                .toList();
        List<CsvColumn> columns = Stream.of(
                        columnsOf(counts.stream().filter(count -> !COUNTS_OF_LOSS.contains(count))),
                        columnsOf(measures, sweep),
                        columnsOf(ADDED_LATER, sweep),
                        columnsOf(OF_THE_SERVER, sweep),
                        columnsOf(COUNTS_OF_LOSS.stream()),
                        columnsOf(OF_THE_LINK, sweep),
                        OF_AN_ESTIMATE.stream().filter(column -> sweep.isEstimate()))
                .flatMap(group -> group)
                .toList();
        List<String> headings =
                new ArrayList<>(sweep.axes().stream().map(Axis::key).toList());
        columns.forEach(column -> headings.add(column.heading()));
        try (CsvWriter csv = new CsvWriter(file, headings, forExcel)) {
            for (Sweep.GridPoint point : sweep.points()) {
                point.values().forEach(value -> writeValue(value, csv));
                columns.forEach(column -> column.cell().accept(point, csv));
                csv.endRow();
            }
        }
    }

    private static Stream<CsvColumn> columnsOf(Stream<String> counts) {
        return counts.map(count -> new CsvColumn(
                count, (point, csv) -> csv.number(requireNonNull(point.counts().get(count)))));
    }

    /** The values, and then the classes of those that are one class's. */
    private static Stream<CsvColumn> columnsOf(List<Measure> measures, Sweep sweep) {
        return Stream.concat(
                measures.stream()
                        .map(measure -> new CsvColumn(
                                measure.id(),
                                (point, csv) -> csv.decimal(point.figures().get(measure)))),
                measures.stream()
                        .filter(Measure::isOfOneClass)
                        .map(measure -> new CsvColumn(
                                measure.id() + "Class",
                                (point, csv) -> csv.text(sweep.classNames().getOrDefault(measure, "")))));
    }

    /** As text, a negative number would be guarded like a formula. */
    private static void writeValue(String value, CsvWriter csv) {
        if (Axis.numberOf(value) < 0) {
            csv.decimal(Axis.numberOf(value));
        } else {
            csv.text(value);
        }
    }
}
