package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Counts;
import dev.repscope.analysis.Episode;
import dev.repscope.analysis.Sighting;
import dev.repscope.event.ActorField;
import dev.repscope.text.Units;
import dev.repscope.traffic.Time;
import dev.repscope.world.ActorType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the saturation episodes show: too little rate, RPCs that ran up a debt, and actors that starved. */
final class BudgetChecks {
    /** A shorter burst, as when a client joins, is the budget doing its job. */
    private static final double LONG_EPISODE_SECONDS = 1;

    private static final double FREQUENT_SHARE = 0.05;
    private static final double CHRONIC_SHARE = 0.25;
    private static final double RPC_SHARE_OF_DEBT = 0.5;
    private static final double LARGE_DEBT_SECONDS = 0.5;
    private static final double LONG_WAIT_SECONDS = 1;
    private static final double GRAVE_SECONDS = 5;

    private final Analysis analysis;
    private final double tickSeconds;

    private BudgetChecks(Analysis analysis) {
        this.analysis = analysis;
        this.tickSeconds = 1 / analysis.settings().tickRateHz();
    }

    static void find(Analysis analysis, List<Draft> found) {
        BudgetChecks checks = new BudgetChecks(analysis);
        Map<String, List<Episode>> debtsByFunction = new LinkedHashMap<>();
        List<Episode> crowded = new ArrayList<>();
        for (Episode episode : analysis.episodes()) {
            if (isRpcDebt(episode)) {
                debtsByFunction
                        .computeIfAbsent(episode.rpcs().get(0).name(), name -> new ArrayList<>())
                        .add(episode);
            } else {
                crowded.add(episode);
            }
        }
        debtsByFunction.values().forEach(debts -> found.add(checks.rpcDebt(debts)));
        if (!crowded.isEmpty()) {
            found.add(checks.saturation(crowded));
            checks.worstWaits(crowded).forEach(wait -> found.add(checks.starvation(wait)));
        }
    }

    private record Wait(Episode episode, Episode.Starved starved) {}

    private static boolean isRpcDebt(Episode episode) {
        return !episode.rpcs().isEmpty()
                && episode.peakDebtBytes() >= LARGE_DEBT_SECONDS * episode.limitBytesPerSecond()
                && episode.rpcs().get(0).bits() / 8.0 >= RPC_SHARE_OF_DEBT * episode.peakDebtBytes();
    }

    private Draft rpcDebt(List<Episode> debts) {
        Episode worst = Collections.max(debts, Comparator.comparingLong(Episode::peakDebtBytes));
        Episode.Spender rpc = worst.rpcs().get(0);
        double blockedSeconds = (double) worst.peakDebtBytes() / worst.limitBytesPerSecond();
        String rate = Units.bytesPerSecond(worst.limitBytesPerSecond());
        Draft draft = new Draft(
                        Problem.RPC_DEBT,
                        blockedSeconds >= GRAVE_SECONDS ? Severity.ERROR : Severity.WARNING,
                        rpc.type(),
                        rpc.name() + " ran up a debt that blocks replication for " + Units.seconds(blockedSeconds))
                .harm(blockedSeconds)
                .evidence(
                        "It sent " + Units.bits((double) rpc.bits()) + " to " + worst.client() + ", which was saturated"
                                + span(worst) + ". The debt peaked at " + Units.bytes((double) worst.peakDebtBytes())
                                + ", repaid at " + rate + ".")
                .evidence("It caused " + Units.count(debts.size(), "episode") + " like this.")
                .advice(
                        "Reliable RPCs are never held back, but they are charged, and no actor updates until the debt is"
                                + " repaid. Send the data in pieces, paced well below " + rate + ".")
                .assuming(isRateAssumed(), "the connection's rate");
        return worst.starved().isEmpty()
                ? draft.run("settings", List.of())
                : draft.whyAt(lastTickOf(worst.starved().get(0)));
    }

    private Draft saturation(List<Episode> episodes) {
        Episode longest = Collections.max(episodes, Comparator.comparingInt(Episode::ticks));
        long ticks = episodes.stream().mapToLong(Episode::ticks).sum();
        double share = (double) ticks / analysis.totals().get(Counter.READY_TICKS);
        int debts = analysis.episodes().size() - episodes.size();
        long clients = episodes.stream().map(Episode::client).distinct().count();
        long enough = Phrases.roundUp((double)
                episodes.stream().mapToLong(Episode::enoughBytesPerSecond).max().orElseThrow());
        List<Map.Entry<ActorType, Long>> spenders = spenders(episodes);
        ActorType top = spenders.isEmpty() ? null : spenders.get(0).getKey();
        double bits = 8.0 * episodes.stream().mapToLong(Episode::bytes).sum();
        List<String> shares = spenders.stream()
                .map(spender -> spender.getKey() + " " + Units.percent(spender.getValue() / bits))
                .toList();
        Draft draft = new Draft(
                        Problem.SATURATION,
                        saturationSeverity(longest, share),
                        top,
                        Units.count(clients, "connection") + " ran out of bandwidth, in " + Units.percent(share)
                                + " of all ticks")
                .evidence(Units.count(ticks, "saturated tick") + " in " + Units.count(episodes.size(), "episode")
                        + ". The longest was on " + longest.client() + span(longest) + ", at a limit of "
                        + Units.bytesPerSecond(longest.limitBytesPerSecond()) + "."
                        + (debts == 0 ? "" : " That leaves out " + Units.count(debts, "episode") + " of RPC debt."))
                .evidence(
                        shares.isEmpty()
                                ? "Packet headers alone spent the budget."
                                : "The budget went to " + Phrases.some(shares) + ".")
                .evidence("About " + Units.bytesPerSecond((double) enough)
                        + " would have been enough (a one-pass estimate).")
                .advice("Lower NetUpdateFrequency or the cull distance of the classes that spend the most. Or raise"
                        + " MaxClientRate, MaxInternetClientRate and the clients' ConfiguredInternetSpeed together: the"
                        + " lowest of the three decides.")
                .suggest("NetSpeed=" + enough);
        if (top == null || !Phrases.isAssumed(analysis, top, ActorField.NET_UPDATE_FREQUENCY)) {
            return draft;
        }
        return isRateAssumed()
                ? draft.assuming(true, "the connection's rate and the NetUpdateFrequency of " + top)
                : draft.assuming(
                        episodes.stream().allMatch(this::fitsWithoutGuesses),
                        "where actors were between its samples, or at all");
    }

    private boolean isRateAssumed() {
        return analysis.match().assumesClassSettings() && analysis.settings().keepsRecordedNetSpeed();
    }

    /**
     * The changes in a replay were really sent, whatever a class's frequency. Only interpolated moves and actors of
     * unknown position add traffic that the game may not have had.
     */
    private boolean fitsWithoutGuesses(Episode episode) {
        Counts totals = analysis.totals();
        double guessedBits = (double) totals.get(Counter.INTERPOLATED_BITS) + totals.get(Counter.POSITION_UNKNOWN_BITS);
        double guessedShare = guessedBits / (Byte.SIZE * (double) totals.get(Counter.BYTES));
        return episode.enoughBytesPerSecond() * (1 - guessedShare) <= episode.limitBytesPerSecond();
    }

    private Severity saturationSeverity(Episode longest, double share) {
        if (longest.ticks() * tickSeconds < LONG_EPISODE_SECONDS) {
            boolean recurs = share >= FREQUENT_SHARE
                    && analysis.episodes().size() > analysis.connections().size();
            return recurs ? Severity.WARNING : Severity.NOTE;
        }
        return share >= CHRONIC_SHARE ? Severity.ERROR : Severity.WARNING;
    }

    private static List<Map.Entry<ActorType, Long>> spenders(List<Episode> episodes) {
        Map<ActorType, Long> bits = new LinkedHashMap<>();
        episodes.forEach(episode -> episode.classes().forEach(each -> bits.merge(each.type(), each.bits(), Long::sum)));
        return bits.entrySet().stream()
                .sorted(Map.Entry.<ActorType, Long>comparingByValue().reversed())
                .toList();
    }

    private Collection<Wait> worstWaits(List<Episode> episodes) {
        Map<ActorType, Wait> worst = new LinkedHashMap<>();
        for (Episode episode : episodes) {
            for (Episode.Starved starved : episode.starved()) {
                if (Time.reaches(starved.longestSeconds(), LONG_WAIT_SECONDS)) {
                    worst.merge(
                            starved.type(),
                            new Wait(episode, starved),
                            (old, next) -> next.starved().longestSeconds()
                                            > old.starved().longestSeconds()
                                    ? next
                                    : old);
                }
            }
        }
        return worst.values();
    }

    private Draft starvation(Wait wait) {
        Episode.Starved starved = wait.starved();
        Sighting start = starved.longest();
        long cutOff = wait.episode().cutOffPriority();
        boolean neverArrived = !starved.hadChannel() && starved.longestSeconds() >= GRAVE_SECONDS;
        Draft draft = new Draft(
                        Problem.STARVATION,
                        neverArrived ? Severity.ERROR : Severity.WARNING,
                        starved.type(),
                        starved.type() + " waited up to " + Units.seconds(starved.longestSeconds()) + " for bandwidth")
                .harm(starved.longestSeconds())
                .evidence(start.actor() + " was put off on " + start.client() + " from " + Units.moment(start.seconds())
                        + ". Its priority reached " + Units.count(starved.priority())
                        + (cutOff < 0
                                ? ", and no actor was sent at all."
                                : ", and the cut-off averaged " + Units.count(cutOff) + "."))
                .evidence("Its class was put off " + Phrases.times(starved.waits()) + " in that episode.")
                .advice(
                        starved.hadChannel()
                                ? "Free some bandwidth, or raise this class's NetPriority so that it needs less age to get through."
                                : "An actor with no channel does not gain priority by waiting, so it may never arrive. Free"
                                        + " some bandwidth, or raise its NetPriority or SpawnPrioritySeconds.")
                .whyAt(lastTickOf(starved));
        // No priority helps an actor while none at all is sent.
        boolean priorityCouldHelp = cutOff >= 0 || isRateAssumed();
        return draft.assuming(
                priorityCouldHelp && Phrases.isAssumed(analysis, starved.type(), ActorField.NET_PRIORITY),
                (isRateAssumed() ? "the connection's rate and " : "") + "the NetPriority of " + starved.type());
    }

    /** At its end, {@code why} shows the whole of a wait. */
    private Sighting lastTickOf(Episode.Starved starved) {
        Sighting start = starved.longest();
        return new Sighting(start.actor(), start.client(), start.seconds() + starved.longestSeconds() - tickSeconds);
    }

    private static String span(Episode episode) {
        return " from " + Units.moment(episode.startSeconds()) + " to " + Units.moment(episode.endSeconds());
    }
}
