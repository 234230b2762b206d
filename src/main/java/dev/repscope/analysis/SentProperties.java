package dev.repscope.analysis;

import dev.repscope.traffic.Batch;
import dev.repscope.traffic.SentProperty;
import dev.repscope.world.ActorType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The properties that one connection has been sent since they were last drained. */
final class SentProperties {
    private static final class Share {
        final ActorType type;
        final Repeats waits = new Repeats();

        @Nullable
        PropertyStats[] properties = {};

        Share(ActorType type) {
            this.type = type;
        }

        PropertyStats of(ActorType.Property property) {
            if (property.index() >= properties.length) {
                properties = Arrays.copyOf(properties, property.index() + 1);
            }
            PropertyStats stats = properties[property.index()];
            if (stats == null) {
                stats = new PropertyStats(property);
                properties[property.index()] = stats;
            }
            return stats;
        }
    }

    private final ByClass<Share> classes = new ByClass<>(Share::new);

    void add(Batch batch, double nowSeconds) {
        int number = 0;
        while (number < batch.propertyCount()) {
            number = addStreak(batch, number, nowSeconds);
        }
    }

    /** Moves all that it holds to the match's totals, by way of the recorder if there is one. Only between turns. */
    void drainTo(ByClass<ClassStats> totals, @Nullable SecondRecorder recorder) {
        for (Share share : classes.all()) {
            ClassStats total = totals.of(share.type);
            share.waits.drainTo(total.stalenessSeconds(), (millis, count) -> {
                if (recorder != null) {
                    recorder.addWaits(share.type, millis, count);
                }
            });
            for (PropertyStats sent : share.properties) {
                if (sent != null && sent.sends() > 0) {
                    total.of(sent.property()).addAll(sent);
                    if (recorder != null) {
                        recorder.addProperty(share.type, sent);
                    }
                    sent.clear();
                }
            }
        }
    }

    /** The same property tends to come many times in a row, and is looked up once for them all. Returns their end. */
    @SuppressWarnings("ReferenceEquality") // Equal properties of two classes are not the same.
    private int addStreak(Batch batch, int first, double nowSeconds) {
        ActorType.Property property = batch.property(first).property();
        Share share = classes.of(batch.property(first).bunch().type());
        PropertyStats stats = share.of(property);
        int number = first;
        while (number < batch.propertyCount() && batch.property(number).property() == property) {
            SentProperty sent = batch.property(number++);
            stats.addSend(sent.bits());
            share.waits.add(sent.waitedSeconds());
            if (stats.longestWaitSeconds().mayYieldTo(sent.waitedSeconds(), nowSeconds)) {
                stats.longestWaitSeconds()
                        .offer(sent.waitedSeconds(), sent.bunch().channel(), nowSeconds);
            }
        }
        return number;
    }
}
