package dev.repscope.whatif;

import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.testing.Match;

/** Replays a match for a test. */
public final class WhatIfs {
    private WhatIfs() {}

    public static Replays replaysOf(Match match) {
        return new Replays("test", match.session(), (sink, progress) -> match.playInto(sink), done -> {});
    }

    public static Run runOf(Match match, String... settings) {
        Run run = new Run(match.layers(), Window.WHOLE, Run.DEFAULT_SEED, 1);
        for (String setting : settings) {
            run = run.with(setting);
        }
        return run;
    }

    static Outcome replay(Match match, String... settings) {
        return replaysOf(match).one(runOf(match, settings));
    }

    static Comparison compare(Match match, String... settings) {
        return new Comparison(replay(match), replay(match, settings), true);
    }

    /** Spawns actors of a class that has {@code Health}, and changes them all in every tick up to the last. */
    public static Match busy(Match match, String type, int firstId, int count, double xCm, long lastTick) {
        for (int id = firstId; id < firstId + count; id++) {
            int actor = id;
            match.at(0).spawn(actor, type, xCm, 0).during(1, lastTick, tick -> tick.change(actor, "Health"));
        }
        return match;
    }
}
