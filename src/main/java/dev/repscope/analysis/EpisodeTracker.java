package dev.repscope.analysis;

import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.ServerView;
import dev.repscope.traffic.Time;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Groups one connection's saturated ticks into episodes. */
final class EpisodeTracker {
    private static final double GAP_SECONDS = 1;
    private static final int TOP_STARVED = 5;

    private final Connection connection;
    private final JoinTracker join;
    private final Traffic traffic;
    private final ServerView server;
    private final Explanations rules;
    private final Clock clock;
    private final double tickSeconds;
    private final Frames noFrames;
    private final Consumer<Episode> finished;
    private final Spending spending = new Spending();
    private long recentBytes;
    private long creditBits;
    private double previousTickSeconds;
    private boolean saturatedNow;
    private @Nullable Open open;

    /** The episode that may still grow. */
    private final class Open {
        final double startSeconds = clock.seconds();
        final int limitBytesPerSecond = connection.netSpeedBytesPerSecond();
        final ByClass<Starvation> starvation = new ByClass<>(Starvation::new);
        double endSeconds;
        int ticks;
        Frames framesToEnd = noFrames;
        Frames framesToNow = noFrames;
        long bytes;
        long peakDebtBits;
        int packetLimit;
        int ticksAtPacketLimit;
        int peakDeferred;
        long evaluations;
        double displacedEvaluations;
        double cutOffSum;
        int cutOffs;
    }

    EpisodeTracker(
            Connection connection, JoinTracker join, Traffic traffic, ServerView server, Consumer<Episode> finished) {
        this.connection = connection;
        this.join = join;
        this.traffic = traffic;
        this.server = server;
        this.rules = server.explanations();
        this.clock = server.clock();
        this.tickSeconds = 1 / server.settings().tickRateHz();
        this.noFrames = Frames.none(server.settings());
        this.finished = finished;
        this.creditBits = -connection.queuedBits();
    }

    Spending spending() {
        return spending;
    }

    void saturated(int deferred, long cutOffPriority) {
        finishIfQuiet();
        Open episode = open != null ? open : new Open();
        open = episode;
        saturatedNow = true;
        episode.endSeconds = clock.seconds();
        episode.ticks++;
        int packetLimit = rules.packetLimit(creditBits);
        if (packetLimit > 0) {
            episode.packetLimit = packetLimit;
            episode.ticksAtPacketLimit++;
        }
        episode.peakDeferred = Math.max(episode.peakDeferred, deferred);
        if (cutOffPriority >= 0) {
            episode.cutOffSum += (double) cutOffPriority;
            episode.cutOffs++;
        }
    }

    /** Returns how long the wait lasted. One that belongs to an earlier episode was counted when that one finished. */
    double waitEnded(Channel channel, boolean served) {
        double untilSeconds = served ? clock.seconds() : channel.lastDeferredSeconds() + tickSeconds;
        double seconds = untilSeconds - channel.deferredSinceSeconds();
        if (open != null && channel.lastDeferredSeconds() >= open.startSeconds) {
            open.starvation.of(channel.type()).add(channel, seconds);
            open.displacedEvaluations += seconds / rules.meanPeriodSeconds(channel);
            join.waitEnded(channel);
        }
        return seconds;
    }

    void tickEnded(long bytes, int evaluations) {
        recentBytes += bytes;
        creditBits = -connection.queuedBits();
        if (open != null && clock.seconds() > open.startSeconds) {
            open.framesToNow = open.framesToNow.plus(clock.since(previousTickSeconds));
        }
        previousTickSeconds = clock.seconds();
        if (saturatedNow && open != null) {
            saturatedNow = false;
            spending.blameRecent();
            open.framesToEnd = open.framesToNow;
            open.evaluations += evaluations;
            open.bytes += recentBytes;
            open.peakDebtBits = Math.max(open.peakDebtBits, connection.queuedBits());
            recentBytes = 0;
            return;
        }
        finishIfQuiet();
        if (open == null && connection.queuedBits() <= 0) {
            spending.forgetRecent();
            recentBytes = 0;
        } else {
            spending.keepRecent();
        }
    }

    void finish() {
        Open episode = open;
        if (episode == null) {
            return;
        }
        connection.forEachChannel(channel -> {
            if (!Double.isNaN(channel.deferredSinceSeconds()) && channel.lastDeferredSeconds() <= episode.endSeconds) {
                waitEnded(channel, false);
            }
        });
        finished.accept(describe(episode));
        spending.endEpisode();
        open = null;
    }

    private void finishIfQuiet() {
        if (open != null && Time.reaches(clock.since(open.endSeconds), GAP_SECONDS)) {
            finish();
        }
    }

    private Episode describe(Open episode) {
        List<Episode.Starved> starved = episode.starvation.all().stream()
                .map(Starvation::summary)
                .sorted(Comparator.comparingDouble(Episode.Starved::longestSeconds)
                        .reversed())
                .limit(TOP_STARVED)
                .toList();
        return new Episode(
                connection.client(),
                episode.startSeconds,
                episode.endSeconds,
                episode.ticks,
                episode.framesToEnd,
                episode.bytes,
                traffic.bytes().peakBetween(episode.startSeconds, episode.endSeconds),
                episode.peakDebtBits / 8,
                episode.limitBytesPerSecond,
                2 * episode.ticksAtPacketLimit > episode.ticks ? episode.packetLimit : 0,
                episode.peakDeferred,
                episode.displacedEvaluations / Math.max(1, episode.displacedEvaluations + episode.evaluations),
                episode.cutOffs == 0 ? -1 : Math.round(episode.cutOffSum / episode.cutOffs),
                spending.top(false, server.types()),
                spending.top(true, server.types()),
                starved,
                join.isJoiningAt(episode.startSeconds) ? join.soFar() : null);
    }
}
