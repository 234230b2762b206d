package dev.repscope.report.page;

import dev.repscope.text.Decimals;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A table that sorts and filters. It keeps the first {@link #MAX_ROWS} of {@code allRows}, and says so. With no row it
 * is left out.
 */
public record PageTable(String title, String note, List<Column> columns, List<List<Cell>> rows, int allRows)
        implements Block {
    public static final int MAX_ROWS = 200;

    /** Whether a column holds names, sentences or numbers. */
    public enum ColumnKind {
        NAME,
        PROSE,
        NUMBER;

        public String css() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public record Column(String heading, ColumnKind kind) {}

    /** A stretch of one connection's time, to which a click brings the charts and the map. */
    public record Focus(long connection, double fromSeconds, double toSeconds) {
        /** The three, for the script. */
        public String data() {
            return connection + " " + Decimals.spell(fromSeconds) + " " + Decimals.spell(toSeconds);
        }
    }

    /**
     * One value as it is shown.
     *
     * @param value what it sorts by; null to sort by the text
     * @param barPercent the length of the bar behind it; null for none
     */
    public record Cell(
            String text,
            @Nullable String value,
            @Nullable Integer barPercent,
            @Nullable Focus focus) {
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
        private final int allRows;
        private final List<Column> columns = new ArrayList<>();
        private final List<Function<T, Cell>> cells = new ArrayList<>();
        private String note = "";

        private Builder(String title, List<T> all) {
            this.title = title;
            this.items = all.subList(0, Math.min(MAX_ROWS, all.size()));
            this.allRows = all.size();
        }

        /** Says what the columns mean. */
        public Builder<T> note(String text) {
            note = text;
            return this;
        }

        public Builder<T> text(String heading, Function<T, String> text) {
            return add(heading, ColumnKind.NAME, item -> new Cell(text.apply(item), null, null, null));
        }

        /** Text that may wrap. */
        public Builder<T> prose(String heading, Function<T, String> text) {
            return add(heading, ColumnKind.PROSE, item -> new Cell(text.apply(item), null, null, null));
        }

        public Builder<T> count(String heading, ToLongFunction<T> count) {
            return number(heading, item -> (double) count.applyAsLong(item), value -> Units.count((long) value));
        }

        /** NaN is shown as a dash, and sorts last. */
        public Builder<T> number(String heading, ToDoubleFunction<T> number, DoubleFunction<String> unit) {
            return add(heading, ColumnKind.NUMBER, item -> cellOf(number.applyAsDouble(item), unit, null, null));
        }

        /** A number, where each row has a unit of its own. */
        public Builder<T> mixed(String heading, ToDoubleFunction<T> number, BiFunction<T, Double, String> unit) {
            return add(
                    heading,
                    ColumnKind.NUMBER,
                    item -> cellOf(number.applyAsDouble(item), value -> unit.apply(item, value), null, null));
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
                return cellOf(value, unit, value > 0 ? (int) Math.round(100 * value / largest) : 0, null);
            });
        }

        /** The start of a stretch of time, as a link to it; a dash for null. */
        public Builder<T> moment(String heading, Function<T, @Nullable Focus> focus) {
            return add(heading, ColumnKind.NUMBER, item -> {
                Focus target = focus.apply(item);
                return cellOf(target == null ? Double.NaN : target.fromSeconds(), Units::moment, null, target);
            });
        }

        public PageTable build() {
            List<List<Cell>> rows = items.stream()
                    .map(item -> cells.stream().map(cell -> cell.apply(item)).toList())
                    .toList();
            return new PageTable(title, note, List.copyOf(columns), rows, allRows);
        }

        private Builder<T> add(String heading, ColumnKind kind, Function<T, Cell> cell) {
            columns.add(new Column(heading, kind));
            cells.add(cell);
            return this;
        }

        private static Cell cellOf(
                double value, DoubleFunction<String> unit, @Nullable Integer barPercent, @Nullable Focus focus) {
            return Double.isFinite(value)
                    ? new Cell(unit.apply(value), Decimals.spell(value), barPercent, focus)
                    : new Cell(Units.UNKNOWN, null, null, null);
        }
    }
}
