package dev.repscope.analysis;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.Dormancy;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.Hazard;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one class cost and suffered, over all connections. */
public final class ClassStats {
    private static final int WORST_PAIRS = 10;

    private final ActorType type;
    private final Counts counts = new Counts();
    private final Distribution stalenessSeconds = Distribution.ofSeconds();
    private final Distribution arrivalSeconds = Distribution.ofSeconds();
    private final Distribution popInCm = Distribution.ofCentimetres();
    private final Peak longestStarvationSeconds = new Peak();
    private final Peak reliableBufferUse = new Peak();
    private final List<ChurnedPair> worstPairs = new ArrayList<>();
    private final ByIndex<ActorType.Property, PropertyStats> properties = new ByIndex<>(PropertyStats::new);
    private final ByIndex<ActorType.Rpc, RpcStats> rpcs = new ByIndex<>(RpcStats::new);
    private final Map<Hazard, Long> hazards = new EnumMap<>(Hazard.class);
    private Explanations.@Nullable Route route;
    private int actors;
    private int actorsThatCanSleep;
    private long preReplications;
    private int neverArrived;

    ClassStats(ActorType type) {
        this.type = type;
    }

    public ActorType type() {
        return type;
    }

    public String name() {
        return type.name();
    }

    public Dormancy defaultDormancy() {
        ActorFields defaults = type.defaults();
        return defaults.has(ActorField.NET_DORMANCY) ? defaults.dormancy() : Dormancy.AWAKE;
    }

    /** Spawned in the whole match, whatever the window. */
    public int actors() {
        return actors;
    }

    /** Of those, the ones whose NetDormancy the system would heed, as they were spawned. */
    public int actorsThatCanSleep() {
        return actorsThatCanSleep;
    }

    /** How often its actors entered the consider list. */
    public long preReplications() {
        return preReplications;
    }

    /** The node or filter that it is taken to have; null under a system that routes nothing. */
    public Explanations.@Nullable Route route() {
        return route;
    }

    public Counts counts() {
        return counts;
    }

    /** From a change to its sending, for each property sent to a client that was being kept up to date. */
    public Distribution stalenessSeconds() {
        return stalenessSeconds;
    }

    /** From a change until the client has that value or a newer one: staleness, the trip, and any loss on the way. */
    public Distribution arrivalSeconds() {
        return arrivalSeconds;
    }

    /** The longest that packet loss held up one of its reliable calls. */
    public double longestHoldUpSeconds() {
        return rpcs().stream()
                .mapToDouble(rpc -> rpc.longestHoldUpSeconds().value())
                .reduce(0, Math::max);
    }

    /** How far from the camera an actor that had been there for a while was when it reached a settled client. */
    public Distribution popInCm() {
        return popInCm;
    }

    /** How many of its actors saturation deferred and then never sent, on the connection that lacked the most. */
    public int neverArrived() {
        return neverArrived;
    }

    /** The longest that saturation deferred one of its actors; the sighting is the start of that wait. */
    public Peak longestStarvationSeconds() {
        return longestStarvationSeconds;
    }

    /** The most unacknowledged reliable bunches on one of its channels. */
    public Peak reliableBufferUse() {
        return reliableBufferUse;
    }

    /** The few with the most churn, worst first. */
    public List<ChurnedPair> worstPairs() {
        return List.copyOf(worstPairs);
    }

    /** Those that were sent, in the order declared. */
    public List<PropertyStats> properties() {
        return properties.all();
    }

    /** Those that were called, in the order declared. */
    public List<RpcStats> rpcs() {
        return rpcs.all();
    }

    PropertyStats of(ActorType.Property property) {
        return properties.of(property.index(), property);
    }

    RpcStats of(ActorType.Rpc rpc) {
        return rpcs.of(rpc.index(), rpc);
    }

    void addActor(Actor actor, Explanations rules) {
        actorsThatCanSleep += rules.canSleep(actor) ? 1 : 0;
        if (actors++ == 0) {
            route = rules.routeOf(type);
        }
    }

    Map<Hazard, Long> hazards() {
        return hazards;
    }

    void addNeverArrived() {
        neverArrived++;
    }

    void addPreReplications(int count) {
        preReplications += count;
    }

    void offer(ChurnedPair pair) {
        worstPairs.add(pair);
        worstPairs.sort(ChurnedPair.WORST_FIRST);
        if (worstPairs.size() > WORST_PAIRS) {
            worstPairs.remove(WORST_PAIRS);
        }
    }

    /** Adds the share of one connection, whose properties come by way of its {@link SendLane}. */
    void addAll(ClassStats other) {
        counts.addAll(other.counts);

        popInCm.addAll(other.popInCm);
        longestStarvationSeconds.addAll(other.longestStarvationSeconds);
        neverArrived = Math.max(neverArrived, other.neverArrived);
        reliableBufferUse.addAll(other.reliableBufferUse);

        other.rpcs().forEach(stats -> of(stats.rpc()).addAll(stats));
    }
}
