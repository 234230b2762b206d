package dev.repscope.replication;

/** The clock that keeps a channel open: when it is retested, what a pass does, and when it has run out (X3 to X5). */
final class RelevantTime {
    private static final double RETEST_SECONDS = 1;
    private static final double MAX_LEAD_SECONDS = 0.5;
    private static final double NEAR_MISS_SHARE = 0.8;

    private final ConnectionObserver observer;
    private final ChannelTable channels;
    private final Relevancy relevancy;
    private final Clock clock;
    private final Draws draws;
    private final Seats seats;
    private final double timeoutSeconds;
    private final double retestSeconds;
    private final boolean legacy;

    RelevantTime(ConnectionDriver driver, Model model) {
        this.observer = driver.observer;
        this.channels = driver.channels;
        this.relevancy = model.relevancy();
        this.clock = model.clock();
        this.draws = model.draws();
        this.seats = model.seats();
        this.timeoutSeconds = model.settings().relevantTimeoutSeconds();
        this.retestSeconds = Math.min(timeoutSeconds, RETEST_SECONDS);
        this.legacy = model.settings().legacyRules();
    }

    boolean isTestDue(Channel channel) {
        return legacy ? !isFresh(channel) : Time.reaches(age(channel), retestSeconds);
    }

    /** Whether saturation retries it without a test (X10). */
    boolean isFresh(Channel channel) {
        return !Time.exceeds(age(channel), RETEST_SECONDS);
    }

    boolean hasTimedOut(Channel channel) {
        return Time.reaches(age(channel), timeoutSeconds);
    }

    /** Tests the relevancy of an actor whose channel already existed, and returns the result. */
    boolean test(Channel channel) {
        boolean passed = relevancy.isRelevant(seats, channel.seat(), channel.connection());
        if (passed) {
            if (Time.reaches(age(channel), NEAR_MISS_SHARE * timeoutSeconds)) {
                observer.nearMiss(channel);
            }
            if (channel.isAbsent()) {
                observer.absenceEnded(channel, age(channel), false);
            }
            renew(channel);
            channels.setSilent(channel, false);
        }
        channel.set(Flag.ABSENT, !passed);
        return passed;
    }

    void renew(Channel channel) {
        long purpose = draws.forRelevantTime(channel.connection().id(), clock.tick());
        channel.setRelevantSeconds(clock.seconds() + MAX_LEAD_SECONDS * draws.draw(purpose, seats.id(channel.seat())));
    }

    private double age(Channel channel) {
        return clock.since(channel.relevantSeconds());
    }
}
