package dev.repscope.replayfile.format;

import dev.repscope.event.InputException;
import java.util.Locale;

/** The sizes past which a replay is refused, so that a file cannot exhaust the heap. */
public enum ReplayLimit {
    CHUNK_BYTES(32 << 20, "bytes in one chunk"),
    CHUNKS(200_000, "chunks"),
    BUNCH_BYTES(1 << 19, "bytes in one bunch"),
    UNFINISHED_BUNCH_BYTES(8 << 20, "bytes in unfinished partial bunches"),
    OPEN_CHANNELS(100_000, "open channels"),
    NAMED_OBJECTS(300_000, "named objects"),
    NAME_CHARACTERS(12_000_000, "characters of names"),
    EXPORT_GROUPS(20_000, "export groups"),
    EXPORTED_FIELDS(200_000, "exported fields"),
    OBJECTS(250_000, "actors and subobjects"),
    LIVE_ACTORS(100_000, "actors alive at once"),
    HANDLES_TO_INFER(1_000_000, "properties of objects whose class is not recorded"),
    AWAITED_REFERENCES(50_000, "references to actors that have not opened"),
    CLASSES(5_000, "actor classes"),
    MEMBERS(100_000, "properties and RPCs over all classes"),
    CLASS_MEMBERS(4_000, "properties, components and RPCs in one class"),
    PLAYERS(1_000, "players");

    private final int most;
    private final String what;

    ReplayLimit(int most, String what) {
        this.most = most;
        this.what = what;
    }

    public int most() {
        return most;
    }

    /** Refuses the file if {@code count} is past this limit. */
    public void check(long count) {
        if (count > most) {
            throw new InputException(String.format(Locale.ROOT, "the replay is past the limit of %,d %s", most, what));
        }
    }
}
