package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Episode;
import dev.repscope.analysis.Overload;
import dev.repscope.text.Units;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Calls that are never held back, and leave a debt that stops every update until it is repaid (B10). */
final class RpcDebt {
    private RpcDebt() {}

    static void find(Analysis analysis, List<Draft> found) {
        analysis.episodes().stream()
                .filter(episode ->
                        episode.hasRpcDebt() && Overload.Cause.of(episode, analysis) != Overload.Cause.RESTATEMENT)
                .collect(Collectors.groupingBy(
                        episode -> episode.rpcs().get(0).name(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(debts -> found.add(draft(analysis, debts)));
    }

    private static Draft draft(Analysis analysis, List<Episode> debts) {
        Episode worst = Collections.max(debts, Comparator.comparingLong(Episode::peakDebtBytes));
        Episode.Spender rpc = worst.rpcs().get(0);
        double blockedSeconds = worst.peakDebtBytes() / worst.budgetBytesPerSecond();
        String rate = Units.bytesPerSecond(worst.budgetBytesPerSecond());
        Draft draft = new Draft(
                        Problem.RPC_DEBT,
                        blockedSeconds >= RateAdvice.GRAVE_SECONDS ? Severity.ERROR : Severity.WARNING,
                        rpc.type(),
                        rpc.name() + " ran up a debt that blocks replication for " + Units.seconds(blockedSeconds))
                .harm(blockedSeconds)
                .evidence("It sent " + Units.bits((double) rpc.bits()) + " to " + worst.client()
                        + ", which was saturated" + RateAdvice.span(worst) + ". The debt peaked at "
                        + Units.bytes((double) worst.peakDebtBytes()) + ", repaid at " + rate + ".")
                .evidence("It caused " + Units.count(debts.size(), "episode") + " like this.")
                .advice("Reliable RPCs are charged like all else, and no actor updates until the debt is"
                        + " repaid. Send the data in pieces, paced well below " + rate + ".");
        if (!analysis.system().words().channels()) {
            draft.evidence(
                    "The debt, and the peak in bytes, come from the model, which sends a large batch in one tick. Iris"
                            + " spreads it over the same time, so the calls arrive later and other actors may get through meanwhile.");
        }
        RateAdvice.droppedCalls(analysis).ifPresent(draft::evidence);
        draft.assuming(RateAdvice.isRateAssumed(analysis), "the connection's rate");
        return worst.starved().isEmpty()
                ? draft.run("settings", List.of())
                : draft.whyAt(RateAdvice.lastTickOf(worst.starved().get(0), worst));
    }
}
