package dev.repscope.analysis;

import dev.repscope.event.Source;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Says in words what limits an analysis. */
final class Caveats {
    private Caveats() {}

    static List<String> grave(Analysis analysis) {
        Match match = analysis.match();
        List<String> caveats = new ArrayList<>();
        analysis.settings()
                .otherDriver()
                .ifPresent(driver -> caveats.add("The game replicates with " + driver
                        + ". These figures model the default net driver, so they are not what its server sent."));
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
        Match match = analysis.match();
        List<String> caveats = new ArrayList<>(grave(analysis));
        if (match.retimed()) {
            caveats.add(String.format(
                    Locale.ROOT,
                    "The match was recorded at %.4g Hz and is replayed at %.4g Hz. That discards its slow frames.%s",
                    match.session().tickRateHz(),
                    analysis.settings().tickRateHz(),
                    analysis.settings().tickRateHz() > match.session().tickRateHz()
                            ? " Actors that move in successive ticks get interpolated moves in between; no other change is made up."
                            : ""));
        }
        if (!analysis.run().window().isWhole()) {
            caveats.add(String.format(
                    Locale.ROOT, "Only %.2f s to %.2f s is counted.", analysis.fromSeconds(), analysis.toSeconds()));
        }
        addShare(caveats, analysis.totals(), Counter.INTERPOLATED_BITS, "carry only movement that was interpolated");
        addShare(
                caveats,
                analysis.totals(),
                Counter.POSITION_UNKNOWN_BITS,
                "are for actors with no known position, which count as in range of everyone");
        Source source = match.session().source();
        if (source != null) {
            caveats.addAll(source.assumptions());
        }
        return caveats;
    }

    private static void addShare(List<String> caveats, Counts totals, Counter part, String predicate) {
        if (totals.get(part) > 0) {
            double percent = 100.0 * totals.get(part) / totals.bunchBits();
            caveats.add(String.format(Locale.ROOT, "%.1f%% of the bits in bunches %s.", percent, predicate));
        }
    }
}
