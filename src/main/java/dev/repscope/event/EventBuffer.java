package dev.repscope.event;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A stretch of a match in memory. */
final class EventBuffer {
    /** About two ticks of a large match. More would leave the cache before it is played. */
    private static final int MOST_MOVES = 4096;

    private static final int MOST_OTHERS = 512;

    private final long[] actors = new long[MOST_MOVES];
    private final double[] places = new double[3 * MOST_MOVES];
    private final int[] bits = new int[MOST_MOVES];
    private final boolean[] interpolated = new boolean[MOST_MOVES];
    private int moves;

    private final List<Consumer<EventSink>> others = new ArrayList<>();
    private final IntArrayList movesBeforeOther = new IntArrayList();

    boolean isFull() {
        return moves == MOST_MOVES || others.size() >= MOST_OTHERS;
    }

    void add(Consumer<EventSink> event) {
        others.add(event);
        movesBeforeOther.add(moves);
    }

    void addMove(long actor, double x, double y, double z, int moveBits, boolean isInterpolated) {
        actors[moves] = actor;
        places[3 * moves] = x;
        places[3 * moves + 1] = y;
        places[3 * moves + 2] = z;
        bits[moves] = moveBits;
        interpolated[moves++] = isInterpolated;
    }

    void drainTo(EventSink sink) {
        int played = 0;
        for (int other = 0; other < others.size(); other++) {
            playMoves(played, movesBeforeOther.getInt(other), sink);
            played = movesBeforeOther.getInt(other);
            others.get(other).accept(sink);
        }
        playMoves(played, moves, sink);
        moves = 0;
        others.clear();
        movesBeforeOther.clear();
    }

    private void playMoves(int from, int to, EventSink sink) {
        for (int move = from; move < to; move++) {
            sink.move(
                    actors[move],
                    places[3 * move],
                    places[3 * move + 1],
                    places[3 * move + 2],
                    bits[move],
                    interpolated[move]);
        }
    }
}
