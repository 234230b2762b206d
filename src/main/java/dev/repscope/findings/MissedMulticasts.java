package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ByClass;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.MissedRpc;
import dev.repscope.analysis.Rows;
import dev.repscope.analysis.RpcStats;
import dev.repscope.analysis.Sighting;
import dev.repscope.event.ActorField;
import dev.repscope.text.Units;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Multicasts whose lack a player would see: the actor was close by, or arrived soon after. */
final class MissedMulticasts implements ProblemCheck, Rows {
    /** Beyond this many cull distances, what a client holds is out of sight. */
    private static final double IN_SIGHT = 2;

    private static final double RECENT_SECONDS = 10;

    /** A function called more often than this on each actor is an effect, which the next call replaces. */
    private static final int ONE_OFF_CALLS = 3;

    private enum Way {
        ARRIVED_LATER,
        HELD,
        JOINED_LATER
    }

    private record Seen(long count, Sighting first, String sentence) {}

    private final ByClass<Map<Integer, Map<Way, Seen>>> byFunction = new ByClass<>(type -> new HashMap<>());

    private final Multicasts multicasts = new Multicasts();
    private final List<Connection> unready = new ArrayList<>();
    private final Map<Connection, Long> firstReadyTicks = new HashMap<>();
    private final Scene scene;

    MissedMulticasts(Scene scene) {
        this.scene = scene;
    }

    @Override
    public void called(Call call) {
        if (scene.isCounting()) {
            multicasts.called(call);
        }
    }

    @Override
    public void destroying(Actor actor) {
        multicasts.destroyed(actor);
    }

    @Override
    public void missed(MissedRpc miss) {
        if (!MissedRpc.isRangeMiss(miss.reason())) {
            return;
        }
        double cullCm = miss.call().actor().traits().cullDistanceCm();
        if (!Double.isNaN(miss.receivedAfterSeconds())) {
            add(
                    miss.call(),
                    miss.client(),
                    Way.ARRIVED_LATER,
                    () -> where(miss, cullCm) + ", and received the actor " + Units.seconds(miss.receivedAfterSeconds())
                            + " later");
        } else if (miss.distanceCm() < IN_SIGHT * cullCm) {
            add(miss.call(), miss.client(), Way.HELD, () -> where(miss, cullCm) + ", while it held the actor");
        }
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        unready.add(connection);
        return new ConnectionObserver() {
            @Override
            public void opened(Channel channel, boolean forced) {
                if (forced || channel.lastClose() != null) {
                    return;
                }
                for (Multicasts.Latest latest : multicasts.on(channel.actor())) {
                    // A multicast in the tick of a connection's first view comes before it is ready (Z8).
                    if (latest.call().tick() <= firstReadyTicks.getOrDefault(connection, Long.MAX_VALUE)) {
                        scene.afterTurns(connection, () -> joinedAfter(latest, connection.client(), scene.seconds()));
                    }
                }
            }

            @Override
            public void disconnected() {
                unready.remove(connection);
                firstReadyTicks.remove(connection);
            }
        };
    }

    @Override
    public void tickEnded() {
        unready.stream()
                .filter(Connection::isReady)
                .forEach(connection -> firstReadyTicks.put(connection, scene.tick()));
        unready.removeIf(Connection::isReady);
    }

    /** A client that became ready after {@code latest} has just received its actor. */
    void joinedAfter(Multicasts.Latest latest, Client client, double nowSeconds) {
        Call call = latest.call();
        double afterSeconds = nowSeconds - call.seconds();
        if (afterSeconds <= RECENT_SECONDS || (call.rpc().reliable() && latest.inAll() == 1)) {
            add(
                    call,
                    client,
                    Way.JOINED_LATER,
                    () -> "by joining late, and received the actor " + Units.seconds(afterSeconds) + " later");
        }
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        for (ClassStats stats : analysis.classes()) {
            for (RpcStats rpc : stats.rpcs()) {
                Map<Way, Seen> ways = byFunction.of(stats.type()).get(rpc.rpc().index());
                if (ways != null) {
                    found.add(draft(analysis, stats, rpc, ways));
                }
            }
        }
    }

    private static Draft draft(Analysis analysis, ClassStats stats, RpcStats rpc, Map<Way, Seen> ways) {
        long count = ways.values().stream().mapToLong(Seen::count).sum();
        boolean lasting = rpc.rpc().reliable() || rpc.calls() <= (long) ONE_OFF_CALLS * stats.actors();
        Draft draft = new Draft(
                        Problem.MISSED_MULTICAST,
                        lasting ? Severity.WARNING : Severity.NOTE,
                        stats.type(),
                        Phrases.function(stats.type(), rpc.rpc()) + " was missed " + Units.times(count)
                                + " by players who had the actor, or got it later")
                .harm((double) count);
        ways.values()
                .forEach(seen -> draft.evidence(seen.first().client() + " missed the call on "
                        + seen.first().actor()
                        + " at " + Units.moment(seen.first().seconds()) + " " + seen.sentence()
                        + (seen.count() > 1 ? " (" + Units.count(seen.count()) + " misses like it)." : ".")));
        Sighting first = ways.values().iterator().next().first();
        return draft.advice(
                        "A multicast reaches those for whom the actor is relevant at the call, and is never replayed."
                                + " If its effect lasts, keep that state in a replicated property with an OnRep.")
                .why(first.actor(), first.client())
                .assuming(
                        Phrases.isAssumed(analysis, stats.type(), ActorField.NET_CULL_DISTANCE_SQUARED),
                        "the cull distance of " + stats.name());
    }

    private static String where(MissedRpc miss, double cullCm) {
        return miss.distanceCm() >= cullCm
                ? "from " + Units.metres(miss.distanceCm()) + ", against a cull distance of " + Units.metres(cullCm)
                : "because it was not relevant";
    }

    private void add(Call call, @Nullable Client client, Way way, Supplier<String> sentence) {
        byFunction
                .of(call.actor().type())
                .computeIfAbsent(call.rpc().index(), index -> new EnumMap<>(Way.class))
                .compute(
                        way,
                        (same, seen) -> seen == null
                                ? new Seen(1, new Sighting(call.actor(), client, call.seconds()), sentence.get())
                                : new Seen(seen.count() + 1, seen.first(), seen.sentence()));
    }
}
