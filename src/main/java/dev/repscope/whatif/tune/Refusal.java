package dev.repscope.whatif.tune;

import dev.repscope.whatif.Shift;
import java.util.Comparator;
import java.util.List;

/** A change that was replayed and not taken, and why. */
public record Refusal(Change change, String reason) {
    /** For one that broke a limit, or did not pay, when it was added to {@code without}. */
    static Refusal of(Change change, Trial without, Trial with, List<Constraints.Breach> breaches) {
        Comparator<Constraints.Breach> ownFirst = Comparator.comparing(breach -> !change.reaches(breach.type()));
        String reason = breaches.stream()
                .min(ownFirst)
                .map(breach -> "Side effect: " + breach.what()
                        + (breach.type() == null ? "" : " of " + breach.type().name()))
                .orElseGet(() -> "Does not serve the aim enough: " + savings(without, with));
        return new Refusal(change, reason);
    }

    static Refusal ofSlowerAiPawns(Change change, Trial without, Trial with) {
        return new Refusal(
                change, "AI pawns would move less smoothly, and it relieves nothing: " + savings(without, with));
    }

    private static String savings(Trial without, Trial with) {
        return Effect.savings(measure -> Shift.of(measure, without.totals(), with.totals()));
    }
}
