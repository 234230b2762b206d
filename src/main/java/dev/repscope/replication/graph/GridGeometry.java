package dev.repscope.replication.graph;

/** Which cell a place is in (Y11). All that lies below the spatial bias falls into the first row or column. */
record GridGeometry(double cellSizeCm, double biasXCm, double biasYCm) {

    int column(double x) {
        return Math.max(0, (int) ((x - biasXCm) / cellSizeCm));
    }

    int row(double y) {
        return Math.max(0, (int) ((y - biasYCm) / cellSizeCm));
    }

    CellRange around(double x, double y, double cullCm) {
        return new CellRange(column(x - cullCm), column(x + cullCm), row(y - cullCm), row(y + cullCm));
    }
}
