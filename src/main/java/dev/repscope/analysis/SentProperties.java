package dev.repscope.analysis;

import dev.repscope.traffic.Batch;
import dev.repscope.traffic.SentProperty;
import dev.repscope.world.ActorType;

/** The properties that one thread has sent. It may write here in a turn, and a few such tables stay in the cache. */
final class SentProperties {
    private record Share(ClassStats stats, Repeats waits) {
        static Share of(ActorType type) {
            ClassStats stats = new ClassStats(type);
            return new Share(stats, new Repeats(stats.stalenessSeconds()));
        }
    }

    private final ByClass<Share> classes = new ByClass<>(Share::of);

    void add(Batch batch, double nowSeconds) {
        int number = 0;
        while (number < batch.propertyCount()) {
            number = addStreak(batch, number, nowSeconds);
        }
    }

    void addTo(ByClass<ClassStats> totals) {
        for (Share share : classes.all()) {
            share.waits().flush();
            totals.of(share.stats().type()).addAll(share.stats());
        }
    }

    /** The same property tends to come many times in a row, and is looked up once for them all. Returns their end. */
    @SuppressWarnings("ReferenceEquality") // Equal properties of two classes are not the same.
    private int addStreak(Batch batch, int first, double nowSeconds) {
        ActorType.Property property = batch.property(first).property();
        Share share = classes.of(batch.property(first).bunch().type());
        PropertyStats stats = share.stats().of(property);
        int number = first;
        while (number < batch.propertyCount() && batch.property(number).property() == property) {
            SentProperty sent = batch.property(number++);
            stats.addSend(sent.bits());
            share.waits().add(sent.waitedSeconds());
            if (stats.longestWaitSeconds().mayYieldTo(sent.waitedSeconds(), nowSeconds)) {
                stats.longestWaitSeconds()
                        .offer(sent.waitedSeconds(), sent.bunch().channel(), nowSeconds);
            }
        }
        return number;
    }
}
