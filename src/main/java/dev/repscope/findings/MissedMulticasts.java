package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.MissedRpc;
import dev.repscope.analysis.Rows;
import dev.repscope.analysis.RpcStats;
import dev.repscope.analysis.Sighting;
import dev.repscope.event.ActorField;
import dev.repscope.text.Units;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.Miss;
import dev.repscope.traffic.RelevancyRule;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Multicasts whose lack a player would see: the actor was close by, or arrived soon after, or the effect lasts. */
final class MissedMulticasts implements ProblemCheck, Rows {
    /** Beyond this many cull distances, what a client holds is out of sight. */
    private static final double IN_SIGHT = 2;

    private static final double RECENT_SECONDS = 10;

    private enum Way {
        ARRIVED_LATER,
        HELD,
        NOT_READY,
        FALLING_ASLEEP,
        JOINED_LATER,
        /** This counts only if the function turns out to be rarely called. */
        ARRIVED_MUCH_LATER
    }

    private record Seen(long count, Sighting first, String sentence) {}

    private final Map<Member, Map<Way, Seen>> byFunction = new LinkedHashMap<>();
    private final Multicasts multicasts;
    private final Map<Client, OnConnection> present = new HashMap<>();
    private final List<OnConnection> unready = new ArrayList<>();
    private final Scene scene;

    /** It keeps {@code multicasts} up to date. */
    MissedMulticasts(Scene scene, Multicasts multicasts) {
        this.multicasts = multicasts;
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
    public ConnectionObserver connected(Connection connection) {
        OnConnection listener = new OnConnection(connection);
        present.put(connection.client(), listener);
        unready.add(listener);
        return listener;
    }

    @Override
    public void tickEnded() {
        unready.removeIf(OnConnection::becameReady);
    }

    @Override
    public void missed(MissedRpc miss) {
        if (!MissedRpc.isRangeMiss(miss.reason())) {
            return;
        }
        Call call = miss.call();
        if (!Double.isNaN(miss.receivedAfterSeconds())) {
            add(
                    call,
                    miss.client(),
                    Way.ARRIVED_LATER,
                    () -> where(call, miss.client(), miss.distanceCm()) + received(miss.receivedAfterSeconds()));
        } else if (miss.distanceCm() < IN_SIGHT * scene.cullDistanceCm(deciderOf(call, miss.client()))) {
            add(
                    call,
                    miss.client(),
                    Way.HELD,
                    () -> where(call, miss.client(), miss.distanceCm()) + ", while it held the actor");
        } else {
            return;
        }
        Multicasts.Latest latest = multicasts.find(call);
        OnConnection listener = present.get(miss.client());
        if (latest != null && listener != null) {
            latest.takeMiss(listener.connection);
        }
    }

    @Override
    public boolean awaitsReplication() {
        return multicasts.anyMayLast();
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        byFunction.forEach((function, ways) -> {
            RpcStats rpc = Stats.of(analysis, function).orElseThrow();
            if (!multicasts.isRare(function, rpc.calls())
                    || Phrases.isAssumed(analysis, function.type(), ActorField.NET_CULL_DISTANCE_SQUARED)) {
                ways.remove(Way.ARRIVED_MUCH_LATER);
            }
            if (!ways.isEmpty()) {
                found.add(draft(analysis, function, rpc, ways));
            }
        });
    }

    private static Draft draft(Analysis analysis, Member function, RpcStats rpc, Map<Way, Seen> byWay) {
        Collection<Seen> ways = byWay.values();
        ActorType type = function.type();
        long count = ways.stream().mapToLong(Seen::count).sum();
        boolean lasting = rpc.rpc().reliable()
                || rpc.calls()
                        <= (long) Multicasts.RARE_CALLS
                                * Stats.of(analysis, type).actors();
        Draft draft = new Draft(
                        Problem.MISSED_MULTICAST,
                        lasting ? Severity.WARNING : Severity.NOTE,
                        type,
                        function + " was missed " + Units.times(count)
                                + " by a client that had the actor or got it later")
                .harm((double) count);
        ways.forEach(seen -> draft.evidence(seen.first().client() + " missed the call on "
                + seen.first().actor() + " at " + Units.moment(seen.first().seconds()) + " " + seen.sentence()
                + (seen.count() > 1 ? " (" + Units.count(seen.count()) + " misses like it)." : ".")));
        Sighting first = ways.iterator().next().first();
        return draft.advice(
                        "A multicast reaches those for whom the actor is relevant at the call, and is never replayed. If its effect lasts, keep that state in a replicated property with an OnRep."
                                + (byWay.containsKey(Way.FALLING_ASLEEP)
                                        ? " Keep the actor awake for as long as it makes calls."
                                        : ""))
                .why(first.actor(), first.client())
                .assuming(
                        Phrases.isAssumed(analysis, type, ActorField.NET_CULL_DISTANCE_SQUARED),
                        "the cull distance of " + type);
    }

    /** The call's actor, or the owner or parent whose relevancy it takes. */
    private Actor deciderOf(Call call, @Nullable Client client) {
        return client == null
                ? call.actor()
                : RelevancyRule.Step.lastOf(scene.rules()
                                .relevancySteps(call.actor(), client.viewers().get(0)))
                        .actor();
    }

    private String where(Call call, @Nullable Client client, double distanceCm) {
        Actor decider = deciderOf(call, client);
        double cullCm = scene.cullDistanceCm(decider);
        return distanceCm >= cullCm && scene.rules().ruleWithoutTie(decider) == null
                ? "from " + Units.metres(distanceCm) + ", against a cull distance of " + Units.metres(cullCm)
                        + (decider == call.actor() ? "" : " (that of " + decider + ")")
                : "because it was not relevant";
    }

    private static String received(double afterSeconds) {
        return ", and received the actor " + Units.seconds(afterSeconds) + " later";
    }

    private void add(Call call, @Nullable Client client, Way way, Supplier<String> sentence) {
        byFunction
                .computeIfAbsent(Member.of(call), function -> new EnumMap<>(Way.class))
                .compute(
                        way,
                        (same, seen) -> seen == null
                                ? new Seen(1, new Sighting(call.actor(), client, call.seconds()), sentence.get())
                                : new Seen(seen.count() + 1, seen.first(), seen.sentence()));
    }

    private final class OnConnection implements ConnectionObserver {
        private final Connection connection;
        private long firstReadyTick = Long.MAX_VALUE;

        OnConnection(Connection connection) {
            this.connection = connection;
        }

        /** The first two reasons are given at the call, when no turn is running. */
        @Override
        public void rpcMissed(Call call, Miss reason) {
            if (reason == Miss.NO_CHANNEL) {
                Multicasts.Latest latest = multicasts.find(call);
                if (latest != null && latest.mayLast()) {
                    latest.missedBy(connection);
                }
            } else if (reason == Miss.NO_VIEW_TARGET
                    && call.tick() > firstReadyTick
                    && scene.isCounting()
                    && connection.holds(call.actor())
                    && scene.rules().isRelevant(call.actor(), connection)) {
                add(
                        call,
                        connection.client(),
                        Way.NOT_READY,
                        () -> "because it had fallen silent, while it held the actor");
            } else if (reason == Miss.CHANNEL_CLOSED && scene.counts(call.seconds()) && isFallingAsleep(call.actor())) {
                scene.afterTurns(
                        connection,
                        () -> add(
                                call,
                                connection.client(),
                                Way.FALLING_ASLEEP,
                                () -> "because its channel was closing for dormancy, while it held the actor"));
            }
        }

        /** D6, Y41. */
        private boolean isFallingAsleep(Actor actor) {
            Channel channel = connection.channelOf(actor);
            return channel != null
                    && (channel.isOpen()
                            ? channel.dormancyStage() == Channel.DormancyStage.READY
                            : channel.lastClose() == CloseReason.DORMANCY)
                    && Copies.isWatching(connection, actor, scene.rules());
        }

        @Override
        public void opened(Channel channel, boolean forced) {
            boolean first = channel.lastClose() == null && !forced;
            for (Multicasts.Latest latest : multicasts.on(channel.actor())) {
                // A multicast in the tick of a connection's first view comes before it is ready (Z8).
                if (latest.call().tick() > firstReadyTick) {
                    if (latest.mayLast()) {
                        scene.afterTurns(connection, () -> arrivedAfter(latest));
                    }
                } else if (first) {
                    scene.afterTurns(connection, () -> joinedAfter(latest));
                }
            }
        }

        @Override
        public void disconnected() {
            present.remove(connection.client());
            unready.remove(this);
        }

        boolean becameReady() {
            firstReadyTick = connection.isReady() ? scene.tick() : firstReadyTick;
            return connection.isReady();
        }

        private void arrivedAfter(Multicasts.Latest latest) {
            Call call = latest.call();
            latest.takeMiss(connection)
                    .ifPresent(distanceCm -> add(
                            call,
                            connection.client(),
                            Way.ARRIVED_MUCH_LATER,
                            () -> where(call, connection.client(), distanceCm)
                                    + received(scene.seconds() - call.seconds())));
        }

        private void joinedAfter(Multicasts.Latest latest) {
            double afterSeconds = scene.seconds() - latest.call().seconds();
            if (afterSeconds <= RECENT_SECONDS || latest.mayLast()) {
                add(
                        latest.call(),
                        connection.client(),
                        afterSeconds <= RECENT_SECONDS ? Way.JOINED_LATER : Way.ARRIVED_MUCH_LATER,
                        () -> "by joining late" + received(afterSeconds));
            }
        }
    }
}
