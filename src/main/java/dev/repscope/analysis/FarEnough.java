package dev.repscope.analysis;

/** Thrown between two turns to end a replay that has all that it needs, and caught by whoever began it. */
public final class FarEnough extends RuntimeException {
    public FarEnough() {
        super(null, null, false, false);
    }
}
