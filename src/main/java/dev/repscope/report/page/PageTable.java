package dev.repscope.report.page;

import dev.repscope.text.Decimals;
import dev.repscope.text.Enums;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A table that sorts and filters. It keeps the first {@link #MAX_ROWS} of {@code allRows}, and says so. With no row it
 * is not shown. A selection keeps the rows that link to it, unless the table is computed.
 *
 * @param computedBy the id under which the script works out its rows for a selection, or null
 * @param listed {@link Listed}, packed, if its rows have a time; otherwise null
 */
public record PageTable(
        String title,
        String note,
        List<Column> columns,
        List<List<Cell>> rows,
        int allRows,
        @Nullable String computedBy,
        @Nullable String listed)
        implements Block {
    private static final int MAX_LISTED_ROWS = 5000;

    public static final int MAX_ROWS = 200;

    /** Whether a column holds names, sentences or numbers. */
    public enum ColumnKind {
        NAME,
        PROSE,
        NUMBER;

        public String css() {
            return Enums.idOf(this);
        }
    }

    public record Column(String heading, ColumnKind kind) {}

    /** A stretch of one connection's time, which a click selects. */
    public record Focus(long connection, double fromSeconds, double toSeconds) {
        Cell cell() {
            SelectionLink link =
                    SelectionLink.toConnection(connection).and(SelectionLink.toStretch(fromSeconds, toSeconds));
            return new Cell(List.of(new Span(Units.moment(fromSeconds), link)), Decimals.spell(fromSeconds), null);
        }
    }

    /** When a row's subject happened, both ends included. */
    public record During(double fromSeconds, double toSeconds) {}

    /** More rows than are shown at first, for a selection to choose from. {@code whole} names the file that has all. */
    record Listed(List<During> times, List<List<Cell>> rows, String whole) {}

    /**
     * One value as it is shown.
     *
     * @param value what it sorts by; null to sort by the text
     * @param barPercent the length of the bar behind it; null for none
     */
    public record Cell(
            List<Span> spans,
            @Nullable String value,
            @Nullable Integer barPercent) {
        public static Cell of(List<Span> spans) {
            return new Cell(spans, null, null);
        }

        public static Cell of(String text) {
            return of(List.of(new Span(text)));
        }

        /** One that sorts by a number. NaN sorts last. */
        public static Cell of(String text, double value) {
            return new Cell(List.of(new Span(text)), Double.isNaN(value) ? null : sortKeyOf(value), null);
        }

        private static String sortKeyOf(double value) {
            return Double.isFinite(value) ? Decimals.spell(value) : Double.toString(value);
        }

        public @Nullable String style() {
            return barPercent == null ? null : "--bar:" + barPercent + "%";
        }
    }

    /** {@code items} become the rows, and should come with the most important first. */
    public static <T> Builder<T> of(String title, List<T> items) {
        return new Builder<>(title, items);
    }

    /** Adds columns from left to right. */
    public static final class Builder<T> {
        private final String title;
        private final List<T> items;
        private final List<T> all;
        private final List<Column> columns = new ArrayList<>();
        private final List<Function<T, Cell>> cells = new ArrayList<>();
        private String note = "";
        private @Nullable String computedBy;
        private @Nullable Function<T, During> during;
        private String whole = "";

        private Builder(String title, List<T> all) {
            this.title = title;
            this.items = all.subList(0, Math.min(MAX_ROWS, all.size()));
            this.all = all;
        }

        /** Says what the columns mean. */
        public Builder<T> note(String text) {
            note = text;
            return this;
        }

        public Builder<T> text(String heading, Function<T, String> text) {
            return add(heading, ColumnKind.NAME, item -> Cell.of(text.apply(item)));
        }

        /** The script's table of this id gives the same columns, by their headings, for any selection. */
        public Builder<T> computedBy(String id) {
            computedBy = id;
            return this;
        }

        /** A selection keeps the rows that overlap its time. {@code file} is named if there are too many to keep. */
        public Builder<T> listed(Function<T, During> time, String file) {
            during = time;
            whole = file;
            return this;
        }

        /** A name that is a link. */
        public Builder<T> link(String heading, Function<T, Span> name) {
            return add(heading, ColumnKind.NAME, item -> Cell.of(List.of(name.apply(item))));
        }

        /** Text with links that may wrap. */
        public Builder<T> spans(String heading, Function<T, List<Span>> spans) {
            return add(heading, ColumnKind.PROSE, item -> Cell.of(spans.apply(item)));
        }

        /** Text that may wrap. */
        public Builder<T> prose(String heading, Function<T, String> text) {
            return add(heading, ColumnKind.PROSE, item -> Cell.of(text.apply(item)));
        }

        public Builder<T> count(String heading, ToLongFunction<T> count) {
            return number(heading, item -> (double) count.applyAsLong(item), value -> Units.count((long) value));
        }

        /** NaN is shown as a dash, and sorts last. */
        public Builder<T> number(String heading, ToDoubleFunction<T> number, DoubleFunction<String> unit) {
            return add(heading, ColumnKind.NUMBER, item -> cellOf(number.applyAsDouble(item), unit, null));
        }

        /** A number, where each row has a unit of its own. */
        public Builder<T> mixed(String heading, ToDoubleFunction<T> number, BiFunction<T, Double, String> unit) {
            return add(
                    heading,
                    ColumnKind.NUMBER,
                    item -> cellOf(number.applyAsDouble(item), value -> unit.apply(item, value), null));
        }

        /** A number with a bar behind it, in proportion to the column's largest. */
        public Builder<T> bar(String heading, ToDoubleFunction<T> number, DoubleFunction<String> unit) {
            double largest = items.stream()
                    .mapToDouble(number)
                    .filter(Double::isFinite)
                    .max()
                    .orElse(0);
            return add(heading, ColumnKind.NUMBER, item -> {
                double value = number.applyAsDouble(item);
                return cellOf(value, unit, value > 0 ? (int) Math.round(100 * value / largest) : 0);
            });
        }

        /** A time that is a link; a dash for null. */
        public Builder<T> moment(String heading, Function<T, @Nullable Focus> focus) {
            return add(heading, ColumnKind.NUMBER, item -> {
                Focus target = focus.apply(item);
                return target == null ? Cell.of(Units.UNKNOWN) : target.cell();
            });
        }

        /** For a column whose rows have different units. */
        public Builder<T> numberCell(String heading, Function<T, Cell> cell) {
            return add(heading, ColumnKind.NUMBER, cell);
        }

        public PageTable build() {
            String listed = null;
            if (during != null) {
                List<T> kept = all.subList(0, Math.min(MAX_LISTED_ROWS, all.size()));
                listed = Packed.json(new Listed(kept.stream().map(during).toList(), rowsOf(kept), whole));
            }
            return new PageTable(title, note, List.copyOf(columns), rowsOf(items), all.size(), computedBy, listed);
        }

        private List<List<Cell>> rowsOf(List<T> some) {
            return some.stream()
                    .map(item -> cells.stream().map(cell -> cell.apply(item)).toList())
                    .toList();
        }

        private Builder<T> add(String heading, ColumnKind kind, Function<T, Cell> cell) {
            columns.add(new Column(heading, kind));
            cells.add(cell);
            return this;
        }

        private static Cell cellOf(double value, DoubleFunction<String> unit, @Nullable Integer barPercent) {
            return Double.isFinite(value)
                    ? new Cell(List.of(new Span(unit.apply(value))), Decimals.spell(value), barPercent)
                    : Cell.of(Units.UNKNOWN);
        }
    }
}
