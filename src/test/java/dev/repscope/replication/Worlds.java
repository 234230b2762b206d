package dev.repscope.replication;

import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ArbitrarySupplier;

/** Supplies worlds under the default driver; its inner classes supply the other kinds. */
public final class Worlds implements ArbitrarySupplier<RandomWorld> {
    /** Worlds under Replication Graph, of which some are bustling. */
    public static final class UnderGraph implements ArbitrarySupplier<RandomWorld> {
        @Override
        public Arbitrary<RandomWorld> get() {
            return Arbitraries.randomValue(
                    random -> new RandomWorld(random.nextLong(), random.nextInt(8) == 0).underGraph());
        }
    }

    /** Worlds with loss and lag, under the two systems that have channels. */
    public static final class OnBadLinks implements ArbitrarySupplier<RandomWorld> {
        @Override
        public Arbitrary<RandomWorld> get() {
            return Arbitraries.randomValue(random -> withChannels(random, false).onBadLinks());
        }
    }

    /** Worlds whose changes and losses stop long before their end. */
    public static final class Healing implements ArbitrarySupplier<RandomWorld> {
        @Override
        public Arbitrary<RandomWorld> get() {
            return Arbitraries.randomValue(random -> withChannels(random, true).healing());
        }
    }

    /** The same under Iris. */
    public static final class HealingUnderIris implements ArbitrarySupplier<RandomWorld> {
        @Override
        public Arbitrary<RandomWorld> get() {
            return Arbitraries.randomValue(random -> new RandomWorld(random.nextLong(), random.nextInt(4) == 0)
                    .underIris()
                    .healing());
        }
    }

    /** Worlds under each replication system, of which some are on bad links. */
    public static final class AnyLink implements ArbitrarySupplier<RandomWorld> {
        @Override
        public Arbitrary<RandomWorld> get() {
            return Arbitraries.oneOf(
                    new AnySystem().get(),
                    new AnySystem().get(),
                    new AnySystem().get(),
                    new OnBadLinks().get(),
                    new UnderIrisOnBadLinks().get());
        }
    }

    /** Worlds under each replication system alike. */
    public static final class AnySystem implements ArbitrarySupplier<RandomWorld> {
        @Override
        public Arbitrary<RandomWorld> get() {
            return Arbitraries.oneOf(new Worlds().get(), new UnderGraph().get(), new UnderIris().get());
        }
    }

    /** Worlds in which many actors change in every tick. */
    public static final class Bustling implements ArbitrarySupplier<RandomWorld> {
        @Override
        public Arbitrary<RandomWorld> get() {
            return Arbitraries.randomValue(random -> new RandomWorld(random.nextLong(), true));
        }
    }

    /** Worlds of both kinds, replicated by Iris. */
    public static final class UnderIris implements ArbitrarySupplier<RandomWorld> {
        @Override
        public Arbitrary<RandomWorld> get() {
            return Arbitraries.randomValue(
                    random -> new RandomWorld(random.nextLong(), random.nextInt(3) == 0).underIris());
        }
    }

    /** The same with loss and lag. */
    public static final class UnderIrisOnBadLinks implements ArbitrarySupplier<RandomWorld> {
        @Override
        public Arbitrary<RandomWorld> get() {
            return Arbitraries.randomValue(random -> new RandomWorld(random.nextLong(), random.nextInt(6) == 0)
                    .underIris()
                    .onBadLinks());
        }
    }

    @Override
    public Arbitrary<RandomWorld> get() {
        return Arbitraries.randomValue(random -> new RandomWorld(random.nextLong()));
    }

    private static RandomWorld withChannels(Random random, boolean bustling) {
        RandomWorld world = new RandomWorld(random.nextLong(), random.nextInt(4) == 0 || bustling);
        return random.nextInt(3) == 0 ? world.underGraph() : world;
    }
}
