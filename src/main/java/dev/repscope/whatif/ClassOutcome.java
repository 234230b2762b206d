package dev.repscope.whatif;

import dev.repscope.analysis.ClassStats;
import dev.repscope.event.ActorClass;

/** One class in one replay. */
public record ClassOutcome(ClassStats stats, Figures figures, ClassUse use) {
    public String name() {
        return stats.name();
    }

    public ActorClass declared() {
        return stats.type().declared();
    }
}
