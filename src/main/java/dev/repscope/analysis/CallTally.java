package dev.repscope.analysis;

import dev.repscope.traffic.Call;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The part of a {@link ConnectionTally} that counts RPCs. Each counts if it was called in the window, whenever it ends. */
final class CallTally {
    private final Connection connection;
    private final Ledger ledger;
    private final int ordinal;
    private final ByClass<ClassTally> classes;
    private final EpisodeTracker episodes;
    private final @Nullable StepRecorder recorder;
    private final Executor betweenTurns;
    private final Clock clock;
    private final long earlierMulticasts;
    private final List<CallOutcomes> open = new ArrayList<>();

    /** Of calls in the window. */
    private long concluded;

    CallTally(
            Connection connection,
            Ledger ledger,
            int ordinal,
            ByClass<ClassTally> classes,
            EpisodeTracker episodes,
            @Nullable StepRecorder recorder,
            Executor betweenTurns) {
        this.connection = connection;
        this.ledger = ledger;
        this.ordinal = ordinal;
        this.classes = classes;
        this.episodes = episodes;
        this.recorder = recorder;
        this.betweenTurns = betweenTurns;
        this.clock = ledger.clock;
        this.earlierMulticasts = ledger.multicasts;
    }

    void delivered(Call call, int bits) {
        if (ledger.window.contains(call.seconds())) {
            concluded++;
            sent(call, bits).addDelivery(clock.since(call.seconds()));
        }
    }

    void missed(Call call, Miss reason) {
        if (!ledger.window.contains(call.seconds())) {
            return;
        }

        concluded++;
        if (MissedRpc.isRangeMiss(reason)) {
            missedOutOfRange(call, reason);
            return;
        }
        addMisses(call, reason, 1);
        betweenTurns.execute(() -> listMiss(MissedRpc.of(call, connection.client(), reason)));
    }

    void setBack(Call call, int bits) {
        if (ledger.window.contains(call.seconds())) {
            sent(call, bits);
        }
    }

    void heldUp(Call call, double seconds) {
        if (ledger.window.contains(call.seconds())) {
            ClassTally tally = classes.of(call.actor().type());
            tally.counts.add(Counter.RPCS_HELD_UP, 1);
            tally.stats
                    .of(call.rpc())
                    .addHoldUp(seconds, new Sighting(call.actor(), connection.client(), call.seconds()));
        }
    }

    /** Whether a call of the window is still queued or held up. */
    boolean awaitsOutcome() {
        return concluded < ledger.multicasts - earlierMulticasts + ledger.clientCalls.getLong(connection.client());
    }

    /** The client has been sent the actor, which makes the calls that it has just missed noticeable. */
    void actorArrived(Actor actor) {
        betweenTurns.execute(
                () -> ledger.rangeMisses.received(actor, connection, ordinal, clock.seconds(), this::listMiss));
    }

    /** Adds the outcomes to the totals and the series, with the range misses that the ledger has counted for this connection. */
    void stepEnded() {
        ledger.rangeMissCounts.drainTo(ordinal, this::addMisses);
        for (CallOutcomes outcomes : open) {
            outcomes.open = false;
            classes.of(outcomes.first.actor().type()).add(outcomes);
            if (recorder != null) {
                recorder.addCalls(outcomes);
            }
        }
        open.clear();
    }

    /** These come by the million, and at the call, when no turn is running and the ledger may be written. */
    private void missedOutOfRange(Call call, Miss reason) {
        ledger.rangeMissCounts.add(call, reason, ordinal);
        if (connection.holds(call.actor())) {
            double distanceCm = connection.distanceCmTo(call.actor());
            betweenTurns.execute(
                    () -> listMiss(new MissedRpc(call, connection.client(), reason, distanceCm, Double.NaN)));
        } else {
            ledger.rangeMisses.add(call, connection, ledger.connectionsSoFar);
        }
    }

    private void addMisses(Call call, Miss reason, int times) {
        outcomesOf(call).addMisses(reason, times);
    }

    private CallOutcomes sent(Call call, int bits) {
        CallOutcomes outcomes = outcomesOf(call);
        outcomes.bits += bits;
        episodes.spending().add(call, bits);
        return outcomes;
    }

    private CallOutcomes outcomesOf(Call call) {
        ClassTally tally = classes.of(call.actor().type());
        CallOutcomes latest = tally.latestOf(call.rpc());
        if (latest != null
                && latest.open
                && (ledger.series == null
                        || ledger.series.inOneStep(latest.second, PerSecond.secondOf(call.seconds())))) {
            return latest;
        }
        CallOutcomes begun = tally.beginOutcomes(call);
        open.add(begun);
        return begun;
    }

    private void listMiss(MissedRpc miss) {
        classes.of(miss.call().actor().type()).counts.add(Counter.NOTICEABLE_MISSES, 1);
        ledger.listMiss(miss);
        if (recorder != null) {
            recorder.listed(miss);
        }
    }
}
