package dev.repscope.event;

import java.util.Locale;

/** How large a match may be. Each limit is well above what real matches bring; docs/limits.md lists them. */
public final class Limits {
    /** Ids stay below 2^53, so that every JSON reader keeps them exact. */
    public static final long MAX_ID = (1L << 53) - 1;

    public static final int MAX_LIVE_ACTORS = 1_000_000;
    public static final int MAX_TOTAL_ACTORS = 3_000_000;
    public static final int MAX_OPEN_CONNECTIONS = 1_024;
    public static final int MAX_TOTAL_CONNECTIONS = 100_000;

    /** On one connection, player 0 included. */
    public static final int MAX_SPLIT_SCREEN_PLAYERS = 8;

    public static final int MAX_CLASSES = 20_000;

    /** Properties, components and RPCs together, inherited ones included. */
    public static final int MAX_MEMBERS_PER_CLASS = 10_000;

    /** The members of every class, an inherited one counting again in each subclass. */
    public static final int MAX_TOTAL_MEMBERS = 300_000;

    /** The length of those members' names and groups, all together. */
    public static final int MAX_TOTAL_MEMBER_CHARACTERS = 12_000_000;

    /** Links in a chain of owners, of attachments or of base classes. */
    public static final int MAX_DEPTH = 64;

    public static final int MAX_NAME_LENGTH = 256;

    /** For labels, reasons, descriptions and the values of settings. */
    public static final int MAX_TEXT_LENGTH = 8_192;

    /** For a list of groups, settings, assumptions or maps. */
    public static final int MAX_LIST_LENGTH = 1_024;

    public static final int MAX_OBSERVATIONS = 10_000;

    /** Different levels, and likewise different groups. */
    public static final int MAX_DISTINCT_NAMES = 50_000;

    public static final int MAX_BITS = 1 << 24;

    /** The actors that one value or one call refers to. */
    public static final int MAX_REFS = 10_000;

    public static final double MAX_COORDINATE_CM = 1e10;
    public static final double MAX_RTT_MS = 60_000;
    public static final double MIN_TICK_RATE_HZ = 0.1;
    public static final double MAX_TICK_RATE_HZ = 1_000;
    public static final long MAX_JUMP_TICKS = 1_000_000;
    public static final long MAX_JUMP_SECONDS = 6 * 3_600;
    public static final long MAX_MATCH_SECONDS = 7 * 24 * 3_600;

    /** One tick's events, as a recording packs them. */
    public static final int MAX_TICK_BYTES = 64 << 20;

    private Limits() {}

    /** Refuses a {@code count} of {@code what} that is above {@code limit}. */
    public static void require(long count, long limit, String what) {
        if (count > limit) {
            throw new InputException(
                    String.format(Locale.ROOT, "too many %s: %,d, and the limit is %,d", what, count, limit));
        }
    }
}
