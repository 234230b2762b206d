package dev.repscope.whatif.tune;

import dev.repscope.event.ActorClass;
import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import dev.repscope.settings.Wildcard;
import dev.repscope.text.Units;
import dev.repscope.whatif.ClassUse;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What to look for, and what it may cost. Of two limits that name a class the later wins, and either beats one for all.
 *
 * @param maxStalenessSeconds on the 95th percentiles of staleness and of wake delay
 * @param minPopInCm on the 5th percentile of pop-in
 * @param movesPlayersPawns whether the classes of players' own pawns may be changed
 * @param keptPatterns classes to leave alone
 */
public record Goal(
        Aim aim,
        List<Limit> maxStalenessSeconds,
        List<Limit> minPopInCm,
        boolean movesPlayersPawns,
        List<String> keptPatterns) {
    public static final Goal DEFAULT = new Goal(Aim.SATURATION, List.of(), List.of(), false, List.of());

    /** Allows 10 Hz, the usual rate for what a player watches and does not steer, and nothing slower. */
    private static final double DEFAULT_STALENESS_SECONDS = 0.15;

    private static final double DEFAULT_POP_IN_CM = 10_000;

    /** A game that gave a class a long cull distance wants it seen from afar. */
    private static final double DEFAULT_POP_IN_SHARE_OF_CULL = 0.75;

    public String stalenessLimits() {
        return "at most " + describe(maxStalenessSeconds, Units.seconds(DEFAULT_STALENESS_SECONDS), Units::seconds);
    }

    public String popInLimits() {
        String byDefault = Units.metres(DEFAULT_POP_IN_CM) + " and " + Units.percent(DEFAULT_POP_IN_SHARE_OF_CULL)
                + " of the cull distance";
        return "at least " + describe(minPopInCm, byDefault, Units::metres);
    }

    double stalenessSecondsOf(ActorClass type) {
        return valueFor(type, maxStalenessSeconds).orElse(DEFAULT_STALENESS_SECONDS);
    }

    double popInCmOf(ActorClass type, ClassUse use) {
        double ownCm = DEFAULT_POP_IN_SHARE_OF_CULL * use.cullDistanceCm();
        return valueFor(type, minPopInCm).orElse(ownCm > DEFAULT_POP_IN_CM ? ownCm : DEFAULT_POP_IN_CM);
    }

    /** A limit that names a class is a demand, to be met even if the class breaks it now. */
    boolean demandsStalenessOf(ActorClass type) {
        return maxStalenessSeconds.stream().anyMatch(limit -> limit.names(type));
    }

    boolean demandsPopInOf(ActorClass type) {
        return minPopInCm.stream().anyMatch(limit -> limit.names(type));
    }

    boolean keeps(ActorClass type) {
        return keptPatterns.stream().anyMatch(pattern -> Wildcard.names(pattern, type));
    }

    /** Refuses a pattern that matches no class, which would otherwise protect nothing without a word. */
    void requireMatches(List<ActorClass> classes) {
        Stream<String> limited = Stream.concat(maxStalenessSeconds.stream(), minPopInCm.stream())
                .flatMap(limit -> Stream.ofNullable(limit.pattern()));
        for (String pattern : Stream.concat(limited, keptPatterns.stream()).toList()) {
            if (classes.stream().noneMatch(type -> Wildcard.names(pattern, type))) {
                throw new InputException("\"" + pattern + "\" matches no class that has an actor"
                        + Names.suggestion(
                                pattern, classes.stream().map(ActorClass::name).toList()));
            }
        }
    }

    private static Optional<Double> valueFor(ActorClass type, List<Limit> limits) {
        return last(limits, limit -> limit.names(type)).or(() -> last(limits, limit -> limit.pattern() == null));
    }

    private static Optional<Double> last(List<Limit> limits, Predicate<Limit> applies) {
        return limits.stream().filter(applies).map(Limit::value).reduce((earlier, later) -> later);
    }

    private static String describe(List<Limit> limits, String byDefault, DoubleFunction<String> unit) {
        String named = limits.stream()
                .filter(limit -> limit.pattern() != null)
                .map(limit -> limit.pattern() + " " + unit.apply(limit.value()))
                .collect(Collectors.joining(", "));
        return last(limits, limit -> limit.pattern() == null).map(unit::apply).orElse(byDefault)
                + (named.isEmpty() ? "" : " (" + named + ")");
    }
}
