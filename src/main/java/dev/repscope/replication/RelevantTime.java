package dev.repscope.replication;

import dev.repscope.settings.Settings;

/** The clock that keeps a channel open: when it is retested, what a pass does, and when it has run out (X3 to X5). */
final class RelevantTime {
    private static final double RETEST_SECONDS = 1;
    private static final double MAX_LEAD_SECONDS = 0.5;
    private static final double NEAR_MISS_SHARE = 0.8;

    private final ConnectionObserver observer;
    private final Clock clock;
    private final Draws draws;
    private final double timeoutSeconds;
    private final boolean legacy;

    RelevantTime(ConnectionObserver observer, Clock clock, Draws draws, Settings settings) {
        this.observer = observer;
        this.clock = clock;
        this.draws = draws;
        this.timeoutSeconds = settings.relevantTimeoutSeconds();
        this.legacy = settings.legacyRules();
    }

    boolean isTestDue(Channel channel) {
        return legacy ? !isFresh(channel) : Time.reaches(age(channel), Math.min(timeoutSeconds, RETEST_SECONDS));
    }

    /** Whether saturation retries it without a test (X10). */
    boolean isFresh(Channel channel) {
        return !Time.exceeds(age(channel), RETEST_SECONDS);
    }

    boolean hasTimedOut(Channel channel) {
        return Time.reaches(age(channel), timeoutSeconds);
    }

    /** Records a test on a channel that already existed, and returns its result. */
    boolean record(Channel channel, boolean passed) {
        if (passed) {
            if (Time.reaches(age(channel), NEAR_MISS_SHARE * timeoutSeconds)) {
                observer.nearMiss(channel);
            }
            if (channel.absent) {
                observer.absenceEnded(channel, age(channel), false);
            }
            renew(channel);
        }
        channel.absent = !passed;
        return passed;
    }

    void renew(Channel channel) {
        double draw =
                draws.forRelevantTime(channel.actor().id(), channel.connection().id(), clock.tick());
        channel.relevantSeconds = clock.seconds() + MAX_LEAD_SECONDS * draw;
    }

    private double age(Channel channel) {
        return clock.since(channel.relevantSeconds);
    }
}
