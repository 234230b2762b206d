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

    /** The same property tends to come many times in a row, and is looked up once for them all. */
    @SuppressWarnings("ReferenceEquality") // Equal properties of two classes are not the same.
    void add(Evaluations run, double nowSeconds) {
        for (int number = 0; number < run.propertyCount(); ) {
            ActorType.Property property = run.propertyOf(run.property(number));
            Share share = classes.of(run.typeOf(run.updateOf(run.property(number))));
            PropertyStats stats = share.stats().of(property);
            do {
                Evaluations.Sent sent = run.property(number++);
                stats.addSend(sent.bits());
                share.waits().add(sent.waitedSeconds());
                if (stats.longestWaitSeconds().mayYieldTo(sent.waitedSeconds(), nowSeconds)) {
                    stats.longestWaitSeconds()
                            .offer(sent.waitedSeconds(), run.channelOf(run.updateOf(sent)), nowSeconds);
                }
            } while (number < run.propertyCount() && run.propertyOf(run.property(number)) == property);
        }
    }

    void addTo(ByClass<ClassStats> totals) {
        for (Share share : classes.all()) {
            share.waits().flush();
            totals.of(share.stats().type()).addAll(share.stats());
        }
    }
}
