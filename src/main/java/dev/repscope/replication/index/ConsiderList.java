package dev.repscope.replication.index;

import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.ConsideredActors;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Holds this tick's consider list, and answers in constant time whether an actor is in it. */
public final class ConsiderList implements ConsideredActors {
    /** Enough for each thread to have several, since the actors of one may cost far more than those of another. */
    private static final int PARTS = 32;

    /** How many active actors cost about as much as one pair in a turn. */
    private static final int ACTORS_PER_PAIR = 10;

    /** Is given a part of the list as soon as that is known, on any thread. Its places are valid until it returns. */
    public interface PartVisitor {
        void visit(int worker, int fromPlace, int toPlace);
    }

    private final ActorTable actors;
    private final int[] partSizes = new int[PARTS];
    private int[] slots = {};
    private byte[] marksBySlot = {};
    private int size;

    public ConsiderList(ActorTable actors) {
        this.actors = actors;
    }

    /** Starts afresh with those of the active actors for which {@code oneIfDue} gives 1. A branch could not be predicted. */
    public void fill(ActiveActors active, IntUnaryOperator oneIfDue, Workers workers) {
        fill(active, oneIfDue, workers, (worker, from, to) -> {});
    }

    /** The same, and the thread that has filled a part goes on to visit it. */
    public void fill(ActiveActors active, IntUnaryOperator oneIfDue, Workers workers, PartVisitor visitor) {
        int[] activeSlots = active.slots();
        int count = active.size();
        int parts = Math.min(PARTS, count / PARTS + 1);
        makeRoom(count);
        workers.run(parts, count / ACTORS_PER_PAIR, (worker, part) -> {
            int from = count * part / parts;
            int to = count * (part + 1) / parts;
            Arrays.fill(
                    marksBySlot,
                    part == 0 ? 0 : activeSlots[from],
                    to == count ? actors.size() : activeSlots[to],
                    (byte) 0);
            int end = from;
            for (int i = from; i < to; i++) {
                int due = oneIfDue.applyAsInt(activeSlots[i]);
                marksBySlot[activeSlots[i]] = (byte) due;
                slots[end] = activeSlots[i];
                end += due;
            }
            partSizes[part] = end - from;
            visitor.visit(worker, from, end);
        });
        size = 0;
        for (int part = 0; part < parts; size += partSizes[part++]) {
            System.arraycopy(slots, count * part / parts, slots, size, partSizes[part]);
        }
    }

    /** Empties the list, and makes room for {@code most} actors. */
    public void clear(int most) {
        makeRoom(most);
        Arrays.fill(marksBySlot, 0, actors.size(), (byte) 0);
        size = 0;
    }

    public void add(int slot) {
        slots[size++] = slot;
        marksBySlot[slot] = 1;
    }

    @Override
    public int size() {
        return size;
    }

    public int slotAt(int place) {
        return slots[place];
    }

    @Override
    public Actor actorAt(int place) {
        return actors.actor(slots[place]);
    }

    @Override
    public ActorType typeAt(int place) {
        return actors.type(slots[place]);
    }

    public boolean contains(int slot) {
        return marksBySlot[slot] != 0;
    }

    int oneIfContains(int slot) {
        return marksBySlot[slot];
    }

    private void makeRoom(int most) {
        slots = IntArrays.grow(slots, most, 0);
        marksBySlot = ByteArrays.grow(marksBySlot, actors.size());
    }
}
