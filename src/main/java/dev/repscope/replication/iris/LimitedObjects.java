package dev.repscope.replication.iris;

import dev.repscope.replication.state.ActorTable;
import dev.repscope.world.Client;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** The objects that the count limiter serves, by ascending id, and who owns them. Their classes decide which they are. */
final class LimitedObjects {
    private final ActorTable actors;
    private final SlotSet members = new SlotSet();
    private final IntArrayList slots = new IntArrayList();
    private final LongArrayList ids = new LongArrayList();
    private final IdentityHashMap<Client, IntList> slotsByOwner = new IdentityHashMap<>();
    private @Nullable Client[] ownersBySlot = {};
    private boolean ownersChanged;

    LimitedObjects(ActorTable actors) {
        this.actors = actors;
    }

    void add(int slot) {
        int place = placeOf(actors.id(slot));
        slots.add(place, slot);
        ids.add(place, actors.id(slot));
        members.set(slot, true);
        ownersBySlot = ObjectArrays.grow(ownersBySlot, slot + 1);
    }

    void remove(int slot) {
        if (members.contains(slot)) {
            int place = placeOf(actors.id(slot));
            slots.removeInt(place);
            ids.removeLong(place);
            members.set(slot, false);
            setOwner(slot, null);
        }
    }

    /** Must come before the turns, since a change anywhere in an owner chain can give an object another owner. */
    void refreshOwners() {
        for (int place = 0; place < size(); place++) {
            setOwner(slotAt(place), actors.actor(slotAt(place)).owningClient());
        }
        if (ownersChanged) {
            ownersChanged = false;
            slotsByOwner.clear();
            slots.forEach(this::fileUnderOwner);
        }
    }

    boolean contains(int slot) {
        return members.contains(slot);
    }

    int size() {
        return slots.size();
    }

    int slotAt(int place) {
        return slots.getInt(place);
    }

    /** The place of the first whose id is not below this one, or {@link #size}. */
    int placeOf(long id) {
        int found = Arrays.binarySearch(ids.elements(), 0, ids.size(), id);
        return found < 0 ? -found - 1 : found;
    }

    @Nullable
    Client ownerOf(int slot) {
        return ownersBySlot[slot];
    }

    IntList ownedBy(Client client) {
        return slotsByOwner.getOrDefault(client, IntList.of());
    }

    private void setOwner(int slot, @Nullable Client owner) {
        if (ownersBySlot[slot] != owner) {
            ownersBySlot[slot] = owner;
            ownersChanged = true;
        }
    }

    private void fileUnderOwner(int slot) {
        Client owner = ownersBySlot[slot];
        if (owner != null) {
            slotsByOwner.computeIfAbsent(owner, first -> new IntArrayList()).add(slot);
        }
    }
}
