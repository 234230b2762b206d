package dev.repscope.replication;

import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.Consumer;

/** The actors that are considered in this tick, in no meaningful order (C1 to C5). Valid until the next tick. */
public final class ConsiderList {
    private final Seats seats;
    private int[] members = {};
    private byte[] marksBySeat = {};
    private int size;

    ConsiderList(Seats seats) {
        this.seats = seats;
    }

    public int size() {
        return size;
    }

    public Actor actorAt(int place) {
        return seats.actor(members[place]);
    }

    /** Much cheaper than asking the actor. */
    public ActorType typeAt(int place) {
        return seats.type(members[place]);
    }

    /**
     * Visits those that an event other than a move may have changed since they were last visited, which in a large match
     * are few. Only one observer may ask.
     */
    public void takeChanged(Consumer<Actor> visitor) {
        for (int place = 0; place < size; place++) {
            // Whose an actor is can change with the actors that it is tied to.
            if (seats.takeRefresh(members[place]) || !seats.isLoner(members[place])) {
                visitor.accept(actorAt(place));
            }
        }
    }

    int seatAt(int place) {
        return members[place];
    }

    /** 1 if the actor is in the list and 0 if not, so that a filter needs no branch. */
    int count(int seat) {
        return marksBySeat[seat];
    }

    void rebuild(Roster roster, UpdateSchedule schedule) {
        int[] active = roster.members();
        members = IntArrays.grow(members, roster.size() + 1, 0);
        marksBySeat = ByteArrays.grow(marksBySeat, seats.size());
        Arrays.fill(marksBySeat, 0, seats.size(), (byte) 0);
        size = schedule.selectDue(active, roster.size(), members);
        schedule.consider(members, size);
        for (int place = 0; place < size; place++) {
            marksBySeat[members[place]] = 1;
        }
    }
}
