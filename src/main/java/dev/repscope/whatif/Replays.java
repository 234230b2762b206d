package dev.repscope.whatif;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.AsRecorded;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Run;
import dev.repscope.event.EventSink;
import dev.repscope.event.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** Replays one match many times. Results never depend on the threads or the heap, which only decide how they are batched. */
public final class Replays {
    /** More runs than this on one reading gain little, and crowd each other out of the processor's cache. */
    private static final int MAX_RUNS_PER_READING = 3;

    private static final long HEAP_BYTES_PER_RUN = 8 << 20;
    private static final long HEAP_BYTES_PER_ACTOR = 700;
    private static final long HEAP_BYTES_PER_PAIR = 4;
    private static final long HEAP_BYTES_PER_OPEN = 200;

    /** A match that can be played any number of times, from several threads at once. */
    @FunctionalInterface
    public interface Playable {
        void playInto(EventSink sink, DoubleConsumer fractionDone);
    }

    private final String name;
    private final Session session;
    private final Playable match;
    private final AsRecorded recorded;
    private final DoubleConsumer progress;
    private final long heapBytes;
    private final DoubleAdder done = new DoubleAdder();

    /** The most that one run has needed, by the size of its sample. */
    private final Map<Integer, Long> heapBytesPerRun = new ConcurrentHashMap<>();

    /** {@code progress} hears, on any thread, how many replays are done so far, with fractions. */
    public Replays(String name, Session session, Playable match, DoubleConsumer progress) {
        // The other half is for the collector, and for a setting that opens more channels than any before it.
        this(name, session, match, progress, Runtime.getRuntime().maxMemory() / 2);
    }

    Replays(String name, Session session, Playable match, DoubleConsumer progress, long heapBytes) {
        this.name = name;
        this.session = session;
        this.match = match;
        this.recorded = new AsRecorded(session, sink -> match.playInto(sink, fraction -> {}));
        this.progress = progress;
        this.heapBytes = heapBytes;
    }

    /** One replay, on as many of the run's threads as it can use. */
    public Outcome one(Run run) {
        return together(List.of(onAtMost(run.threads(), run)), Function.identity(), new AtomicBoolean())
                .get(0);
    }

    /** Replays side by side, and returns in the same order what {@code keep} makes of each. The rest is let go. */
    public <T> List<T> all(List<Run> runs, Function<Outcome, T> keep) {
        List<T> results = new ArrayList<>();
        // Only a replay can tell how much memory one takes.
        if (runs.size() == 1
                || (!runs.isEmpty() && !heapBytesPerRun.containsKey(runs.get(0).sampleSize()))) {
            results.add(keep.apply(one(runs.get(0))));
        }
        if (results.size() < runs.size()) {
            results.addAll(inParallel(runs.subList(results.size(), runs.size()), keep));
        }
        return results;
    }

    private <T> List<T> inParallel(List<Run> runs, Function<Outcome, T> keep) {
        int threads = runs.get(0).threads();
        int atOnce = (int) Math.max(
                1,
                Math.min(
                        runs.size(),
                        heapBytes / heapBytesPerRun.getOrDefault(runs.get(0).sampleSize(), heapBytes)));
        int readers = Math.min(threads, atOnce);
        int perRound = readers * Math.min(MAX_RUNS_PER_READING, atOnce / readers);
        int readings = Math.min(runs.size(), readers * ((runs.size() + perRound - 1) / perRound));
        ExecutorService pool = Executors.newFixedThreadPool(readers, Replays::daemon);
        AtomicBoolean abandoned = new AtomicBoolean();
        try {
            List<CompletableFuture<List<T>>> batches = new ArrayList<>();
            for (int i = 0; i < readings; i++) {
                List<Run> batch = runs.subList(i * runs.size() / readings, (i + 1) * runs.size() / readings).stream()
                        .map(run -> onAtMost(threads / readers, run))
                        .toList();
                batches.add(CompletableFuture.supplyAsync(() -> together(batch, keep, abandoned), pool));
            }
            return batches.stream().flatMap(batch -> batch.join().stream()).toList();
        } finally {
            // After a failure, the other readers stop at their next tick. An interrupt would close their files.
            abandoned.set(true);
            pool.shutdown();
        }
    }

    private <T> List<T> together(List<Run> runs, Function<Outcome, T> keep, AtomicBoolean abandoned) {
        List<Replay> replays = new ArrayList<>();
        try {
            runs.forEach(run -> replays.add(new Replay(name, session, run.on(recorded))));
            double[] reported = {0};
            match.playInto(new FanOut(replays.stream().map(Replay::sink).toList()), fraction -> {
                if (abandoned.get()) {
                    throw new CancellationException();
                }
                done.add((fraction - reported[0]) * runs.size());
                reported[0] = fraction;
                progress.accept(done.sum());
            });
            List<Outcome> outcomes = replays.stream().map(Replay::result).toList();
            outcomes.forEach(outcome -> heapBytesPerRun.merge(
                    outcome.analysis().run().sampleSize(), heapBytesOf(outcome.analysis()), Math::max));
            return outcomes.stream().map(keep).toList();
        } finally {
            replays.forEach(Replay::close);
        }
    }

    private static Run onAtMost(int threads, Run run) {
        return run.onThreads(Math.min(threads, Run.MAX_USEFUL_THREADS));
    }

    /** A generous estimate. Opens are counted in the window alone, so they are scaled up to the whole match. */
    private static long heapBytesOf(Analysis analysis) {
        long actors = analysis.match().actors();
        long pairs = actors * analysis.connections().size();
        double windows = analysis.match().seconds() / Math.max(1, analysis.toSeconds() - analysis.fromSeconds());
        long opens = Math.min(pairs, (long) (analysis.totals().get(Counter.OPENS) * Math.max(1, windows)));
        return HEAP_BYTES_PER_RUN
                + HEAP_BYTES_PER_ACTOR * actors
                + HEAP_BYTES_PER_PAIR * pairs
                + HEAP_BYTES_PER_OPEN * opens;
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "replay");
        thread.setDaemon(true);
        return thread;
    }
}
