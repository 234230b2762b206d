package dev.repscope.replication;

/** The tick that the server is in. World time and driver time are taken to be the same (T2). */
public final class Clock {
    private long tick;
    private double seconds;

    Clock() {}

    public long tick() {
        return tick;
    }

    public double seconds() {
        return seconds;
    }

    double since(double earlierSeconds) {
        return seconds - earlierSeconds;
    }

    void advanceTo(double nextSeconds) {
        tick++;
        seconds = nextSeconds;
    }
}
