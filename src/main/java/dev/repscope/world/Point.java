package dev.repscope.world;

/** A place in the world, in centimetres, which may move. */
public sealed class Point permits Actor, Viewer {
    static final Point ORIGIN = new Point();

    private double x;
    private double y;
    private double z;

    Point() {}

    public final double x() {
        return x;
    }

    public final double y() {
        return y;
    }

    public final double z() {
        return z;
    }

    public final double distanceSquaredTo(Point other) {
        return distanceSquaredTo(other.x, other.y, other.z);
    }

    public final double distanceSquaredTo(double otherX, double otherY, double otherZ) {
        double dx = otherX - x;
        double dy = otherY - y;
        double dz = otherZ - z;
        return dx * dx + dy * dy + dz * dz;
    }

    final void moveTo(double newX, double newY, double newZ) {
        x = newX;
        y = newY;
        z = newZ;
    }

    final void moveTo(Point other) {
        moveTo(other.x, other.y, other.z);
    }
}
