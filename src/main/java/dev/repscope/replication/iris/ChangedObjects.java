package dev.repscope.replication.iris;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** The objects of which this tick's polls found something new, as a set of slots and a list of its words in use. */
final class ChangedObjects {
    private final SlotSet changed = new SlotSet();
    private final SlotSet owedToAll = new SlotSet();
    private final IntArrayList wordsInUse = new IntArrayList();

    void clear() {
        for (int place = 0; place < wordsInUse.size(); place++) {
            changed.clearWord(wordsInUse.getInt(place));
        }
        wordsInUse.clear();
    }

    void add(int slot, boolean isOwedToAll) {
        if (changed.word(SlotSet.wordOf(slot)) == 0) {
            wordsInUse.add(SlotSet.wordOf(slot));
        }
        changed.set(slot, true);
        owedToAll.set(slot, isOwedToAll);
    }

    IntArrayList wordsInUse() {
        return wordsInUse;
    }

    long word(int word) {
        return changed.word(word);
    }

    /** For one of them: whether no condition stands between its change and any connection. */
    boolean isOwedToAll(int slot) {
        return owedToAll.contains(slot);
    }
}
