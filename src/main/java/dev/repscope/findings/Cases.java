package dev.repscope.findings;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;

/** Counts the cases of a problem under each key, such as a class or a function, and keeps the worst as an example. */
final class Cases<K, T> {
    /** Is told of each key once. */
    @FunctionalInterface
    interface Visitor<K, T> {
        void visit(K key, long count, T example);
    }

    private record Tally<T>(long count, T example) {}

    private final Map<K, Tally<T>> byKey = new LinkedHashMap<>();
    private final Comparator<? super T> byHarm;

    /** The first case is the example. */
    Cases() {
        this(Comparator.comparingInt(any -> 0));
    }

    Cases(Comparator<? super T> byHarm) {
        this.byHarm = byHarm;
    }

    void add(K key, T next) {
        add(key, 1, next);
    }

    /** Adds {@code count} cases, or with 0 only offers a better example. */
    void add(K key, long count, T next) {
        byKey.merge(
                key,
                new Tally<>(count, next),
                (old, added) -> new Tally<>(
                        old.count() + count, byHarm.compare(next, old.example()) > 0 ? next : old.example()));
    }

    /** In the order in which the keys first came. */
    void forEach(Visitor<K, T> visitor) {
        byKey.forEach((key, tally) -> visitor.visit(key, tally.count(), tally.example()));
    }
}
