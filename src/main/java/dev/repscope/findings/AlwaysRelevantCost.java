package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ByClass;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Sighting;
import dev.repscope.event.ActorField;
import dev.repscope.text.Units;
import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import dev.repscope.world.Viewer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Bytes that bAlwaysRelevant sends to players who are too far away to need them. */
final class AlwaysRelevantCost implements ProblemCheck {
    private static final double SHARE_OF_CLASS = 0.5;
    private static final double SHARE_OF_MATCH = 0.1;
    private static final double BYTES_PER_CONNECTION_SECOND = 500;

    /** One class's far bits, on one connection or on all. */
    private static final class Far {
        final ActorType type;
        long bits;
        double nearestCm = Double.POSITIVE_INFINITY;

        @Nullable
        Sighting example;

        Far(ActorType type) {
            this.type = type;
        }
    }

    private final ByClass<Far> totals = new ByClass<>(Far::new);
    private final Map<Connection, ByClass<Far>> present = new LinkedHashMap<>();
    private final Scene scene;

    AlwaysRelevantCost(Scene scene) {
        this.scene = scene;
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        ByClass<Far> shares = new ByClass<>(Far::new);
        present.put(connection, shares);
        return new ConnectionObserver() {
            @Override
            public void sent(Batch batch) {
                if (!scene.isCounting()) {
                    return;
                }
                for (int number = 0; number < batch.bunchCount(); number++) {
                    if (batch.bunch(number).traits().alwaysRelevant()) {
                        examine(batch.bunch(number), connection, shares);
                    }
                }
            }

            @Override
            public void disconnected() {
                present.remove(connection);
                addToTotals(shares);
            }
        };
    }

    @Override
    public void ending() {
        present.values().forEach(this::addToTotals);
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        for (ClassStats stats : analysis.classes()) {
            Far far = totals.of(stats.type());
            double bits = (double) far.bits;
            if (far.example != null
                    && bits >= SHARE_OF_CLASS * stats.counts().bunchBits()
                    && bits >= SHARE_OF_MATCH * analysis.totals().bunchBits()
                    && bits / 8 / analysis.connectionSeconds() >= BYTES_PER_CONNECTION_SECOND) {
                found.add(draft(analysis, stats, far, far.example));
            }
        }
    }

    private void examine(Bunch bunch, Connection connection, ByClass<Far> shares) {
        Actor actor = bunch.actor();
        Actor standIn = isAboutAPlayer(actor) ? pawnOf(actor) : actor;
        double distanceCm = standIn == null ? Double.NaN : connection.distanceCmTo(standIn);
        if (distanceCm >= bunch.traits().cullDistanceCm()) {
            Far far = shares.of(bunch.type());
            far.bits += bunch.totalBits();
            far.nearestCm = Math.min(far.nearestCm, distanceCm);
            if (far.example == null) {
                far.example = new Sighting(actor, connection.client(), scene.seconds());
            }
        }
    }

    /** Such an actor, a player state for one, has no position that means anything. Its owner's pawn has. */
    private static boolean isAboutAPlayer(Actor actor) {
        return actor.traits().hidden() || !actor.hasRoot();
    }

    /** That of its own player, who may be a split-screen one. */
    private static @Nullable Actor pawnOf(Actor actor) {
        Client owner = actor.owningClient();
        if (owner == null) {
            return null;
        }
        for (Actor link = actor; link != null; link = link.owner()) {
            for (Viewer viewer : owner.viewers()) {
                if (viewer.controller() == link) {
                    return viewer.viewTarget();
                }
            }
        }
        return null;
    }

    private void addToTotals(ByClass<Far> shares) {
        for (Far share : shares.all()) {
            Far total = totals.of(share.type);
            total.bits += share.bits;
            total.nearestCm = Math.min(total.nearestCm, share.nearestCm);
            total.example = total.example != null ? total.example : share.example;
        }
    }

    private Draft draft(Analysis analysis, ClassStats stats, Far far, Sighting example) {
        double bits = (double) far.bits;
        boolean aboutAPlayer = isAboutAPlayer(example.actor());
        Draft draft = new Draft(
                        Problem.ALWAYS_RELEVANT_COST,
                        Severity.WARNING,
                        stats.type(),
                        Units.percent(bits / stats.counts().bunchBits()) + " of the bytes of " + stats.name()
                                + " went to players "
                                + (aboutAPlayer ? "far from its owner's pawn" : "beyond its cull distance"))
                .harm(bits)
                .evidence("It is bAlwaysRelevant, so " + Units.bits(bits) + " went "
                        + (aboutAPlayer
                                ? "to players " + Units.metres(far.nearestCm) + " or more from the owner's pawn"
                                : "farther than "
                                        + Units.metres(example.actor().traits().cullDistanceCm()))
                        + ": " + Units.bytesPerSecond(bits / 8 / analysis.connectionSeconds()) + " of a connection's "
                        + Units.bytesPerSecond(analysis.bytesPerConnectionSecond()) + ", and "
                        + Units.percent(bits / 8 / analysis.totals().get(Counter.BYTES)) + " of all bytes.");
        if (aboutAPlayer) {
            draft.advice(
                    "Move what only nearby players need to the pawn, and make what only its owner needs COND_OwnerOnly.");
            stats.properties().stream()
                    .filter(property -> 2 * property.bits() >= stats.counts().get(Counter.PROPERTY_BITS))
                    .findFirst()
                    .ifPresent(property -> draft.suggest(
                            new Member(stats.type(), property.property().name()) + ":Condition=COND_OwnerOnly"));
        } else {
            draft.advice(
                            "Clear bAlwaysRelevant and give it a cull distance. If distant players need something of it, such as a map marker, replicate that alone at a low frequency.")
                    .suggest(Stream.concat(
                                    Stream.of(stats.name() + ":bAlwaysRelevant=false"),
                                    scene.rules().cures().forCullingByDistance(stats.type()).stream())
                            .toList());
        }
        return draft.whyAt(example)
                .assuming(
                        Phrases.isAssumed(analysis, stats.type(), ActorField.ALWAYS_RELEVANT),
                        "bAlwaysRelevant on " + stats.name());
    }
}
