package dev.repscope.replication.iris;

import dev.repscope.world.Client;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import org.jspecify.annotations.Nullable;

/** The objects of which this tick's polls found something new, as a set of slots and a list of its words in use. */
final class ChangedObjects {
    private final SlotSet changed = new SlotSet();
    private final SlotSet owedToBystanders = new SlotSet();
    private final IntArrayList wordsInUse = new IntArrayList();
    private @Nullable Client[] ownersBySlot = {};

    void clear() {
        for (int place = 0; place < wordsInUse.size(); place++) {
            changed.clearWord(wordsInUse.getInt(place));
        }
        wordsInUse.clear();
    }

    void add(int slot, boolean isOwedToBystanders, @Nullable Client owner) {
        if (changed.word(SlotSet.wordOf(slot)) == 0) {
            wordsInUse.add(SlotSet.wordOf(slot));
        }
        changed.set(slot, true);
        owedToBystanders.set(slot, isOwedToBystanders);
        ownersBySlot = ObjectArrays.grow(ownersBySlot, slot + 1);
        if (ownersBySlot[slot] != owner) {
            ownersBySlot[slot] = owner;
        }
    }

    IntArrayList wordsInUse() {
        return wordsInUse;
    }

    long word(int word) {
        return changed.word(word);
    }

    /** For one of them: true if the client is owed its change, and false if only the pair can tell. */
    boolean isSurelyOwedTo(int slot, Client client) {
        return owedToBystanders.contains(slot) && ownersBySlot[slot] != client && !client.isReplay();
    }
}
