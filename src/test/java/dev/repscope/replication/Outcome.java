package dev.repscope.replication;

import dev.repscope.replication.Entry.Kind;
import dev.repscope.testing.Match;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** What came of a hand-written match, from its tick 0 on. */
record Outcome(List<Entry> entries) {
    /** Plays it through both pipelines and requires them to agree, so that each case checks both. */
    static Outcome of(Match match) {
        return seeded(match, 1);
    }

    static Outcome seeded(Match match, long seed) {
        List<Entry> fast = FastLog.of(match, match.session(), match.layers(), seed, 1, true);
        Logs.assertSame(fast, Logs.plain(match, match.layers(), seed));
        // Tracing offers every actor to every connection, so only this run relies on the indexes.
        List<Entry> untraced = FastLog.of(match, match.session(), match.layers(), seed, 1, false);
        Logs.assertSame(untraced, Logs.without(Entry.Kind.RANKED, fast));
        return of(match, fast);
    }

    /** For a match that is too large for the plain pipeline. */
    static Outcome ofFastAlone(Match match) {
        return of(match, FastLog.of(match, match.session(), match.layers(), 1, 1, false));
    }

    private static Outcome of(Match match, List<Entry> log) {
        long leadIn = match.leadInTicks();
        return new Outcome(Logs.inOrder(log).stream()
                .filter(e -> e.tick() >= leadIn)
                .map(e -> new Entry(
                        e.tick() - leadIn, e.connection(), e.kind(), e.actor(), e.name(), e.detail(), e.amount()))
                .toList());
    }

    Outcome on(long connection) {
        return where(entry -> entry.connection() == connection);
    }

    Outcome about(long actor) {
        return where(entry -> entry.actor() == actor);
    }

    Outcome at(long tick) {
        return where(entry -> entry.tick() == tick);
    }

    Outcome from(long tick) {
        return where(entry -> entry.tick() >= tick);
    }

    List<Long> ticks(Kind kind) {
        return each(kind, Entry::tick);
    }

    List<Long> actors(Kind kind) {
        return each(kind, Entry::actor);
    }

    List<Long> amounts(Kind kind) {
        return each(kind, Entry::amount);
    }

    List<String> names(Kind kind) {
        return each(kind, Entry::name);
    }

    /** As {@code "relevancy at 192"}. */
    List<String> closes() {
        return each(Kind.CLOSED, entry -> entry.name() + " at " + entry.tick());
    }

    /** As {@code "86 at 10"}, in bits. */
    List<String> bunches() {
        return each(Kind.BUNCH, entry -> entry.amount() + " at " + entry.tick());
    }

    /** As {@code "103 at 105"}, in bits. */
    List<String> resends() {
        return each(Kind.RESENT, entry -> entry.amount() + " at " + entry.tick());
    }

    /** As {@code "Explode at 6"}. */
    List<String> deliveries() {
        return each(Kind.DELIVERED, entry -> entry.name() + " at " + entry.tick());
    }

    /** The reasons. */
    List<String> misses() {
        return each(Kind.MISSED, Entry::detail);
    }

    private Outcome where(Predicate<Entry> test) {
        return new Outcome(entries.stream().filter(test).toList());
    }

    private <T> List<T> each(Kind kind, Function<Entry, T> part) {
        return entries.stream().filter(entry -> entry.kind() == kind).map(part).toList();
    }
}
