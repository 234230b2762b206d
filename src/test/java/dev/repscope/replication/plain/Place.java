package dev.repscope.replication.plain;

import dev.repscope.event.Vector;

/** Where an actor is. It has no {@code point} if it has no root, or if the source could not see its place. */
record Place(Vector point, boolean unknown) {
    static final Vector ORIGIN = new Vector(0, 0, 0);
    static final Place NOWHERE = new Place(null, false);
    static final Place UNKNOWN = new Place(null, true);

    static Place at(Vector point) {
        return new Place(point, false);
    }

    boolean hasRoot() {
        return point != null || unknown;
    }

    /** Something with no root is measured at the origin (Z14). */
    Vector seenFrom(Vector camera) {
        Vector here = point != null ? point : ORIGIN;
        return new Vector(here.x() - camera.x(), here.y() - camera.y(), here.z() - camera.z());
    }

    static double dot(Vector a, Vector b) {
        return a.x() * b.x() + a.y() * b.y() + a.z() * b.z();
    }
}
