package dev.repscope.replayfile.format;

import org.jspecify.annotations.Nullable;

/** What one pass over a replay met. */
public final class ReadTotals {
    long frames;
    long packets;
    long bunches;
    long undecodedBunches;

    @Nullable
    String fault;

    ReadTotals() {}

    public long frames() {
        return frames;
    }

    public long packets() {
        return packets;
    }

    /** Each part of a partial bunch counts. */
    public long bunches() {
        return bunches;
    }

    /** Bunches of which some or all had to be dropped. What is lost of a broken packet counts as one. */
    public long undecodedBunches() {
        return undecodedBunches;
    }

    /** Why the match may have gone on after the last frame; null for a whole file. */
    public @Nullable String fault() {
        return fault;
    }
}
