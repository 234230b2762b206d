package dev.repscope.whatif.tune;

import dev.repscope.event.ActorClass;
import dev.repscope.event.EngineClass;
import dev.repscope.whatif.ClassOutcome;
import dev.repscope.whatif.ClassUse;
import dev.repscope.whatif.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/** A class with the subclasses that a setting of it would also reach. */
record Family(ClassOutcome head, List<ClassOutcome> members) {
    /** What an ini file reads back as written, and a C++ comment holds as text. */
    private static final Pattern PLAIN_NAME =
            Pattern.compile("[\\p{L}\\p{M}\\p{N}_]++(?:[ ./#~-][\\p{L}\\p{M}\\p{N}_]++)*+");

    static Family of(ClassOutcome head, Outcome outcome) {
        return new Family(
                head,
                outcome.classes().stream()
                        .filter(other -> other.declared().isA(head.declared()))
                        .toList());
    }

    ActorClass type() {
        return head.declared();
    }

    ClassUse use() {
        return ClassUse.of(members.stream().map(ClassOutcome::use).toList());
    }

    double sum(ToDoubleFunction<ClassOutcome> amount) {
        return members.stream().mapToDouble(amount).sum();
    }

    double stalenessLimitSeconds(Goal goal) {
        return members.stream()
                .mapToDouble(each -> goal.stalenessSecondsOf(each.declared()))
                .min()
                .orElseThrow();
    }

    double popInLimitCm(Goal goal) {
        return members.stream()
                .mapToDouble(each -> goal.popInCmOf(each.declared(), each.use()))
                .max()
                .orElseThrow();
    }

    /** Why no setting of this class may be changed, if that is so. */
    Optional<String> whyLeftAlone(Goal goal) {
        if (members.stream().anyMatch(each -> goal.keeps(each.declared()))) {
            return Optional.of("named by --keep");
        }
        if (!goal.movesPlayersPawns() && use().isPlayersPawn()) {
            return Optional.of("players' own pawns; --player-pawns allows it");
        }
        if (members.stream().anyMatch(each -> each.stats().type().engineClass() == EngineClass.PLAYER_CONTROLLER)) {
            return Optional.of("player controllers are never changed");
        }
        return PLAIN_NAME.matcher(head.name()).matches()
                ? Optional.empty()
                : Optional.of("its name cannot be written safely in an ini file");
    }
}
