package dev.repscope.analysis.experience;

import dev.repscope.analysis.Episode;
import dev.repscope.analysis.SpawnTimes;
import dev.repscope.analysis.Window;
import dev.repscope.analysis.experience.Ranked.About;
import dev.repscope.analysis.experience.Ranked.Span;
import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.LossEvent;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hears one connection, and hands each thing that happens on it to the part that can tell whether it matters. */
final class Witness implements ConnectionObserver {
    private final ConnectionScene scene;
    private final Window window;
    private final SpawnTimes spawnTimes;
    private final ViewerEvents viewer;
    private final Appearances appearances;
    private final MissedCalls calls;
    private final Waits waits;
    private final LateBunches late;
    private final Consumer<Witness> whenGone;
    private boolean gone;

    Witness(ConnectionScene scene, Window window, SpawnTimes spawnTimes, Consumer<Witness> whenGone) {
        this.whenGone = whenGone;
        this.scene = scene;
        this.window = window;
        this.late = new LateBunches(scene.clock());
        this.spawnTimes = spawnTimes;
        this.viewer = new ViewerEvents(scene);
        this.appearances = new Appearances(scene, viewer);
        this.calls = new MissedCalls(scene);
        this.waits = new Waits(scene, appearances);
    }

    @Override
    public void sent(Batch batch) {
        for (int number = 0; number < batch.propertyCount(); number++) {
            if (batch.property(number).waitedSeconds() >= Waits.STALE_SECONDS) {
                waits.arrivedLate(batch.property(number));
            }
        }
        Bunch last = batch.endingBunch();
        if (last == null || last.isRewrite()) {
            return;
        }
        Actor actor = last.actor();
        if (last.kind() == Bunch.Kind.INITIAL) {
            double spawned = spawnTimes.secondsOf(actor);
            Channel channel = last.channel();
            double culled = channel.lastClose() == CloseReason.RELEVANCY ? channel.lastCloseSeconds() : Double.NaN;
            late.whenItRuns(actor, last.kind(), () -> appearances.initialBunch(actor, spawned, culled));
        } else if (last.kind() == Bunch.Kind.DESTRUCTION_INFO) {
            late.whenItRuns(actor, last.kind(), () -> appearances.destructionInfo(actor));
        }
    }

    @Override
    public void closed(Channel channel, CloseReason reason) {
        Actor actor = channel.actor();
        late.whenItRuns(actor, Bunch.Kind.CLOSE, () -> appearances.closed(actor, reason));
    }

    @Override
    public void opened(Channel channel, boolean forced) {
        late.reopened(channel.actor());
    }

    @Override
    public void released(Channel channel) {
        appearances.released(channel.actor());
        late.released(channel.actor());
    }

    @Override
    public void withheld(Channel channel, Decision decision, long payloadBits) {
        waits.withheld(channel.actor(), decision);
    }

    @Override
    public void waitEnded(Channel channel, boolean served) {
        waits.deferralEnded(channel, served);
    }

    @Override
    public void rpcMissed(Call call, Miss reason) {
        if (window.contains(call.seconds())) {
            calls.add(call, reason);
        }
    }

    @Override
    public void lossEvent(LossEvent event) {
        if (event instanceof LossEvent.BunchSetBack bunch) {
            late.setBack(bunch);
        } else if (event instanceof LossEvent.BunchRanLate ran) {
            late.ranLate(ran);
        } else if (event instanceof LossEvent.ValueArrivedLate value) {
            waits.lost(value.actor(), value.property(), value.sentSeconds(), true);
        } else if (event instanceof LossEvent.ValueNeverRepaired never
                && never.reason().clientKeepsActor()) {
            waits.lost(never.actor(), never.property(), never.sentSeconds(), false);
        } else if (event instanceof LossEvent.TimedOut) {
            viewer.left(null, "The connection timed out.");
        }
    }

    @Override
    public void levelChanged(String level, boolean loaded) {
        viewer.levelChanged(level, loaded);
        appearances.levelChanged(level);
    }

    @Override
    public void overflowed(Channel channel, @Nullable Call cause) {
        viewer.left(
                channel.actor(),
                "The server disconnected the client: the reliable buffer of " + scene.nameOf(channel.actor())
                        + " overflowed"
                        + (cause == null ? "" : " at a call of " + cause.rpc().name()) + ".");
    }

    @Override
    public void disconnected() {
        String reason = scene.connection().client().disconnectReason();
        viewer.left(null, "The player left" + (reason == null ? "" : ": " + reason) + ".");
        gone = true;
        whenGone.accept(this);
    }

    @Override
    public void drained() {
        viewer.follow();
        waits.tickEnded();
    }

    /** Such a call was meant for some player, who may be any that has the actor. */
    void missedWithoutConnection(Call call, Miss reason) {
        if (!gone && scene.connection().holds(call.actor())) {
            rpcMissed(call, reason);
        }
    }

    void destroying(Actor actor) {
        viewer.destroying(actor);
    }

    void look(Collection<Actor> suspects) {
        waits.look(suspects);
    }

    boolean isUnreadySinceWindow() {
        return scene.connection().isOpen() && viewer.isUnreadyBefore(window.toSeconds());
    }

    void secondEnded() {
        calls.list();
    }

    void finish() {
        viewer.finish();
        waits.finish();
    }

    /** Adds the connection's saturation, which the analysis has followed. */
    static void addEpisodes(List<Episode> episodes, Ranked events) {
        for (Episode episode : episodes) {
            var worst = episode.starved().stream().findFirst();
            double askSeconds =
                    worst.map(starved -> starved.longest().seconds()).orElse(episode.startSeconds());
            events.addGeneral(
                    EventCause.SATURATED,
                    new Span(episode.startSeconds(), episode.endSeconds(), askSeconds),
                    worst.map(starved -> new About(starved.longest().actor(), Double.NaN))
                            .orElse(null),
                    EventCause.lasting(episode.saturatedSeconds()),
                    Sentences.saturation(episode));
        }
    }
}
