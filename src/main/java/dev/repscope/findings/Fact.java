package dev.repscope.findings;

import dev.repscope.event.Session;
import dev.repscope.event.Source;
import java.util.Collection;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What a check may need to know, and a source may not hold. */
@SuppressWarnings("ImmutableEnumChecker") // The predicates hold no state.
enum Fact {
    FLUSHES("a replay does not hold the game's flushes", Source::assumesClassSettings),
    CHANGE_TIMES("a client's replay shows when a change arrived, not when it was made", Source::recordedOnClient),
    EVERY_CHANGE(
            "a replay holds the changes that were sent, and not their order among calls", Source::assumesClassSettings),
    LEVELS("a replay does not say which levels each player had loaded", Source::assumesClassSettings),
    CLASS_SETTINGS(
            "checked only for classes whose frequency and dormancy the project or an ini file gives",
            Source::assumesClassSettings),
    EVERY_CONNECTION(
            "these are judged over all connections, so run without --connection and --sample", source -> false);

    private final String whyLacking;
    private final Predicate<Source> lacking;

    Fact(String whyLacking, Predicate<Source> lacking) {
        this.whyLacking = whyLacking;
        this.lacking = lacking;
    }

    boolean isLackingIn(Session session) {
        Source source = session.source();
        return source != null && lacking.test(source);
    }

    /** Says that these problems could not be checked, and why. */
    String sentenceFor(Collection<Problem> problems) {
        return problems.stream().map(Problem::id).collect(Collectors.joining(", ")) + ": " + whyLacking + ".";
    }
}
