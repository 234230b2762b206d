package dev.repscope.event;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DestroyedActorsTest {
    private final List<ActorClass> classes = List.copyOf(new ClassTable().all());
    private final DestroyedActors destroyed = new DestroyedActors();

    @Test
    void remembersIdsHoweverTheyAreSpread() {
        Random random = new Random(1);
        Map<Long, ActorClass> expected = new HashMap<>();
        for (int i = 0; i < 50_000; i++) {
            long id = random.nextLong(Limits.MAX_ID) >> random.nextInt(45);
            ActorClass type = classes.get(random.nextInt(classes.size()));
            if (expected.putIfAbsent(id, type) == null) {
                destroyed.add(id, type);
            }
        }

        assertThat(destroyed.size()).isEqualTo(expected.size());
        expected.forEach((id, type) -> {
            assertThat(destroyed.classOf(id)).isSameAs(type);
            assertThat(destroyed.classOf(id + 1)).isSameAs(expected.get(id + 1));
        });
        assertThat(destroyed.classOf(-2)).isNull();
    }

    @Test
    void anIdThatWasCountedUpTakesUnderThreeBytes() {
        int count = 1_000_000;
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < count; i++) {
            destroyed.add(7_000_000_000L + i, classes.get(i % classes.size()));
        }

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(3L * count);
    }
}
