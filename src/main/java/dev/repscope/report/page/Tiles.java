package dev.repscope.report.page;

import java.util.List;

/** A row of headline figures. */
public record Tiles(List<Tile> tiles) implements Block {
    /** {@code section} is the id of the section that has the evidence. */
    public record Tile(String label, String value, String detail, String section) {}
}
