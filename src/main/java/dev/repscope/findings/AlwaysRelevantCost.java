package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ByClass;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Sighting;
import dev.repscope.event.ActorField;
import dev.repscope.text.Units;
import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.world.ActorType;
import dev.repscope.world.Traits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Bytes that bAlwaysRelevant sends to players who are too far away to need them. */
final class AlwaysRelevantCost implements ProblemCheck {
    private static final double SHARE_OF_CLASS = 0.5;
    private static final double SHARE_OF_MATCH = 0.1;
    private static final double BYTES_PER_CONNECTION_SECOND = 500;

    /** One connection's far bits for one class. */
    static final class Far {
        private final ActorType type;
        private long bits;
        private @Nullable Sighting example;

        Far(ActorType type) {
            this.type = type;
        }

        void add(Bunch bunch, Connection connection, double nowSeconds) {
            bits += bunch.totalBits();
            if (example == null) {
                example = new Sighting(bunch.actor(), connection.client(), nowSeconds);
            }
        }
    }

    private final ByClass<Far> totals = new ByClass<>(Far::new);
    private final List<ByClass<Far>> unfinished = new ArrayList<>();
    private final Scene scene;

    AlwaysRelevantCost(Scene scene) {
        this.scene = scene;
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        ByClass<Far> far = new ByClass<>(Far::new);
        unfinished.add(far);
        return new ConnectionObserver() {
            @Override
            public void sent(Batch batch) {
                if (!scene.isCounting()) {
                    return;
                }
                for (int number = 0; number < batch.bunchCount(); number++) {
                    Bunch bunch = batch.bunch(number);
                    if (isFar(bunch, connection)) {
                        far.of(bunch.type()).add(bunch, connection, scene.seconds());
                    }
                }
            }

            @Override
            public void disconnected() {
                unfinished.remove(far);
                far.all().forEach(AlwaysRelevantCost.this::add);
            }
        };
    }

    @Override
    public void ending() {
        unfinished.forEach(far -> far.all().forEach(this::add));
    }

    /** A hidden actor, such as a player state, has a position that means nothing. */
    private static boolean isFar(Bunch bunch, Connection connection) {
        Traits traits = bunch.traits();
        return traits.alwaysRelevant()
                && !traits.hidden()
                && connection.distanceCmTo(bunch.actor()) >= traits.cullDistanceCm();
    }

    private void add(Far share) {
        Far total = totals.of(share.type);
        total.bits += share.bits;
        total.example = total.example != null ? total.example : share.example;
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        for (ClassStats stats : analysis.classes()) {
            Far far = totals.of(stats.type());
            double bits = (double) far.bits;
            double rate = bits / 8 / analysis.connectionSeconds();
            if (far.example != null
                    && bits >= SHARE_OF_CLASS * stats.counts().bunchBits()
                    && bits >= SHARE_OF_MATCH * analysis.totals().bunchBits()
                    && rate >= BYTES_PER_CONNECTION_SECOND) {
                found.add(draft(analysis, stats, bits, far.example));
            }
        }
    }

    private static Draft draft(Analysis analysis, ClassStats stats, double bits, Sighting example) {
        return new Draft(
                        Problem.ALWAYS_RELEVANT_COST,
                        Severity.WARNING,
                        stats.type(),
                        Units.percent(bits / stats.counts().bunchBits()) + " of the bytes of " + stats.name()
                                + " went to players beyond its cull distance")
                .harm(bits)
                .evidence("It is bAlwaysRelevant, so " + Units.bits(bits) + " went farther than "
                        + Units.metres(example.actor().traits().cullDistanceCm()) + ": "
                        + Units.bytesPerSecond(bits / 8 / analysis.connectionSeconds()) + " a connection, and "
                        + Units.percent(bits / analysis.totals().bunchBits()) + " of all bunches.")
                .advice(
                        "Clear bAlwaysRelevant and give it a cull distance. If distant players need something of it, such"
                                + " as a map marker, replicate that alone at a low frequency.")
                .suggest(stats.name() + ":bAlwaysRelevant=false")
                .whyAt(example)
                .assuming(
                        Phrases.isAssumed(analysis, stats.type(), ActorField.ALWAYS_RELEVANT),
                        "bAlwaysRelevant on " + stats.name());
    }
}
