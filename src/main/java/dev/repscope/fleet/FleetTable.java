package dev.repscope.fleet;

import dev.repscope.findings.Severity;
import dev.repscope.fleet.MatchSummary.Part;
import dev.repscope.text.Enums;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A fleet's tables, as CSV and Parquet both hold them. Each row is of one match. The columns are promised to other programs:
 * add to them, and never rename one.
 */
public enum FleetTable {
    MATCHES,
    CLASSES,
    MEMBERS,
    FINDINGS;

    /** What a column holds: a String, a Long, a Double or a Boolean. What was not measured is null. */
    public enum CellKind {
        TEXT,
        COUNT,
        DECIMAL,
        FLAG
    }

    /** One part of one match, of which a row is made. */
    record RowSource(String input, MatchSummary summary, Readings readings, Part part) {}

    /** One column of a table. */
    public static final class TableColumn {
        private final String name;
        private final CellKind kind;
        private final Function<RowSource, @Nullable Object> cell;

        private TableColumn(String name, CellKind kind, Function<RowSource, @Nullable Object> cell) {
            this.name = name;
            this.kind = kind;
            this.cell = cell;
        }

        public String name() {
            return name;
        }

        public CellKind kind() {
            return kind;
        }
    }

    public String id() {
        return Enums.idOf(this);
    }

    public List<TableColumn> columns() {
        List<TableColumn> columns = new ArrayList<>();
        columns.add(new TableColumn("input", CellKind.TEXT, RowSource::input));
        columns.add(new TableColumn("match", CellKind.TEXT, row -> row.summary().name()));
        columns.addAll(
                switch (this) {
                    case MATCHES -> matchColumns();
                    case CLASSES -> classColumns();
                    case MEMBERS -> memberColumns();
                    case FINDINGS ->
                        List.of(
                                text("id", "id"),
                                text("severity", "severity"),
                                text("class", "class"),
                                text("title", "title"));
                });
        return columns;
    }

    /** One match's rows, each with a cell for each of the {@link #columns}. */
    public List<@Nullable Object[]> rowsOf(String input, MatchSummary summary) {
        List<Part> parts = switch (this) {
            case MATCHES -> List.of(summary.totals());
            case CLASSES -> summary.classes();
            case MEMBERS -> summary.members();
            case FINDINGS -> summary.findings();
        };
        Readings readings = new Readings(summary);
        List<TableColumn> columns = columns();
        return parts.stream()
                .map(part -> new RowSource(input, summary, readings, part))
                .map(row ->
                        columns.stream().map(column -> column.cell.apply(row)).toArray())
                .toList();
    }

    private static List<TableColumn> matchColumns() {
        return Stream.of(
                        Stream.of(
                                decimal("seconds", row -> row.summary().seconds()),
                                new TableColumn(
                                        "complete",
                                        CellKind.FLAG,
                                        row -> row.summary().isComplete()),
                                count(
                                        "connections",
                                        row -> row.summary().connections().size()),
                                decimal(
                                        "connectionSeconds",
                                        row -> row.summary().connectionSeconds()),
                                count("bytes")),
                        FleetMetric.OF_A_MATCH.stream()
                                .map(metric -> decimal(
                                        metric.id(), row -> row.readings().valueOf(Indicator.ofMatch(metric)))),
                        Arrays.stream(Severity.values())
                                .map(severity -> count(severity.id() + "s", row ->
                                        (double) row.summary().countFindings(severity.id()))))
                .flatMap(Function.identity())
                .toList();
    }

    private static List<TableColumn> classColumns() {
        return List.of(
                text("class", "name"),
                count("actors"),
                count("bunchBits"),
                bytesPerConnectionSecond("bunchBits"),
                count("evaluations"),
                count("opens"),
                count("reopens"),
                count("rpcsDelivered"),
                count("noticeableRpcsMissed"),
                decimal(FleetMetric.STALENESS.id(), row -> row.part().number(FleetMetric.STALENESS.id())));
    }

    private static List<TableColumn> memberColumns() {
        return List.of(
                text("class", "class"),
                text("member", "name"),
                text("kind", "kind"),
                count("bits"),
                count("sends"),
                bytesPerConnectionSecond("bits"));
    }

    private static TableColumn bytesPerConnectionSecond(String bitsField) {
        return decimal(
                FleetMetric.BYTES.id(),
                row -> row.summary().perConnectionSecond(row.part().number(bitsField) / Byte.SIZE));
    }

    private static TableColumn text(String name, String field) {
        return new TableColumn(name, CellKind.TEXT, row -> row.part().textOrNull(field));
    }

    private static TableColumn count(String field) {
        return count(field, row -> row.part().number(field));
    }

    private static TableColumn count(String name, ToDoubleFunction<RowSource> count) {
        return new TableColumn(name, CellKind.COUNT, row -> {
            double value = count.applyAsDouble(row);
            return Double.isFinite(value) ? Long.valueOf((long) value) : null;
        });
    }

    private static TableColumn decimal(String name, ToDoubleFunction<RowSource> number) {
        return new TableColumn(name, CellKind.DECIMAL, row -> {
            double value = number.applyAsDouble(row);
            return Double.isFinite(value) ? Double.valueOf(value) : null;
        });
    }
}
