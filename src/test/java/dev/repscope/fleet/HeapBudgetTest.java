package dev.repscope.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HeapBudgetTest {
    private final HeapBudget budget = new HeapBudget(200);

    @Test
    void aMatchWaitsWhileAnotherHoldsItsRoom() throws Exception {
        FutureTask<String> second = new FutureTask<>(() -> budget.run(claim -> {
            claim.growTo(100);
            return "second";
        }));
        Thread thread = new Thread(second);

        boolean ranBeside = budget.run(claim -> {
            claim.growTo(150);
            thread.start();
            while (thread.isAlive() && thread.getState() != Thread.State.WAITING) {
                Thread.onSpinWait();
            }
            return second.isDone();
        });

        assertThat(ranBeside).isFalse();
        assertThat(second.get()).isEqualTo("second");
    }

    @Test
    void aMatchLargerThanTheHeapIsStillTried() throws IOException {
        assertThat(budget.<String>run(claim -> {
                    claim.growTo(5000);
                    return "tried";
                }))
                .isEqualTo("tried");
    }

    @Test
    void aMatchThatRunsOutOfMemoryIsTriedOnceMoreAndGivesItsRoomBack() throws IOException {
        AtomicInteger tries = new AtomicInteger();

        assertThatThrownBy(() -> budget.run(claim -> {
                    throw new OutOfMemoryError("try " + tries.incrementAndGet());
                }))
                .hasMessage("try 2");
        assertThat(budget.<String>run(claim -> "next")).isEqualTo("next");
    }
}
