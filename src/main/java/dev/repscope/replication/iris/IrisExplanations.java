package dev.repscope.replication.iris;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.link.NetConnections;
import dev.repscope.replication.system.ActorStatus;
import dev.repscope.settings.IrisFilter;
import dev.repscope.settings.IrisPrioritizer;
import dev.repscope.text.Units;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Cures;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.RelevancyRule;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Traits;
import dev.repscope.world.Viewer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts an observer's questions to Iris's rules. */
record IrisExplanations(NetObjects objects, NetConnections links) implements Explanations {

    @Override
    public Cures cures() {
        return new IrisCures(objects);
    }

    @Override
    public Route routeOf(ActorType type) {
        return routeOf(objects.routes().of(type), Traits.of(type));
    }

    @Override
    public Route routeOf(Actor actor) {
        return routeOf(objects.routes().of(actor), actor.traits());
    }

    @Override
    public List<String> placementOf(Actor actor, Connection connection) {
        ObjectRoute route = objects.routes().of(actor);
        int period = route.pollPeriodTicks();
        return List.of(
                describeFilter(route),
                describePrioritizer(route, actor, connection),
                "It is polled for changes " + (period == 1 ? "in every tick" : "every " + period + " ticks")
                        + (canSleep(actor) && actor.dormancy().isDormantState()
                                ? " while awake, and now only when flushed."
                                : "."));
    }

    @Override
    public double graceSeconds(ActorType type) {
        return graceSeconds(objects.routes().of(type));
    }

    @Override
    public double graceSeconds(Actor actor) {
        return graceSeconds(objects.routes().of(actor));
    }

    @Override
    public Status statusOf(Actor actor) {
        return ActorStatus.of(actor, dormantConnections(actor), links.openCount());
    }

    @Override
    public boolean canSleep(Actor actor) {
        return objects.polling().obeysDormancy();
    }

    /** I17: leaving scope destroys a spawned actor, dormant or not. */
    @Override
    public boolean isKeptOutOfRange(Actor actor) {
        return actor.isPlaced();
    }

    @Override
    public boolean mayGoWithoutUpdates(Actor actor) {
        ObjectRoute route = objects.routes().of(actor);
        return route.prioritizer() == IrisPrioritizer.FIXED && route.fixedPriority() == 0;
    }

    @Override
    public boolean sendsTemporaryActorsOnce() {
        return false;
    }

    @Override
    public boolean isPaused(Actor actor, Connection connection) {
        return false;
    }

    @Override
    public boolean usesNetPriority(Actor actor) {
        return objects.routes().of(actor).prioritizer() == IrisPrioritizer.FIXED
                && ObjectRoute.usesNetPriority(actor.traits());
    }

    /** An object that is not polled is dormant for everyone, and for those that are yet to be sent it too (I10). */
    @Override
    public int dormantConnections(Actor actor) {
        return !actor.isDestroyed() && objects.polling().isAsleep(actor.slot()) ? links.openCount() : 0;
    }

    @Override
    public Pace paceOf(Actor actor, Connection connection) {
        long ticks =
                objects.polling().nextPollTick(actor.slot()) - objects.clock().tick();
        double nextSeconds = objects.clock().seconds() + ticks * objects.tickSeconds();
        return new Pace(nextSeconds, objects.routes().of(actor).pollPeriodTicks(), 1);
    }

    @Override
    public int packetLimit(long creditBits) {
        int limit = objects.settings().iris().maxPacketsPerTick();
        return DataStream.affordablePackets(creditBits) >= limit ? limit : 0;
    }

    /** Priority gathers from a poll on, and the next change is found by the first poll after the send. */
    @Override
    public double meanPeriodSeconds(Channel channel) {
        int period = objects.routes().of(channel.actor()).pollPeriodTicks();
        return Math.ceil(Prioritization.ticksToSchedule(channel, objects) / period) * period * objects.tickSeconds();
    }

    @Override
    public double longestPeriodSeconds(Channel channel) {
        return (objects.routes().of(channel.actor()).pollPeriodTicks()
                        + Prioritization.ticksToSchedule(channel, objects))
                * objects.tickSeconds();
    }

    @Override
    public double cullDistanceCm(Actor actor) {
        return objects.routes().of(actor).cullDistanceCm();
    }

    @Override
    public boolean isRelevant(Actor actor, Connection connection) {
        for (Viewer viewer : ((NetConnection) connection).viewers()) {
            if (objects.filtering().ruleFor(actor, viewer).isRelevant()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public List<RelevancyRule.Step> relevancySteps(Actor actor, Viewer viewer) {
        return List.of(new RelevancyRule.Step(actor, objects.filtering().ruleFor(actor, viewer)));
    }

    @Override
    public @Nullable RelevancyRule ruleWithoutTie(Actor actor) {
        return objects.filtering().ruleWithoutTie(actor);
    }

    /** The owner filter follows the whole owner chain (N2). */
    @Override
    public boolean isNetOwner(Actor actor, Connection connection) {
        return actor.owningClient() == connection.client();
    }

    @Override
    public double timeoutSeconds(Channel channel) {
        return channel.relevantSeconds() + graceSeconds(channel.actor());
    }

    private static Route routeOf(ObjectRoute route, Traits traits) {
        IrisFilter filter = switch (route.filter()) {
            case NONE, OWNER -> IrisFilter.NONE;
            case SPATIAL -> IrisFilter.SPATIAL;
            case NOT_ROUTED -> IrisFilter.NOT_ROUTED;
        };
        return new Route("IrisFilter", filter.engineName(), remarkOn(route, traits));
    }

    /** I16: only the grid has hysteresis. Any other filter drops an object in the tick after its last pass. */
    private double graceSeconds(ObjectRoute route) {
        return (route.filter() == ObjectRoute.Filter.SPATIAL ? objects.graceTicks() : 1) * objects.tickSeconds();
    }

    private String describeFilter(ObjectRoute route) {
        return switch (route.filter()) {
            case NONE -> "It has no filter, so it is in every connection's scope.";
            case OWNER -> "The owner filter keeps it to its owning connection's scope.";
            case SPATIAL ->
                "The grid filter keeps it in scope within " + Units.metres(route.cullDistanceCm()) + ", and for "
                        + Units.count(objects.graceTicks(), "tick") + " after its last pass.";
            case NOT_ROUTED -> "Its filter is NotRouted, so it is in no scope.";
        };
    }

    private String describePrioritizer(ObjectRoute route, Actor actor, Connection connection) {
        if (connection.client().views(actor)) {
            return "As this player's view target or controller, it goes before everything else.";
        }
        return switch (route.prioritizer()) {
            case FIXED -> "It gains a fixed priority of " + perTick(route.fixedPriority());
            case SPHERE ->
                "At this distance the sphere gives it a priority of "
                        + perTick(Prioritization.spherePriority(actor, connection, objects));
            case COUNT_LIMITER ->
                "The count limiter serves " + CountLimiter.OBJECTS_PER_TICK
                        + " such objects a tick in rotation, besides the player's own.";
        };
    }

    private static String perTick(float priority) {
        return Units.precise(priority) + " in each tick in which it has something to send, and it is scheduled at 1.";
    }

    private static String remarkOn(ObjectRoute route, Traits traits) {
        if (route.filter() == ObjectRoute.Filter.OWNER) {
            return "bOnlyRelevantToOwner keeps it to its owning connection";
        }
        boolean leaks =
                route.filter() == ObjectRoute.Filter.NONE && traits.usesOwnerRelevancy() && !traits.alwaysRelevant();
        return leaks ? "everyone gets it, unless the game makes it a dependent of its owner" : "";
    }
}
