package dev.repscope.whatif;

import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Distribution;
import dev.repscope.event.ActorClass;
import java.util.List;

/** One class in one replay. */
public record ClassOutcome(ClassStats stats, Distribution wakeDelaySeconds, ClassUse use) {
    public String name() {
        return stats.name();
    }

    public ActorClass declared() {
        return stats.type().declared();
    }

    public Figures figures() {
        return Figures.of(List.of(this));
    }
}
