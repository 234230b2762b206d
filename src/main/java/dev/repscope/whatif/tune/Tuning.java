package dev.repscope.whatif.tune;

import dev.repscope.analysis.Sample;
import dev.repscope.text.Units;
import dev.repscope.whatif.Capacity;
import dev.repscope.whatif.Comparison;
import dev.repscope.whatif.Measure;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a search found.
 *
 * @param comparison always exact
 * @param searchedOn if not null, the effects and refusals are estimates from this sample
 * @param effects one for each change, the greatest first; none if there was nothing to gain
 * @param unmetLimits sentences on the limits that name a class, and that it still breaks
 * @param leftAlone the costly classes and settings that were not tried, each with the reason
 * @param cutShort whether time ran out, in which case another run may find something else
 */
public record Tuning(
        Goal goal,
        Load load,
        Comparison comparison,
        @Nullable Sample searchedOn,
        List<Effect> effects,
        List<Refusal> refusals,
        List<String> unmetLimits,
        List<String> leftAlone,
        int settingsTried,
        boolean cutShort) {

    /** The user's own settings and then the changes: all that a replay needs to give these figures again. */
    public List<String> assignments() {
        return comparison.after().analysis().settings().userAssignments();
    }

    /** The result in a sentence. */
    public String verdict() {
        if (effects.isEmpty() && goal.aim() == Aim.SATURATION && load.isLight()) {
            return "Nothing to gain: nothing is worth changing on a link that is " + Units.percent(load.linkUse())
                    + " used. --aim bytes or --aim work looks for savings all the same.";
        }
        if (effects.isEmpty()) {
            return cutShort
                    ? "No change was found in the time allowed."
                    : "Nothing to gain: no change within the limits saves enough to be worth making"
                            + (searchedOn == null ? "." : ", going by a sample of " + searchedOn.label() + ".");
        }
        return Units.count(effects.size(), "change") + ": " + Effect.savings(comparison::total) + ".";
    }

    /** How much was tried, and on what. */
    public String replayed() {
        return Units.count(settingsTried, "setting")
                + (searchedOn == null
                        ? ""
                        : " on a sample of " + searchedOn.label()
                                + (effects.isEmpty() ? "" : ", and the result on all"));
    }

    /** How the effects were measured. */
    public String method() {
        return Effect.METHOD
                + (searchedOn == null ? "" : " Each is an estimate from the sample. The totals are exact.");
    }

    /** What a reader must know about the search itself. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (cutShort) {
            warnings.add("The time budget cut the search short, so a larger --time may find more, and another run may"
                    + " differ. The figures were proved by replay all the same.");
        }
        double saturatedShare = comparison.total(Measure.SATURATED_SHARE).after();
        if (saturatedShare >= Capacity.NOTABLE_SATURATED_SHARE) {
            warnings.add(Units.percent(saturatedShare) + " of the ticks stay saturated. Wider limits, or a higher rate"
                    + (comparison.after().analysis().hitsPacketLimit() ? " with more packets in a tick," : ",")
                    + " may help; the saturation finding of analyze says what spends the budget.");
        }
        unmetLimits.forEach(unmet -> warnings.add("A limit is not met: " + unmet));
        return warnings;
    }
}
