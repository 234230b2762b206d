package dev.repscope.fleet;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that one run of a fleet found.
 *
 * @param passedOver files among the inputs that are plainly no matches
 * @param regressions null without a baseline
 */
public record FleetResult(
        Night night,
        List<FailedInput> failed,
        List<String> passedOver,
        @Nullable Regressions regressions) {
    public boolean isComplete() {
        return failed.isEmpty() && night.cutShort().isEmpty();
    }

    public List<NightChange> worse() {
        return regressions == null ? List.of() : regressions.worse();
    }

    /** What a reader must know before any figure. */
    public List<String> notices() {
        Stream<String> ofTheTests = regressions == null ? Stream.empty() : regressions.notices().stream();
        return Stream.concat(night.notices().stream(), ofTheTests).toList();
    }
}
