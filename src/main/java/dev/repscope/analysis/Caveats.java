package dev.repscope.analysis;

import dev.repscope.event.Source;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Says in words what limits an analysis. */
public final class Caveats {
    public static final String LOSSES_ARE_DRAWN =
            "Which packets are lost is drawn from the seed, except in an outage. The rates are what to expect; any one"
                    + " lost call or value is only something that can happen.";

    private static final int NAMED = 5;

    /** {@code clause} is the same in a few words, for the terminal. */
    record Caveat(String sentence, String clause) {}

    private static final Caveat UNKNOWN_TO_A_SAMPLE = new Caveat(
            "A sample cannot know whether an actor is dormant for everyone, or what only the other clients keep in scope, so its PreReplication calls and polls may be too few."
                    + " Nor can it know another client's retries: a saturated connection brings updates forward on all the others, so where many are saturated the estimate can be low.",
            "a sample cannot know what is dormant for everyone, or another client's retries");

    private Caveats() {}

    /** One line for all but the grave caveats: those of this run in a few words each, and the source's as a count. */
    public static Optional<String> inBrief(Analysis analysis) {
        List<String> clauses =
                new ArrayList<>(ofTheRun(analysis).stream().map(Caveat::clause).toList());
        int assumptions = ofTheSource(analysis).size();
        if (assumptions > 0) {
            clauses.add(Units.count(assumptions, "assumption") + " of the source, listed in the report");
        }
        return clauses.isEmpty() ? Optional.empty() : Optional.of("Caveats: " + String.join("; ", clauses) + ".");
    }

    static List<String> grave(Analysis analysis) {
        Match match = analysis.match();
        List<String> caveats = new ArrayList<>();
        analysis.settings()
                .otherDriver()
                .ifPresent(driver -> caveats.add("The game replicates with " + driver + ". These figures model "
                        + analysis.system().words().title() + ", so they are not what its server sent."));
        if (analysis.sample() != null) {
            caveats.add(
                    "These figures are estimates from a sample of "
                            + analysis.sample().label()
                            + ". Peaks and findings are the sample's alone, and other players may have had worse. Run without --sample to prove a result.");
        }
        if (match.extrapolation() != null) {
            caveats.add(match.extrapolation());
        }
        if (!match.complete()) {
            String reason =
                    Objects.requireNonNullElse(match.cutReason(), "it stops at " + Units.moment(match.seconds()));
            caveats.add("The match is incomplete, and only its whole ticks are counted: " + reason);
        }
        if (analysis.connections().isEmpty()) {
            caveats.add("The match has no connection, so nothing was replicated.");
        }
        return caveats;
    }

    static List<String> of(Analysis analysis) {
        return Stream.of(
                        grave(analysis),
                        ofTheRun(analysis).stream().map(Caveat::sentence).toList(),
                        ofTheSource(analysis))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Caveat> ofTheRun(Analysis analysis) {
        List<Caveat> caveats = new ArrayList<>();
        if (analysis.match().retimed()) {
            caveats.add(retimed(
                    analysis.match().session().tickRateHz(), analysis.settings().tickRateHz()));
        }
        if (!analysis.run().window().isWhole()) {
            String counted = String.format(
                    Locale.ROOT, "%.2f s to %.2f s is counted", analysis.fromSeconds(), analysis.toSeconds());
            caveats.add(new Caveat("Only " + counted + ".", "only " + counted));
        }
        if (analysis.sample() != null) {
            caveats.add(UNKNOWN_TO_A_SAMPLE);
        }
        if (!analysis.run().connections().isAll()) {
            caveats.add(someConnections(analysis));
        }
        share(
                        analysis.totals(),
                        Counter.INTERPOLATED_BITS,
                        "carry only movement that was interpolated",
                        "are interpolated")
                .ifPresent(caveats::add);
        share(
                        analysis.totals(),
                        Counter.POSITION_UNKNOWN_BITS,
                        "are for actors with no known position, which count as in range of everyone",
                        "have no position")
                .ifPresent(caveats::add);
        if (analysis.totals().get(Counter.PACKETS_LOST) > 0) {
            caveats.add(new Caveat(LOSSES_ARE_DRAWN, "lost packets are drawn from the seed"));
        }
        caveats.addAll(CaptureCaveats.of(analysis.match()));
        return caveats;
    }

    private static Caveat someConnections(Analysis analysis) {
        List<String> names = analysis.connections().stream()
                .map(each -> each.client().nameAndId())
                .toList();
        int all = names.size() + analysis.run().connections().leftOut().size();
        String counted = Units.list(names, NAMED) + " of " + Units.count(all, "connection")
                + (names.size() == 1 ? " is" : " are") + " counted";
        return new Caveat(
                "Only " + counted + ". Actors, calls made, considerations and hazards are still the whole server's.",
                "only " + counted);
    }

    private static List<String> ofTheSource(Analysis analysis) {
        Source source = analysis.match().session().source();
        return source == null ? List.of() : source.assumptions();
    }

    private static Caveat retimed(double recordedHz, double replayedHz) {
        String sentence = "The match was recorded at " + Units.number(recordedHz) + " Hz and is replayed at "
                + Units.number(replayedHz) + " Hz. That discards its slow frames.";
        String clause = "re-timed from " + Units.number(recordedHz) + " Hz, without slow frames";
        return new Caveat(
                replayedHz < recordedHz
                        ? sentence
                        : sentence
                                + " Actors that move in successive ticks get interpolated moves in between; no other change is made up.",
                clause);
    }

    private static Optional<Caveat> share(Counts totals, Counter part, String predicate, String shortPredicate) {
        if (totals.get(part) == 0) {
            return Optional.empty();
        }
        String percent = String.format(Locale.ROOT, "%.1f%%", 100.0 * totals.get(part) / totals.bunchBits());
        return Optional.of(new Caveat(
                percent + " of the bits in bunches " + predicate + ".", percent + " of bunch bits " + shortPredicate));
    }
}
