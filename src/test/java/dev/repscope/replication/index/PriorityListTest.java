package dev.repscope.replication.index;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.ActorFields;
import dev.repscope.event.Session;
import dev.repscope.event.Spawn;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.settings.SettingLayers;
import dev.repscope.world.World;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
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
    @ValueSource(longs = {1, 7, 1_000, PriorityList.MAX_PRIORITY + 1})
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
    void mergesAnySetOfActorsByIdWithTheirRows() {
        int size = 6;
        World world = new World(SettingLayers.NONE.resolve(Session.of("merge", 30)));
        ActorTable actors = new ActorTable();
        // Ids fall as slots rise, so an order by slot would not pass.
        for (int slot = 0; slot < size; slot++) {
            actors.add(
                    world.spawn(new Spawn(size - slot, "Actor", null, null, false, false, null, ActorFields.NONE)),
                    false);
        }
        for (long mask = 0; mask < 1 << size; mask++) {
            PriorityList list = new PriorityList();
            IntList added = new IntArrayList();
            for (int slot = size - 1; slot >= 0; slot--) {
                if ((mask >> slot & 1) == 0) {
                    added.add(slot);
                } else {
                    list.resize(list.size() + 1);
                    list.set(list.size() - 1, slot, 10 * slot);
                }
            }

            list.mergeById(added, slot -> 10 * slot, actors);

            assertThat(IntStream.range(0, list.size()).map(list::slotOf)).containsExactly(5, 4, 3, 2, 1, 0);
            assertThat(IntStream.range(0, list.size()).map(list::rowOf)).containsExactly(50, 40, 30, 20, 10, 0);
        }
    }
}
