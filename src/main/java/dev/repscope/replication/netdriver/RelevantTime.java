package dev.repscope.replication.netdriver;

import dev.repscope.replication.channel.ActorChannel;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.replication.system.Relevancy;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Time;

/** The clock that keeps a channel open: when it is retested, what a pass does, and when it has run out (X3 to X5). */
final class RelevantTime {
    private static final double RETEST_SECONDS = 1;
    private static final double MAX_LEAD_SECONDS = 0.5;

    private final Relevancy relevancy;
    private final ActorTable actors;
    private final Draws draws;
    private final Clock clock;
    private final double timeoutSeconds;
    private final double retestSeconds;
    private final double spawnPrioritySeconds;
    private final boolean legacy;

    RelevantTime(Relevancy relevancy, ActorTable actors, Draws draws, Clock clock, Settings settings) {
        this.relevancy = relevancy;
        this.actors = actors;
        this.draws = draws;
        this.clock = clock;
        this.timeoutSeconds = settings.relevantTimeoutSeconds();
        this.retestSeconds = Math.min(timeoutSeconds, RETEST_SECONDS);
        this.spawnPrioritySeconds = settings.spawnPrioritySeconds();
        this.legacy = settings.legacyRules();
    }

    /** A new channel is relevant now, and as old as an actor without one counts for its priority (P5). */
    void start(ActorChannel channel) {
        channel.reportIfRespawned(age(channel));
        channel.setRelevantSeconds(clock.seconds());
        channel.setLastUpdateSeconds(clock.seconds() - spawnPrioritySeconds);
    }

    boolean isTestDue(ActorChannel channel) {
        return legacy ? !isFresh(channel) : Time.reaches(age(channel), retestSeconds);
    }

    /** Whether saturation retries it without a test (X10). */
    boolean isFresh(ActorChannel channel) {
        return !Time.exceeds(age(channel), RETEST_SECONDS);
    }

    boolean hasTimedOut(ActorChannel channel) {
        return Time.reaches(age(channel), timeoutSeconds);
    }

    /** 1 if it is well short of its next test and its timeout, for loops in which a branch could not be predicted. */
    int oneIfNoTestDue(ActorChannel channel) {
        return Time.oneIfExceeds(retestSeconds - Time.TOLERANCE_SECONDS, age(channel));
    }

    double timeoutSeconds() {
        return timeoutSeconds;
    }

    /** Tests the relevancy of an actor whose channel already existed, and returns the result. */
    boolean test(ActorChannel channel) {
        boolean passed = relevancy.isRelevant(channel.actorSlot(), channel.connection());
        if (passed) {
            channel.reportIfNearMiss(age(channel), timeoutSeconds);
            if (channel.isAbsent()) {
                channel.connection().observer().absenceEnded(channel, age(channel), false);
            }
            renew(channel);
            channel.setSkipped(false);
        }
        channel.setAbsent(!passed);
        return passed;
    }

    void renew(ActorChannel channel) {
        long stream = draws.forRelevantTime(channel.connection().id(), clock.tick());
        double leadSeconds = MAX_LEAD_SECONDS * draws.draw(stream, actors.id(channel.actorSlot()));
        channel.setRelevantSeconds(clock.seconds() + leadSeconds);
    }

    private double age(ActorChannel channel) {
        return clock.since(channel.relevantSeconds());
    }
}
