package dev.repscope.replication.netdriver;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.system.Relevancy;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Cures;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.RelevancyRule;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Viewer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts an observer's questions to the default driver's rules. */
record DriverExplanations(
        NetworkObjectList objects,
        UpdateSchedule schedule,
        Relevancy relevancy,
        RelevantTime relevantTime,
        Settings settings)
        implements Explanations {
    @Override
    public @Nullable Route routeOf(ActorType type) {
        return null;
    }

    @Override
    public @Nullable Route routeOf(Actor actor) {
        return null;
    }

    @Override
    public Cures cures() {
        return new DriverCures(schedule, settings);
    }

    @Override
    public List<String> placementOf(Actor actor, Connection connection) {
        return List.of();
    }

    @Override
    public double graceSeconds(ActorType type) {
        return relevantTime.timeoutSeconds();
    }

    @Override
    public double quickReturnSeconds() {
        return 2 * relevantTime.timeoutSeconds();
    }

    @Override
    public Status statusOf(Actor actor) {
        return objects.statusOf(actor);
    }

    @Override
    public boolean canSleep(Actor actor) {
        return settings.dormancyEnabled() && Gatherer.looksAtDormancy(actor.traits());
    }

    @Override
    public boolean mayGoWithoutUpdates(Actor actor) {
        return actor.traits().updateFrequencyHz() == 0;
    }

    @Override
    public boolean sendsTemporaryActorsOnce() {
        return true;
    }

    @Override
    public boolean usesNetPriority(Actor actor) {
        return true;
    }

    @Override
    public int dormantConnections(Actor actor) {
        return objects.directory().dormantConnections(actor);
    }

    @Override
    public boolean hasBeenConsidered(Actor actor) {
        return actor.isDestroyed() || schedule.nextUpdateSeconds(actor.slot()) > Double.NEGATIVE_INFINITY;
    }

    @Override
    public Pace paceOf(Actor actor, Connection connection) {
        return new Pace(schedule.nextUpdateSeconds(actor.slot()), 0, 1, schedule.slowedToHz(actor));
    }

    @Override
    public double meanPeriodSeconds(Channel channel) {
        return schedule.meanPeriodSeconds(channel.traits());
    }

    @Override
    public double longestPeriodSeconds(Channel channel) {
        return schedule.longestPeriodSeconds(channel.traits());
    }

    @Override
    public boolean isRelevant(Actor actor, Connection connection) {
        return relevancy.isRelevant(actor, (NetConnection) connection);
    }

    @Override
    public List<RelevancyRule.Step> relevancySteps(Actor actor, Viewer viewer) {
        return relevancy.steps(actor, viewer);
    }

    @Override
    public @Nullable RelevancyRule ruleWithoutTie(Actor actor) {
        return relevancy.ruleWithoutTie(actor);
    }

    @Override
    public boolean isNetOwner(Actor actor, Connection connection) {
        return Relevancy.isNetOwner(actor, (NetConnection) connection);
    }

    @Override
    public double timeoutSeconds(Channel channel) {
        return channel.relevantSeconds() + relevantTime.timeoutSeconds();
    }
}
