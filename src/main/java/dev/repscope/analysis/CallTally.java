package dev.repscope.analysis;

import dev.repscope.traffic.Call;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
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

    /** Of calls in the window. */
    private long outcomes;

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
            ClassTally tally = classes.of(call.actor().type());
            outcomes++;
            tally.counts.add(Counter.RPCS_DELIVERED, 1);
            tally.stats.of(call.rpc()).addDelivery(bits, clock.seconds() - call.seconds());
            episodes.spent(tally.meterOf(call.rpc()), bits);
            if (recorder != null) {
                recorder.delivered(call, bits);
            }
        }
    }

    void missed(Call call, Miss reason) {
        if (!ledger.window.contains(call.seconds())) {
            return;
        }

        outcomes++;
        if (MissedRpc.isRangeMiss(reason)) {
            missedOutOfRange(call, reason);
            return;
        }
        addMisses(call, reason, 1);
        betweenTurns.execute(() -> listMiss(MissedRpc.of(call, connection.client(), reason)));
    }

    void setBack(Call call, int bits) {
        if (ledger.window.contains(call.seconds())) {
            ClassTally tally = classes.of(call.actor().type());
            tally.stats.of(call.rpc()).addBits(bits);
            episodes.spent(tally.meterOf(call.rpc()), bits);
            if (recorder != null) {
                recorder.setBack(call, bits);
            }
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
        return outcomes < ledger.multicasts - earlierMulticasts + ledger.clientCalls.getLong(connection.client());
    }

    /** The client has been sent the actor, which makes the calls that it has just missed noticeable. */
    void actorArrived(Actor actor) {
        betweenTurns.execute(
                () -> ledger.rangeMisses.received(actor, connection, ordinal, clock.seconds(), this::listMiss));
    }

    /** Takes over the range misses that the ledger has counted for this connection. */
    void stepEnded() {
        ledger.rangeMissCounts.drainTo(ordinal, this::addMisses);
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
        ClassTally tally = classes.of(call.actor().type());
        tally.counts.addMisses(reason, times);
        tally.stats.of(call.rpc()).addMisses(reason, times);
        if (recorder != null) {
            recorder.missed(call, reason, times);
        }
    }

    private void listMiss(MissedRpc miss) {
        classes.of(miss.call().actor().type()).counts.add(Counter.NOTICEABLE_MISSES, 1);
        ledger.listMiss(miss);
        if (recorder != null) {
            recorder.listed(miss);
        }
    }
}
