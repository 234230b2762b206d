package dev.repscope.analysis;

import dev.repscope.traffic.Channel;
import dev.repscope.traffic.ServerView;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The waits of one class's actors in one episode. */
final class Starvation {
    private final ClassTally tally;
    private final ServerView server;
    private long waits;
    private long neverArrived;
    private double missedEvaluations;
    private double longestSeconds;
    private Episode.@Nullable Starved longest;

    Starvation(ClassTally tally, ServerView server) {
        this.server = server;
        this.tally = tally;
    }

    /** How long the wait that a channel describes has lasted, given that its last deferral cost it a whole tick. */
    static double secondsOf(Channel channel, double tickSeconds) {
        return channel.lastDeferredSeconds() - channel.deferredSinceSeconds() + tickSeconds;
    }

    void add(Channel channel, boolean served, double tickSeconds) {
        double seconds = secondsOf(channel, tickSeconds);
        double periodSeconds = server.explanations().meanPeriodSeconds(channel);
        waits++;
        missedEvaluations += seconds / periodSeconds;
        neverArrived += served || channel.isOpen() ? 0 : 1;
        if (seconds > longestSeconds) {
            longestSeconds = seconds;
            Sighting start = Sighting.of(channel, channel.deferredSinceSeconds());
            longest = new Episode.Starved(
                    tally.stats.type(), 0, seconds, start, channel.deferredPriority(), channel.isOpen());
        }
    }

    /** An estimate of what would have been sent had nothing waited. */
    double unsentBits() {
        return missedEvaluations * tally.meanUpdateBits(server.profile().costs())
                + neverArrived * tally.meanInitialBits();
    }

    Episode.Starved summary() {
        Episode.Starved worst = Objects.requireNonNull(longest);
        return new Episode.Starved(
                worst.type(), waits, longestSeconds, worst.longest(), worst.priority(), worst.hadChannel());
    }
}
