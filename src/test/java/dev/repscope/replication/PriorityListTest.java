package dev.repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PriorityListTest {
    /** One list serves all the rounds, as it does all of a thread's turns. */
    @ParameterizedTest
    @ValueSource(longs = {1, 7, 1_000, Priority.MAX + 1})
    void yieldsByDescendingPriorityThenByEntryWhateverTheGuessedCutOff(long priorityBound) {
        SplittableRandom random = new SplittableRandom(priorityBound);
        PriorityList list = new PriorityList();
        for (int round = 0; round < 300; round++) {
            long[] priorities =
                    random.longs(random.nextInt(600), 0, priorityBound).toArray();
            list.resize(priorities.length);
            IntStream.range(0, priorities.length).forEach(entry -> list.setPriority(entry, priorities[entry]));
            List<Integer> expected = IntStream.range(0, priorities.length)
                    .boxed()
                    .sorted(Comparator.comparingLong(entry -> -priorities[entry]))
                    .limit(random.nextInt(900))
                    .toList();

            list.arrange(random.nextLong(priorityBound));
            List<Integer> yielded = new ArrayList<>();
            while (yielded.size() < expected.size() && list.hasNext()) {
                yielded.add(list.next());
            }

            assertThat(yielded).isEqualTo(expected);
            assertThat(list.hasNext()).isEqualTo(expected.size() < priorities.length);
            assertThat(IntStream.range(0, priorities.length)
                            .filter(list::wasReached)
                            .boxed()
                            .toList())
                    .isEqualTo(expected.stream().sorted().toList());
        }
    }

    @Test
    void removesAnySetOfEntriesAndKeepsTheOrderOfTheRest() {
        int size = 6;
        for (long mask = 0; mask < 1 << size; mask++) {
            BitSet removed = BitSet.valueOf(new long[] {mask});
            PriorityList list = new PriorityList();
            list.resize(size);
            IntStream.range(0, size).forEach(entry -> list.set(entry, entry, 10 * entry));
            Selection selection = list.selection();
            removed.stream().forEach(selection::add);

            list.removeAll(selection);

            int[] kept =
                    IntStream.range(0, size).filter(seat -> !removed.get(seat)).toArray();
            assertThat(IntStream.range(0, list.size()).map(list::seatOf).toArray())
                    .isEqualTo(kept);
            assertThat(IntStream.range(0, list.size())
                            .map(entry -> list.rowOf(entry) / 10)
                            .toArray())
                    .isEqualTo(kept);
        }
    }
}
