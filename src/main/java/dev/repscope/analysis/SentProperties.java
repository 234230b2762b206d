package dev.repscope.analysis;

import dev.repscope.replication.Evaluations;
import dev.repscope.replication.Channel;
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
        count(channel.type(), property, bits, waitedSeconds).offer(waitedSeconds, channel, nowSeconds);
    }

    void add(Evaluations run, double nowSeconds) {
        for (int number = 0; number < run.propertyCount(); number++) {
            Evaluations.Sent sent = run.property(number);
            Evaluations.Evaluation evaluation = run.evaluationOf(sent);
            Peak longestWait = count(run.typeOf(evaluation), run.propertyOf(sent), sent.bits(), sent.waitedSeconds());
            if (longestWait.mayYieldTo(sent.waitedSeconds(), nowSeconds)) {
                longestWait.offer(sent.waitedSeconds(), run.channelOf(evaluation), nowSeconds);
            }
        }
    }

    void addTo(ByClass<ClassStats> totals) {
        for (Share share : classes.all()) {
            share.waits().flush();
            totals.of(share.stats().type()).addAll(share.stats());
        }
    }

    /** Returns the property's longest wait. */
    private Peak count(ActorType type, ActorType.Property property, int bits, double waitedSeconds) {
        Share share = classes.of(type);
        PropertyStats propertyStats = share.stats().of(property);
        propertyStats.addSend(bits);
        if (!Double.isNaN(waitedSeconds)) {
            share.waits().add(waitedSeconds);
        }
        return propertyStats.longestWaitSeconds();
    }
}
