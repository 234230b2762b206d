package dev.repscope.findings;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One problem of one class, or of the match as a whole.
 *
 * @param id the kind of problem, such as {@code channel-churn}
 * @param evidence sentences with the numbers
 * @param suggestions assignments worth a what-if, as {@code --set} spells them
 * @param commands what to run next
 * @param demotion null unless it is a note only because it rests on an assumption
 */
public record Finding(
        String id,
        Severity severity,
        @Nullable String className,
        String title,
        List<String> evidence,
        String advice,
        List<String> suggestions,
        List<FollowUp> commands,
        @Nullable Demotion demotion) {
    /** What its severity would be if {@code assumption}, such as "the connection's rate", were known. */
    public record Demotion(Severity from, String assumption) {}
}
