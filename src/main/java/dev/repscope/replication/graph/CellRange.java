package dev.repscope.replication.graph;

/** The cells that an actor is in, both ends included (Y11). */
record CellRange(int west, int east, int south, int north) {
    static final CellRange NONE = new CellRange(0, -1, 0, -1);
    static final CellRange ALL = new CellRange(0, Integer.MAX_VALUE, 0, Integer.MAX_VALUE);

    boolean isEmpty() {
        return east < west;
    }

    /** Asked for every moving actor in every frame, where a record's own {@code equals} is slow to warm up. */
    boolean isSameAs(CellRange other) {
        return west == other.west && east == other.east && south == other.south && north == other.north;
    }

    boolean contains(int x, int y) {
        return west <= x && x <= east && south <= y && y <= north;
    }

    boolean contains(GridCell cell) {
        return contains(cell.x(), cell.y());
    }
}
