package dev.repscope.analysis;

import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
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
    private final ByClass<ClassTally> tallies;
    private final Traffic traffic;
    private final ServerView server;
    private final double tickSeconds;
    private final Consumer<Episode> finished;
    private final Spending spending = new Spending();
    private long recentBytes;
    private boolean saturatedNow;
    private @Nullable Open open;

    /** The episode that may still grow. */
    private final class Open {
        final double startSeconds;
        final int limitBytesPerSecond = connection.netSpeedBytesPerSecond();
        final ByClass<Starvation> starvation = new ByClass<>(type -> new Starvation(tallies.of(type), server));
        double endSeconds;
        int ticks;
        long bytes;
        long peakDebtBits;
        int peakDeferred;
        double cutOffSum;
        int cutOffs;

        Open(double startSeconds) {
            this.startSeconds = startSeconds;
        }
    }

    EpisodeTracker(
            Connection connection,
            ByClass<ClassTally> tallies,
            Traffic traffic,
            ServerView server,
            Consumer<Episode> finished) {
        this.connection = connection;
        this.tallies = tallies;
        this.traffic = traffic;
        this.server = server;
        this.tickSeconds = 1 / server.settings().tickRateHz();
        this.finished = finished;
    }

    void spent(Spending.Meter meter, long bits) {
        spending.add(meter, bits);
    }

    void saturated(double seconds, int deferred, long cutOffPriority) {
        finishIfQuiet(seconds);
        Open episode = open != null ? open : new Open(seconds);
        open = episode;
        saturatedNow = true;
        episode.endSeconds = seconds;
        episode.ticks++;
        episode.peakDeferred = Math.max(episode.peakDeferred, deferred);
        if (cutOffPriority >= 0) {
            episode.cutOffSum += (double) cutOffPriority;
            episode.cutOffs++;
        }
    }

    /** A wait that belongs to an earlier episode was counted when that one finished. */
    void waitEnded(Channel channel, boolean served) {
        if (open != null && channel.lastDeferredSeconds() >= open.startSeconds) {
            open.starvation.of(channel.type()).add(channel, served, tickSeconds);
        }
    }

    void tickEnded(double seconds, long bytes) {
        recentBytes += bytes;
        if (saturatedNow && open != null) {
            saturatedNow = false;
            spending.blameRecent();
            open.bytes += recentBytes;
            open.peakDebtBits = Math.max(open.peakDebtBits, connection.queuedBits());
            recentBytes = 0;
            return;
        }
        finishIfQuiet(seconds);
        if (open == null && connection.queuedBits() <= 0) {
            spending.forgetRecent();
            recentBytes = 0;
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

    private void finishIfQuiet(double seconds) {
        if (open != null && Time.reaches(seconds - open.endSeconds, GAP_SECONDS)) {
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
                episode.bytes,
                episode.peakDebtBits / 8,
                episode.limitBytesPerSecond,
                enoughBytesPerSecond(episode),
                episode.peakDeferred,
                episode.cutOffs == 0 ? -1 : Math.round(episode.cutOffSum / episode.cutOffs),
                spending.top(false),
                spending.top(true),
                starved);
    }

    /** What was sent and what was not, spread over the episode; or its busiest second, if a burst made that more. */
    private long enoughBytesPerSecond(Open episode) {
        double unsentBits = episode.starvation.all().stream()
                .mapToDouble(Starvation::unsentBits)
                .sum();
        double seconds = episode.endSeconds - episode.startSeconds + tickSeconds;
        long enough = (long) Math.ceil(
                (episode.bytes + unsentBits / 8 * server.profile().costs().packetOverhead()) / seconds);
        for (int second = PerSecond.secondOf(episode.startSeconds); second <= episode.endSeconds; second++) {
            enough = Math.max(enough, traffic.bytes().at(second));
        }
        return Math.max(enough, episode.limitBytesPerSecond);
    }
}
