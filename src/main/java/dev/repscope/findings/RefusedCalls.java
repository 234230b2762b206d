package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.MissedRpc;
import dev.repscope.analysis.Rows;
import dev.repscope.analysis.RpcStats;
import dev.repscope.text.Units;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Miss;
import dev.repscope.traffic.Time;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Calls that could not leave because of the state that their actor was in (N1, N9, M6, M12, M13). */
final class RefusedCalls implements ProblemCheck, Rows {
    /** Below this share of a function's calls, it only now and then happens to meet that state. */
    private static final double HABITUAL_SHARE = 0.05;

    private static final double LONG_QUEUED_SECONDS = 1;

    private record Refusal(Problem problem, String predicate, String advice) {}

    private record Key(Member function, Refusal refusal) {}

    private static final Map<Miss, Refusal> REFUSALS = Map.of(
            Miss.ACTOR_DESTROYED,
                    new Refusal(
                            Problem.RPC_LOST_ON_CLOSE,
                            "was called after Destroy",
                            "Make a reliable call before Destroy, or delay the end with SetLifeSpan."),
            Miss.TORN_OFF,
                    new Refusal(
                            Problem.RPC_LOST_ON_CLOSE,
                            "was called after TearOff",
                            "Make a reliable call before TearOff, or do the work in TornOff on the client."),
            Miss.TEMPORARY_ACTOR,
                    new Refusal(
                            Problem.RPC_LOST_ON_CLOSE,
                            "was called on a bNetTemporary actor",
                            "Its channel closes with its initial bunch. Clear bNetTemporary, or call on another actor."),
            Miss.NOT_REPLICATED,
                    new Refusal(
                            Problem.NEVER_RELEVANT,
                            "was called on an actor that does not replicate",
                            "Set bReplicates, or call on an actor that replicates."),
            Miss.SPLIT_SCREEN_ONLY,
                    new Refusal(
                            Problem.MISSED_MULTICAST,
                            "was relevant only to a split-screen player",
                            "Only a machine's first player counts for a multicast. Use a replicated property, or raise the cull distance."),
            Miss.CHANNEL_LIMIT, new Refusal(Problem.STARVATION, "found no free channel", ChannelLimit.ADVICE),
            Miss.STILL_QUEUED,
                    new Refusal(
                            Problem.UNFLUSHED_CHANGE,
                            "stayed queued on an actor in DORM_Initial",
                            "An unreliable multicast waits for an update, and such an actor has none. Call FlushNetDormancy first."));

    /** I11, I32: it is missed as one that does not replicate. */
    private static final Refusal UNKNOWN_UNTIL_FLUSHED = new Refusal(
            Problem.UNFLUSHED_CHANGE,
            "was called on an actor in DORM_Initial",
            "The replication system does not know such an actor until its first flush. Call FlushNetDormancy first.");

    private final Cases<Key, MissedRpc> misses = new Cases<>();
    private final Scene scene;

    RefusedCalls(Scene scene) {
        this.scene = scene;
    }

    @Override
    public void missed(MissedRpc miss) {
        Refusal refusal = miss.reason() == Miss.NOT_REPLICATED
                        && miss.call().actor().isReplicated()
                        && miss.call().actor().isPlaced()
                ? UNKNOWN_UNTIL_FLUSHED
                : REFUSALS.get(miss.reason());
        if (refusal != null && (miss.reason() != Miss.STILL_QUEUED || awaitsFlush(miss.call()))) {
            misses.add(new Key(Member.of(miss.call()), refusal), miss);
        }
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        // Each call in a replay did leave, so its actor's state was misread.
        if (!scene.isReplay()) {
            misses.forEach((key, count, first) ->
                    found.add(draft(Stats.of(analysis, key.function()).orElseThrow(), key, count, first)));
        }
    }

    private boolean awaitsFlush(Call call) {
        return !call.rpc().reliable()
                && call.actor().isInitiallyDormant()
                && Time.exceeds(scene.seconds() - call.seconds(), LONG_QUEUED_SECONDS);
    }

    private static Draft draft(RpcStats rpc, Key key, long count, MissedRpc first) {
        long attempts = rpc.delivered()
                + Stream.of(Miss.values()).mapToLong(rpc::missed).sum();
        Call call = first.call();
        return new Draft(
                        key.refusal().problem(),
                        count >= HABITUAL_SHARE * attempts ? Severity.WARNING : Severity.NOTE,
                        key.function().type(),
                        key.function() + " " + key.refusal().predicate() + ", and missed " + Units.times(count))
                .harm((double) count)
                .evidence("The first was on " + call.actor() + " at " + Units.moment(call.seconds()) + ". "
                        + Units.count(count) + " missed, against " + Units.count(rpc.delivered()) + " delivered.")
                .advice(key.refusal().advice())
                .why(call.actor(), first.client());
    }
}
