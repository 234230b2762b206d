package dev.repscope.replication;

/** Tells one connection's observer what becomes of the traced actors. */
record Trace(Seats seats, ConnectionObserver observer) {
    void decided(int seat, Decision decision) {
        if (seats.isTraced(seat)) {
            observer.decided(seats.netActor(seat), decision);
        }
    }

    void ranked(PriorityList list, int actorEntries) {
        for (int entry = 0; entry < actorEntries; entry++) {
            if (seats.isTraced(list.seatOf(entry))) {
                observer.ranked(seats.netActor(list.seatOf(entry)), list.rankingOf(entry));
            }
        }
    }
}
