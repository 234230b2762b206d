package dev.repscope.traffic;

/** The tick that the server is in. World time and driver time are taken to be the same (T2). */
public final class Clock {
    private long tick;
    private double seconds;
    private Runnable advanced = () -> {};

    public long tick() {
        return tick;
    }

    public double seconds() {
        return seconds;
    }

    public double since(double earlierSeconds) {
        return seconds - earlierSeconds;
    }

    /** Runs {@code listener} at the start of each later tick, before any of its events. */
    public void whenAdvanced(Runnable listener) {
        Runnable others = advanced;
        advanced = () -> {
            others.run();
            listener.run();
        };
    }

    /** Only the server calls this. */
    public void advanceTo(double nextSeconds) {
        tick++;
        seconds = nextSeconds;
        advanced.run();
    }
}
