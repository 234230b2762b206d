package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.event.ActorField;
import dev.repscope.text.Units;
import dev.repscope.world.ActorType;
import java.util.Collection;

/** Wording and rounding that several findings share. */
final class Phrases {
    private static final int NAMES_LISTED = 4;

    private Phrases() {}

    static String function(ActorType type, ActorType.Rpc rpc) {
        return type.name() + "." + rpc.name();
    }

    /** "a, b, c, d and 3 more". */
    static String some(Collection<?> items) {
        return Units.list(items, NAMES_LISTED);
    }

    /** Up to two significant digits: an estimate deserves no more. */
    static long roundUp(double estimate) {
        double step = Math.pow(10, Math.max(0, Math.floor(Math.log10(estimate)) - 1));
        return (long) (Math.ceil(estimate / step) * step);
    }

    /** Whether a class's field is a replay's guess, which neither the project nor a setting has replaced. */
    static boolean isAssumed(Analysis analysis, ActorType type, ActorField field) {
        return analysis.match().assumesClassSettings()
                && !isForced(type, field)
                && !type.declared().fields().has(field);
    }

    /** Whether a setting overrules the field, so that a replay of the real game cannot refute what follows from it. */
    static boolean isForced(ActorType type, ActorField field) {
        return type.forcedFields().has(field);
    }
}
