package dev.repscope.scenario;

import dev.repscope.event.Vector;

/** Vector arithmetic. StrictMath keeps a seed's match the same on every platform. */
final class Geometry {
    static final Vector ORIGIN = new Vector(0, 0, 0);

    private Geometry() {}

    static double metres(double metres) {
        return metres * 100;
    }

    static Vector ground(double xMetres, double yMetres) {
        return new Vector(metres(xMetres), metres(yMetres), 0);
    }

    static Vector around(Vector centre, double radiusCm, double degrees) {
        double radians = StrictMath.toRadians(degrees);
        return new Vector(
                centre.x() + radiusCm * StrictMath.cos(radians),
                centre.y() + radiusCm * StrictMath.sin(radians),
                centre.z());
    }

    /** Where a walk round a square has got to. From the origin it goes towards +X and then +Y; a negative walk goes back. */
    static Vector aroundSquare(double sideMetres, double walkedMetres) {
        int sides = (int) Math.floor(walkedMetres / sideMetres);
        double along = walkedMetres - sides * sideMetres;
        return switch (Math.floorMod(sides, 4)) {
            case 0 -> ground(along, 0);
            case 1 -> ground(sideMetres, along);
            case 2 -> ground(sideMetres - along, sideMetres);
            default -> ground(0, sideMetres - along);
        };
    }

    static Vector atHeight(Vector point, double heightCm) {
        return new Vector(point.x(), point.y(), heightCm);
    }

    static Vector difference(Vector to, Vector from) {
        return new Vector(to.x() - from.x(), to.y() - from.y(), to.z() - from.z());
    }

    static Vector plus(Vector point, Vector offset, double times) {
        return new Vector(
                point.x() + offset.x() * times, point.y() + offset.y() * times, point.z() + offset.z() * times);
    }

    static double distance(Vector a, Vector b) {
        return a.distanceTo(b);
    }

    /** One step along the way, or {@code goal} itself when that is nearer. */
    static Vector towards(Vector from, Vector goal, double stepCm) {
        double distance = distance(from, goal);
        return distance <= stepCm ? goal : plus(from, difference(goal, from), stepCm / distance);
    }
}
