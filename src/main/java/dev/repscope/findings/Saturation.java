package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Counts;
import dev.repscope.analysis.Episode;
import dev.repscope.analysis.Overload;
import dev.repscope.event.ActorField;
import dev.repscope.text.Units;
import dev.repscope.world.ActorType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Connections whose ordinary traffic did not fit their rate. */
final class Saturation {
    private static final double CHRONIC_SHARE = 0.25;

    private Saturation() {}

    static void find(Analysis analysis, List<Draft> found) {
        Overload overload = Overload.of(analysis, Overload.Cause.TRAFFIC);
        if (!overload.isEmpty()) {
            found.add(draft(analysis, overload));
        }
    }

    private static Draft draft(Analysis analysis, Overload overload) {
        Episode longest = overload.longest();
        List<Map.Entry<ActorType, Long>> spenders = spenders(overload.episodes());
        ActorType top = spenders.isEmpty() ? null : spenders.get(0).getKey();
        Draft draft = new Draft(
                        Problem.SATURATION,
                        severityOf(overload),
                        top,
                        Units.count(overload.connections(), "connection") + " ran out of bandwidth, for up to "
                                + Units.seconds(longestSeconds(overload)) + " at a time")
                .evidence(extent(analysis, overload) + " The worst was on " + longest.client()
                        + RateAdvice.span(longest) + ", at a limit of "
                        + longest.limit() + ".")
                .evidence(spending(spenders, overload))
                .advice(
                        overload.isHarmful()
                                ? "Lower NetUpdateFrequency or the cull distance of the classes that spend the most. Or "
                                        + RateAdvice.raiseTheLimit(longest)
                                : "Bursts this brief and rare are the budget doing its job, and hold no update back for long.");
        RateAdvice.droppedCalls(analysis).ifPresent(draft::evidence);
        if (overload.isHarmful()) {
            RateAdvice.withEnoughRate(draft, analysis, longest);
        }
        if (!longest.starved().isEmpty()) {
            draft.whyAt(RateAdvice.lastTickOf(longest.starved().get(0), longest));
        } else {
            draft.run("settings", List.of());
        }
        if (top == null || !Phrases.isAssumed(analysis, top, ActorField.NET_UPDATE_FREQUENCY)) {
            return draft;
        }
        return RateAdvice.isRateAssumed(analysis)
                ? draft.assuming(true, "the connection's rate and the NetUpdateFrequency of " + top)
                : draft.assuming(
                        fitsWithoutGuesses(analysis, longest), "where actors were between its samples, or at all");
    }

    private static Severity severityOf(Overload overload) {
        if (!overload.isHarmful()) {
            return Severity.NOTE;
        }
        return overload.longest().isLong() && overload.share() >= CHRONIC_SHARE ? Severity.ERROR : Severity.WARNING;
    }

    private static double longestSeconds(Overload overload) {
        return overload.episodes().stream()
                .mapToDouble(Episode::lengthSeconds)
                .max()
                .orElseThrow();
    }

    /** The match's own figures, as the top of the report gives them, and then what other findings account for. */
    private static String extent(Analysis analysis, Overload overload) {
        String whole = Units.count(analysis.totals().get(Counter.SATURATED_TICKS), "saturated tick") + " ("
                + Units.percent(analysis.saturatedShare()) + ") in "
                + Units.count(analysis.episodes().size(), "episode");
        List<String> others = new ArrayList<>();
        addCount(others, analysis, Overload.Cause.RPC_DEBT, "from RPC debt");
        addCount(others, analysis, Overload.Cause.JOIN, "from joining");
        addCount(others, analysis, Overload.Cause.RESTATEMENT, "from the replay restating what players had");
        return others.isEmpty()
                ? whole + "."
                : whole + ": " + String.join(", ", others) + ", and the "
                        + Units.count(overload.episodes().size()) + " meant here.";
    }

    private static void addCount(List<String> phrases, Analysis analysis, Overload.Cause cause, String phrase) {
        int episodes = Overload.of(analysis, cause).episodes().size();
        if (episodes > 0) {
            phrases.add(Units.count(episodes) + " " + phrase);
        }
    }

    private static String spending(List<Map.Entry<ActorType, Long>> spenders, Overload overload) {
        double bits =
                8.0 * overload.episodes().stream().mapToLong(Episode::bytes).sum();
        List<String> shares = spenders.stream()
                .map(spender -> spender.getKey() + " " + Units.percent(spender.getValue() / bits))
                .toList();
        return shares.isEmpty()
                ? "Packet headers alone spent the budget."
                : "The budget then went to " + Phrases.some(shares) + ".";
    }

    private static List<Map.Entry<ActorType, Long>> spenders(List<Episode> episodes) {
        Map<ActorType, Long> bits = new LinkedHashMap<>();
        episodes.forEach(episode -> episode.classes().forEach(each -> bits.merge(each.type(), each.bits(), Long::sum)));
        return bits.entrySet().stream()
                .sorted(Map.Entry.<ActorType, Long>comparingByValue().reversed())
                .toList();
    }

    /**
     * The changes in a replay were really sent, whatever a class's frequency. Only interpolated moves and actors of
     * unknown position add traffic that the game may not have had.
     */
    private static boolean fitsWithoutGuesses(Analysis analysis, Episode episode) {
        Counts totals = analysis.totals();
        double guessedBits = (double) totals.get(Counter.INTERPOLATED_BITS) + totals.get(Counter.POSITION_UNKNOWN_BITS);
        double guessedShare = guessedBits / (Byte.SIZE * (double) totals.get(Counter.BYTES));
        return guessedShare > 0 && episode.displacedShare() <= guessedShare;
    }
}
