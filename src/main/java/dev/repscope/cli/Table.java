package dev.repscope.cli;

import dev.repscope.text.ControlEscapes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Rows of text in aligned columns, for {@link Terminal#print}. */
final class Table {
    private static final String GAP = "  ";

    /** First and last code point of each range that a terminal draws two cells wide: Korean, Chinese, Japanese, emoji. */
    private static final int[][] WIDE = {
        {0x1100, 0x115F},
        {0x2E80, 0xA4CF},
        {0xAC00, 0xD7A3},
        {0xF900, 0xFAFF},
        {0xFE30, 0xFE6F},
        {0xFF00, 0xFF60},
        {0xFFE0, 0xFFE6},
        {0x1F300, 0x1FAFF},
        {0x20000, 0x3FFFD}
    };

    private final List<List<String>> rows = new ArrayList<>();
    private final BitSet rightAligned = new BitSet();

    /** With no headings, the table has no heading row. */
    Table(String... headings) {
        if (headings.length > 0) {
            row(headings);
        }
    }

    /** The number of terminal cells that a text takes. */
    static int width(String text) {
        return text.codePoints().map(Table::cells).sum();
    }

    /** Columns count from 0. */
    Table alignRight(int... columns) {
        Arrays.stream(columns).forEach(rightAligned::set);
        return this;
    }

    Table row(String... cells) {
        rows.add(Arrays.stream(cells).map(ControlEscapes::spellOut).toList());
        return this;
    }

    List<String> lines() {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                widths[column] = Math.max(widths[column], width(row.get(column)));
            }
        }
        return rows.stream().map(row -> line(row, widths)).toList();
    }

    private String line(List<String> row, int[] widths) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < row.size(); column++) {
            String cell = row.get(column);
            String padding = " ".repeat(widths[column] - width(cell));
            line.append(rightAligned.get(column) ? padding + cell : cell + padding)
                    .append(GAP);
        }
        return line.toString().stripTrailing();
    }

    private static int cells(int codePoint) {
        for (int[] range : WIDE) {
            if (codePoint >= range[0] && codePoint <= range[1]) {
                return 2;
            }
        }
        return Character.getType(codePoint) == Character.NON_SPACING_MARK ? 0 : 1;
    }
}
