package dev.repscope.replication.index;

import dev.repscope.replication.link.NetConnection;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a tick's turns on a few threads. A tick can be over in less time than it takes to wake a sleeping thread, which
 * rules out the JDK's pools: these workers spin briefly between ticks before they sleep.
 */
public final class Workers implements AutoCloseable {
    private static final long SPIN_NANOS = 1_000_000;
    private static final int SPINS_BETWEEN_YIELDS = 64;

    /** With fewer pairs than this to look at, handing work to other threads costs more than it saves. */
    private static final int LEAST_WORTH_SHARING = 200;

    /** {@code worker} numbers the thread from 0, for tasks that share scratch space. */
    public interface Task {
        void run(int worker, int number);
    }

    /** One tick's tasks. Whoever claims a task runs it, so a worker that is late holds nobody up. */
    private static final class Round {
        final Task task;
        final AtomicIntegerArray claimed;
        final AtomicInteger unfinished;
        final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

        Round(int tasks, Task task) {
            this.task = task;
            this.claimed = new AtomicIntegerArray(tasks);
            this.unfinished = new AtomicInteger(tasks);
        }
    }

    private final int threads;
    private final List<Thread> helpers = new ArrayList<>();
    private volatile Round current = new Round(0, (worker, number) -> {});
    private volatile boolean closed;

    /** The caller's own thread is one of the {@code threads}. */
    public Workers(int threads) {
        this.threads = threads;
    }

    public int threads() {
        return threads;
    }

    /** Gives each connection its turn, and tells it which {@linkplain NetConnection#worker worker} serves it. */
    public void takeTurns(List<NetConnection> ready, int pairs, Consumer<NetConnection> turn) {
        run(ready.size(), pairs, (worker, number) -> {
            ready.get(number).setWorker(worker);
            turn.accept(ready.get(number));
        });
    }

    /** Visits each connection on the thread that served it last, whose cache has its state. */
    public void revisit(List<NetConnection> connections, Consumer<NetConnection> visitor) {
        boolean shared = connections.stream().anyMatch(connection -> connection.worker() > 0);
        run(shared ? threads : 1, shared ? LEAST_WORTH_SHARING : 0, (thread, worker) -> {
            for (NetConnection connection : connections) {
                if (connection.worker() == worker) {
                    visitor.accept(connection);
                }
            }
        });
    }

    /** Runs {@code task} for each of 0 to {@code tasks} - 1. Together they cost about as much as {@code size} pairs. */
    public void run(int tasks, int size, Task task) {
        if (size >= LEAST_WORTH_SHARING && threads > 1 && tasks > 1) {
            share(tasks, task);
            return;
        }
        for (int number = 0; number < tasks; number++) {
            task.run(0, number);
        }
    }

    private void share(int tasks, Task task) {
        while (helpers.size() < threads - 1) {
            int number = helpers.size() + 1;
            Thread helper = new Thread(() -> help(number), "repscope-turns-" + number);
            helper.setDaemon(true);
            helper.start();
            helpers.add(helper);
        }
        Round round = new Round(tasks, task);
        current = round;
        helpers.forEach(LockSupport::unpark);
        work(round, 0);
        for (int spins = 1; round.unfinished.get() > 0; spins++) {
            pause(spins);
        }
        Throwable failure = round.failure.get();
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
    }

    @Override
    public void close() {
        closed = true;
        helpers.forEach(LockSupport::unpark);
    }

    private void help(int number) {
        Round done = null;
        long idleSinceNanos = System.nanoTime();
        for (int spins = 1; !closed; spins++) {
            Round round = current;
            if (round != done) {
                work(round, number);
                done = round;
                idleSinceNanos = System.nanoTime();
            } else if (System.nanoTime() - idleSinceNanos < SPIN_NANOS) {
                pause(spins);
            } else {
                LockSupport.park();
            }
        }
    }

    /** Each thread starts on its own share, whose state is in its cache, and then takes from the others' far ends. */
    private void work(Round round, int number) {
        int tasks = round.claimed.length();
        int first = tasks * number / threads;
        int share = tasks * (number + 1) / threads - first;
        int finished = 0;
        for (int i = 0; i < tasks; i++) {
            int index = Math.floorMod(i < share ? first + i : first - 1 - (i - share), tasks);
            if (round.claimed.get(index) == 0 && round.claimed.compareAndSet(index, 0, 1)) {
                try {
                    round.task.run(number, index);
                } catch (RuntimeException | Error failure) {
                    round.failure.compareAndSet(null, failure);
                }
                finished++;
            }
        }
        round.unfinished.addAndGet(-finished);
    }

    @SuppressWarnings("ThreadPriorityCheck") // Only a courtesy to the JIT compiler and to other runs.
    private static void pause(int spins) {
        if (spins % SPINS_BETWEEN_YIELDS == 0) {
            Thread.yield();
        } else {
            Thread.onSpinWait();
        }
    }
}
