package dev.repscope.replication;

import java.util.List;
import java.util.Random;

/** Seeded choices. */
final class Chance {
    private final Random random;

    Chance(long seed) {
        random = new Random(seed);
    }

    boolean percent(int chance) {
        return random.nextInt(100) < chance;
    }

    /** Both ends included. */
    int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    double around(double radius) {
        return (2 * random.nextDouble() - 1) * radius;
    }

    /** Small or huge, in no order. */
    long id() {
        return random.nextLong(percent(70) ? 1000 : 1L << 53);
    }

    <T> T of(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    @SafeVarargs
    final <T> T oneOf(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    /** Null the rest of the time. */
    <T> T maybe(int percent, T value) {
        return percent(percent) ? value : null;
    }
}
