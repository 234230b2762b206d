package dev.repscope.analysis;

import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Time;
import dev.repscope.world.Actor;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The part of a {@link ConnectionTally} that counts actors coming and going: opens, closes, absences and pop-ins. */
final class ChannelTally {
    private final Connection connection;
    private final Ledger ledger;
    private final ByClass<ClassTally> classes;
    private final JoinTracker join;
    private final @Nullable StepRecorder recorder;
    private final Executor betweenTurns;
    private final Clock clock;
    private final ChurnTracker churn;
    private final CameraJumps camera = new CameraJumps();
    private double cameraJumpSeconds = Double.NEGATIVE_INFINITY;
    private long dormancyCloses;

    ChannelTally(
            Connection connection,
            Ledger ledger,
            ByClass<ClassTally> classes,
            JoinTracker join,
            @Nullable StepRecorder recorder,
            Executor betweenTurns) {
        this.connection = connection;
        this.ledger = ledger;
        this.classes = classes;
        this.join = join;
        this.recorder = recorder;
        this.betweenTurns = betweenTurns;
        this.clock = ledger.clock;
        this.churn = new ChurnTracker(ledger.absences.quickSeconds());
    }

    void opened(Channel channel, boolean forced) {
        if (ledger.isCounting()) {
            Rows.Opening opening = Rows.Opening.after(channel.lastClose());
            Counts counts = tallyOf(channel).counts;
            counts.add(Counter.OPENS, 1);
            counts.add(Counter.REOPENS, opening == Rows.Opening.REOPEN ? 1 : 0);
            counts.add(Counter.WAKES, opening == Rows.Opening.WAKE ? 1 : 0);
            double closedSeconds = clock.seconds() - channel.lastCloseSeconds();
            Actor actor = channel.actor();
            betweenTurns.execute(() -> ledger.rows.opened(clock, actor, connection, opening, forced, closedSeconds));
        }
    }

    void closed(Channel channel, CloseReason reason) {
        if (reason == CloseReason.RELEVANCY) {
            churn.closed(channel, ledger.server.explanations());
        }
        if (ledger.isCounting()) {
            tallyOf(channel).counts.addCloses(reason, 1);
            dormancyCloses += reason == CloseReason.DORMANCY ? 1 : 0;
            Actor actor = channel.actor();
            betweenTurns.execute(() -> ledger.rows.closed(clock, actor, connection, reason));
        }
    }

    long dormancyCloses() {
        return dormancyCloses;
    }

    void nearMiss(Channel channel) {
        if (ledger.isCounting()) {
            tallyOf(channel).counts.add(Counter.NEAR_MISSES, 1);
        }
    }

    void absenceEnded(Channel channel, double seconds, boolean respawned) {
        if (!ledger.isCounting()) {
            return;
        }
        if (respawned) {
            boolean quick = churn.reopened(channel, seconds, clock.seconds());
            tallyOf(channel).counts.add(Counter.QUICK_REOPENS, quick ? 1 : 0);
            betweenTurns.execute(() -> ledger.reopens.add(clock.seconds(), 1));
            if (quick) {
                Actor actor = channel.actor();
                betweenTurns.execute(() -> ledger.churnPlaces.add(actor));
            }
        }
        double graceSeconds = ledger.server.explanations().graceSeconds(channel.actor());
        boolean stale = channel.actor().isPlaced() && Time.reaches(seconds, graceSeconds);
        Absences.Outcome kept = stale ? Absences.Outcome.KEPT_STALE : Absences.Outcome.SURVIVED;
        Absence absence = new Absence(
                Sighting.of(channel, clock.seconds()),
                seconds,
                graceSeconds,
                respawned ? Absences.Outcome.RESPAWNED : kept);
        betweenTurns.execute(() -> listAbsence(absence));
    }

    /** For an opening bunch of so many bits, in the counted part of the match. */
    void arrived(Channel channel, long bits) {
        ClassTally tally = tallyOf(channel);
        CloseReason lastClose = channel.lastClose();
        if (lastClose == CloseReason.DORMANCY) {
            tally.counts.add(Counter.WAKE_BITS, bits);
            return;
        }
        if (lastClose == null) {
            join.arrived(channel, bits);
        } else if (lastClose == CloseReason.RELEVANCY) {
            tally.counts.add(Counter.RESPAWN_BITS, bits);
            churn.respawned(channel, bits);
        }
        Actor actor = channel.actor();
        followCamera();
        double expectedUntil =
                Math.max(Math.max(join.readySeconds(), cameraJumpSeconds), ledger.spawnTimes.secondsOf(actor))
                        + CameraJumps.SETTLING_SECONDS;
        double distanceCm = connection.distanceCmTo(actor);
        if (clock.seconds() > expectedUntil && !actor.isPlaced() && !Double.isNaN(distanceCm)) {
            tally.stats.popInCm().add(distanceCm);
            if (recorder != null) {
                recorder.poppedIn(actor.type(), distanceCm);
            }
        }
    }

    void released(Channel channel) {
        ChurnedPair churned = churn.release(channel);
        if (churned != null) {
            ledger.classes.of(channel.type()).offer(churned);
        }
    }

    /** Once a tick at least, since what arrives after a jump is no pop-in. */
    void followCamera() {
        if (camera.jumpCm(connection.client()) > 0) {
            cameraJumpSeconds = clock.seconds();
        }
    }

    private void listAbsence(Absence absence) {
        ledger.absences.add(absence);
        ledger.rows.absenceEnded(absence);
        if (recorder != null) {
            recorder.absenceEnded(absence);
        }
    }

    private ClassTally tallyOf(Channel channel) {
        return classes.of(channel.type());
    }
}
