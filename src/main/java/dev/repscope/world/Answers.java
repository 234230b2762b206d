package dev.repscope.world;

import dev.repscope.event.GameOverride;
import org.jspecify.annotations.Nullable;

/** What the game's own overrides answer for one actor on one connection (R5). Null leaves it to the engine. */
public record Answers(
        @Nullable Boolean relevant,
        @Nullable Double priority,
        @Nullable Boolean dormant,
        boolean paused) {
    static final Answers NONE = new Answers(null, null, null, false);

    Answers edited(GameOverride override) {
        return new Answers(
                override.relevant().applyTo(relevant),
                override.priority().applyTo(priority),
                override.dormant().applyTo(dormant),
                Boolean.TRUE.equals(override.paused().applyTo(paused)));
    }
}
