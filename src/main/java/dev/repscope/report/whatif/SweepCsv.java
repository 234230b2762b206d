package dev.repscope.report.whatif;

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

/** {@code sweep.csv}: a column for each varied key, then the counts by name, then the rates and prices. */
final class SweepCsv {
    static final String NAME = "sweep.csv";

    private SweepCsv() {}

    static void write(Sweep sweep, OutputStream file, boolean forExcel) throws IOException {
        Set<String> counts = sweep.points().get(0).counts().keySet();
        List<Measure> measures = Arrays.stream(Measure.values())
                .filter(measure -> !counts.contains(measure.id()))
                .toList();
        List<String> headings =
                new ArrayList<>(sweep.axes().stream().map(Axis::key).toList());
        headings.addAll(counts);
        measures.forEach(measure -> headings.add(measure.id()));
        List<Measure> ofOneClass =
                measures.stream().filter(Measure::isOfOneClass).toList();
        ofOneClass.forEach(measure -> headings.add(measure.id() + "Class"));
        try (CsvWriter csv = new CsvWriter(file, headings, forExcel)) {
            for (Sweep.Point point : sweep.points()) {
                point.values().forEach(value -> writeValue(value, csv));
                point.counts().values().forEach(csv::number);
                measures.forEach(measure -> csv.decimal(point.figures().get(measure)));
                ofOneClass.forEach(measure -> csv.text(sweep.classNames().getOrDefault(measure, "")));
                csv.endRow();
            }
        }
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
