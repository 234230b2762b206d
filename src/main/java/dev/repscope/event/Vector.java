package dev.repscope.event;

/** A position in centimetres, or a direction. */
public record Vector(double x, double y, double z) {

    public double length() {
        return Math.sqrt(x * x + y * y + z * z);
    }

    public double distanceTo(Vector other) {
        return new Vector(other.x - x, other.y - y, other.z - z).length();
    }
}
