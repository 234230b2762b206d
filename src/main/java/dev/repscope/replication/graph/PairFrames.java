package dev.repscope.replication.graph;

import dev.repscope.replication.channel.ChannelTable;
import dev.repscope.traffic.Hazard;
import java.util.Arrays;

/** FConnectionReplicationActorInfo: one connection's frames for each actor, by the row of its channel (Y4). */
final class PairFrames {
    /** Next is this plus the period. */
    private static final int LAST = 0;

    private static final int CLOSE = 1;
    /** When it last entered the connection's list. */
    private static final int LISTED = 2;
    /** By when it would be wanted again if it stayed in range. Never later than CLOSE. */
    private static final int OVERDUE = 3;
    /** In one of how many frames it was being offered. */
    private static final int STRIDE = 4;

    private static final int FLAGS = 5;
    private static final int WORDS = 6;

    private static final int TRICKLED = 1;
    private static final int EXPOSED = 1 << 1;

    private final ChannelTable channels;
    private int[] words = {};
    private boolean anyBroughtForward;

    PairFrames(ChannelTable channels) {
        this.channels = channels;
    }

    /** The row of the actor's pair, made if there is none. Nothing else may make one, since rows are used again. */
    int rowFor(int actorSlot) {
        int row = channels.rowOf(actorSlot);
        return row != ChannelTable.NO_ROW ? row : add(actorSlot);
    }

    /** 0 for a pair that has never been evaluated, or has no row. */
    int last(int row) {
        return row == ChannelTable.NO_ROW ? 0 : words[WORDS * row + LAST];
    }

    void setLast(int row, int frame) {
        words[WORDS * row + LAST] = frame;
    }

    int close(int row) {
        return words[WORDS * row + CLOSE];
    }

    int overdue(int row) {
        return words[WORDS * row + OVERDUE];
    }

    int stride(int row) {
        return words[WORDS * row + STRIDE];
    }

    /** Y25: a close is only ever put off. */
    void keep(int row, int closeFrame, int overdueFrame) {
        int close = Math.max(close(row), closeFrame);
        words[WORDS * row + CLOSE] = close;
        int overdue = Math.min(close, overdueFrame);
        anyBroughtForward |= overdue < overdue(row);
        words[WORDS * row + OVERDUE] = overdue;
    }

    /** Whether some pair's {@link #overdue} has become earlier since the last call, which is rare. */
    boolean takeAnyBroughtForward() {
        boolean any = anyBroughtForward;
        anyBroughtForward = false;
        return any;
    }

    boolean isListedIn(int row, int frame) {
        return words[WORDS * row + LISTED] == frame;
    }

    void list(int row, int frame, int stride) {
        words[WORDS * row + LISTED] = frame;
        words[WORDS * row + STRIDE] = stride;
    }

    /** Whether trickle has lifted its cull distance (Y34). */
    boolean isTrickled(int row) {
        return row != ChannelTable.NO_ROW && (words[WORDS * row + FLAGS] & TRICKLED) != 0;
    }

    void setTrickled(int row, boolean trickled) {
        int at = WORDS * row + FLAGS;
        words[at] = trickled ? words[at] | TRICKLED : words[at] & ~TRICKLED;
    }

    /** Notes that the pair counts as {@link Hazard#SENT_TO_EVERYONE}. False if it did already. */
    boolean markExposed(int row) {
        int before = words[WORDS * row + FLAGS];
        words[WORDS * row + FLAGS] = before | EXPOSED;
        return (before & EXPOSED) == 0;
    }

    private int add(int actorSlot) {
        int row = channels.findOrAdd(actorSlot).row();
        if (WORDS * row >= words.length) {
            words = Arrays.copyOf(words, WORDS * (row + row / 8 + 32));
        }
        anyBroughtForward |= overdue(row) > 0;
        Arrays.fill(words, WORDS * row, WORDS * (row + 1), 0);
        return row;
    }
}
