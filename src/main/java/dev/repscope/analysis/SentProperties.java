package dev.repscope.analysis;

import dev.repscope.replication.Channel;
import dev.repscope.replication.Evaluations;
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

    void add(Channel channel, ActorType.Property property, int bits, double waitedSeconds, double nowSeconds) {
        Share share = classes.of(channel.type());
        PropertyStats stats = share.stats().of(property);
        stats.addSend(bits);
        share.waits().add(waitedSeconds);
        stats.longestWaitSeconds().offer(waitedSeconds, channel, nowSeconds);
    }

    void add(Evaluations run, double nowSeconds) {
        int number = 0;
        while (number < run.propertyCount()) {
            number = addStreak(run, number, nowSeconds);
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
    private int addStreak(Evaluations run, int first, double nowSeconds) {
        ActorType.Property property = run.propertyOf(run.property(first));
        Share share = classes.of(run.typeOf(run.updateOf(run.property(first))));
        PropertyStats stats = share.stats().of(property);
        int number = first;
        while (number < run.propertyCount() && run.propertyOf(run.property(number)) == property) {
            Evaluations.Sent sent = run.property(number++);
            stats.addSend(sent.bits());
            share.waits().add(sent.waitedSeconds());
            if (stats.longestWaitSeconds().mayYieldTo(sent.waitedSeconds(), nowSeconds)) {
                stats.longestWaitSeconds().offer(sent.waitedSeconds(), run.channelOf(run.updateOf(sent)), nowSeconds);
            }
        }
        return number;
    }
}
