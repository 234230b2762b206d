package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Episode;
import dev.repscope.analysis.Frames;
import dev.repscope.analysis.Overload;
import dev.repscope.text.Units;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Time;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A server that falls behind its tick rate. The budget is earned by the tick, so the rate falls with it (B4). */
final class SlowFrames implements ProblemCheck {
    private static final double HITCH_SECONDS = 0.25;

    /** Frames that average more are a capture's times in the wrong unit, not a server's. */
    private static final double IMPLAUSIBLE_FRAME_SECONDS = 5;

    private final Scene scene;
    private @Nullable Frames frames;
    private boolean awaited;
    private double previousSeconds;
    private double longestSeconds;
    private double longestFromSeconds;

    SlowFrames(Scene scene) {
        this.scene = scene;
    }

    /** A frame that no player waited for, as while the map loads, does not count. */
    @Override
    public void tickEnded() {
        double seconds = scene.seconds() - previousSeconds;
        if (awaited && scene.isCounting()) {
            frames = (frames != null ? frames : Frames.none(scene.server().settings())).plus(seconds);
            if (Time.exceeds(seconds, longestSeconds)) {
                longestSeconds = seconds;
                longestFromSeconds = previousSeconds;
            }
        }
        previousSeconds = scene.seconds();
        awaited = scene.connections().stream().anyMatch(Connection::isReady);
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        if (frames == null || frames.meanSeconds() > IMPLAUSIBLE_FRAME_SECONDS) {
            return;
        }
        Overload slowed = new Overload(
                analysis,
                analysis.episodes().stream()
                        .filter(episode -> episode.frames().areSlow())
                        .toList());
        boolean hitched =
                Time.reaches(longestSeconds, HITCH_SECONDS) && Time.exceeds(longestSeconds, 2 / frames.wantedHz());
        if (slowed.isHarmful()) {
            found.add(saturating(analysis, slowed.longest(), frames));
        } else if (frames.areSlow() || hitched) {
            found.add(harmless(frames));
        }
    }

    private Draft saturating(Analysis analysis, Episode episode, Frames all) {
        String wanted = analysis.enoughRates()
                .wantedBytesPerSecond(episode)
                .map(bytes -> ", against up to " + Units.bytesPerSecond((double) bytes) + " wanted")
                .orElse("");
        Draft draft = new Draft(
                        Problem.SLOW_FRAMES,
                        episode.saturatedSeconds() >= RateAdvice.GRAVE_SECONDS ? Severity.ERROR : Severity.WARNING,
                        null,
                        "The server ran " + ticksASecond(episode.frames()) + ", which cut the bandwidth too")
                .evidence(episode.client() + " was saturated" + RateAdvice.span(episode) + ". A long frame earns no"
                        + " more budget than a short one, so its limit of "
                        + Units.bytesPerSecond(episode.limitBytesPerSecond()) + " yielded "
                        + Units.bytesPerSecond(episode.budgetBytesPerSecond()) + wanted + ".")
                .evidence(overall(all))
                .advice("Find what slows the frames, with Unreal Insights. Until then, lower NetServerMaxTickRate to"
                        + " what the server can hold, or " + RateAdvice.RAISE_THE_RATE);
        return RateAdvice.withEnoughRate(draft, analysis, episode).run("settings", List.of());
    }

    private Draft harmless(Frames all) {
        return new Draft(
                        Problem.SLOW_FRAMES,
                        Severity.NOTE,
                        null,
                        all.areSlow()
                                ? "The server ran " + ticksASecond(all)
                                : "The server stalled for " + Units.seconds(longestSeconds))
                .evidence(overall(all))
                .evidence("Updates wait for the next frame, but no connection stayed short of bandwidth for it.")
                .advice("Find what slows the frames, with Unreal Insights.")
                .run("settings", List.of());
    }

    private String overall(Frames all) {
        return "With players in the match it ran " + Units.count(all.count()) + " of "
                + Units.count(Math.round(all.seconds() * all.wantedHz()), "frame") + ". The longest took "
                + Units.seconds(longestSeconds) + ", from " + Units.moment(longestFromSeconds) + ".";
    }

    private static String ticksASecond(Frames run) {
        return Units.number(1 / run.meanSeconds()) + " of " + Units.number(run.wantedHz()) + " ticks a second";
    }
}
