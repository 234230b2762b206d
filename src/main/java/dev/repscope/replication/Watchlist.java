package dev.repscope.replication;

import it.unimi.dsi.fastutil.ints.IntArrays;

/** One connection's open channels that are not silent, by ascending actor id. Each of its turns looks at them all. */
final class Watchlist {
    private final Seats seats;
    private int[] watchedSeats = {};
    private int[] rows = {};
    private int size;

    Watchlist(Seats seats) {
        this.seats = seats;
    }

    int size() {
        return size;
    }

    void add(int seat, int row) {
        watchedSeats = IntArrays.grow(watchedSeats, size + 1);
        rows = IntArrays.grow(rows, size + 1);
        int place = seats.placeAmong(watchedSeats, 0, size, seat);
        shift(place, place + 1);
        watchedSeats[place] = seat;
        rows[place] = row;
    }

    void remove(int seat) {
        int place = seats.placeAmong(watchedSeats, 0, size, seat);
        shift(place + 1, place);
    }

    /** Starts a turn's list with those that are considered. */
    void selectConsidered(ConsiderList considered, PriorityList list) {
        list.resize(size);
        int selected = 0;
        for (int i = 0; i < size; i++) {
            list.set(selected, watchedSeats[i], rows[i]);
            selected += considered.count(watchedSeats[i]);
        }
        list.resize(selected);
    }

    private void shift(int from, int to) {
        System.arraycopy(watchedSeats, from, watchedSeats, to, size - from);
        System.arraycopy(rows, from, rows, to, size - from);
        size += to - from;
    }
}
