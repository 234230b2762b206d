package dev.repscope.report.fleet;

import dev.repscope.fleet.FleetFolder;
import dev.repscope.fleet.FleetTable;
import dev.repscope.fleet.StoredMatch;
import dev.repscope.report.CsvWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;

/** One of a fleet's tables as CSV. It holds one summary in memory at a time. */
public final class FleetCsv {
    private FleetCsv() {}

    public static void write(
            FleetTable table, FleetFolder folder, List<StoredMatch> matches, OutputStream out, boolean forExcel)
            throws IOException {
        List<String> headings =
                table.columns().stream().map(FleetTable.TableColumn::name).toList();
        try (CsvWriter csv = new CsvWriter(out, headings, forExcel)) {
            for (StoredMatch match : matches) {
                for (Object[] row : table.rowsOf(match.input(), folder.read(match))) {
                    for (Object cell : row) {
                        if (cell instanceof Double decimal) {
                            csv.decimal(decimal);
                        } else {
                            csv.text(Objects.toString(cell, ""));
                        }
                    }
                    csv.endRow();
                }
            }
        }
    }
}
