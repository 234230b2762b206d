package dev.repscope.analysis.experience;

import static dev.repscope.analysis.experience.Sentences.away;
import static dev.repscope.text.Units.seconds;

import dev.repscope.analysis.experience.Ranked.About;
import dev.repscope.analysis.experience.Ranked.Span;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.SentProperty;
import dev.repscope.traffic.Time;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one client waits for. Most waits are told when they end. One that may never end, such as for a dormant actor, is
 * found by looking now and then, so its length is a lower bound.
 */
final class Waits {
    /** A value that arrives sooner is not listed as stale. */
    static final double STALE_SECONDS = 0.5;

    private static final double STARVED_SECONDS = 0.1;

    /** A wait that was still going on when last seen. */
    private record Ongoing(EventCause cause, About about, double sinceSeconds, double seenSeconds, String why) {}

    private final ConnectionScene scene;
    private final Appearances appearances;
    private final double connectedSeconds;
    private final Map<Actor, Ongoing> stale = new LinkedHashMap<>();
    private final Map<Actor, Ongoing> withheld = new LinkedHashMap<>();

    /** The actors whose wait was listed in this tick, so that their other late values are not listed too. */
    private final TickMarks listed = new TickMarks();

    Waits(ConnectionScene scene, Appearances appearances) {
        this.appearances = appearances;
        this.scene = scene;
        this.connectedSeconds = scene.clock().seconds();
    }

    void deferralEnded(Channel channel, boolean served) {
        double lastSeconds = channel.lastDeferredSeconds();
        double sinceSeconds = channel.deferredSinceSeconds();
        double waited = (served ? scene.clock().seconds() : lastSeconds) - sinceSeconds;
        if (Time.reaches(waited, STARVED_SECONDS)) {
            listed.add(channel.actorSlot());
            if (scene.events()
                    .turnsAway(
                            EventCause.DEFERRED, channel.type(), waited, sinceSeconds, lastSeconds, channel.actor())) {
                return;
            }
            About about = scene.about(channel.actor());
            Span span = new Span(sinceSeconds, lastSeconds, lastSeconds);
            scene.events()
                    .add(
                            EventCause.DEFERRED,
                            span,
                            about,
                            EventCause.lasting(waited),
                            () -> "waited " + seconds(waited) + " for bandwidth" + away(about.distanceCm())
                                    + (served ? "" : ", and was not sent in that time"));
        }
    }

    void arrivedLate(SentProperty sent) {
        Actor actor = sent.bunch().actor();
        if (!stale.containsKey(actor)
                && !withheld.containsKey(actor)
                && listed.add(sent.bunch().actorSlot())) {
            double waited = sent.waitedSeconds();
            double nowSeconds = scene.clock().seconds();
            if (scene.events()
                    .turnsAway(
                            EventCause.UPDATED_LATE,
                            sent.bunch().type(),
                            waited,
                            nowSeconds - waited,
                            nowSeconds,
                            actor)) {
                return;
            }
            String name = sent.property().name();
            About about = new About(actor, scene.connection().distanceCmTo(actor), name);
            Span span = new Span(nowSeconds - waited, nowSeconds, nowSeconds - STALE_SECONDS / 4);
            scene.events()
                    .add(
                            EventCause.UPDATED_LATE,
                            span,
                            about,
                            EventCause.lasting(waited),
                            () -> "had a stale " + name + " for " + seconds(waited) + away(about.distanceCm())
                                    + ", until its next update");
        }
    }

    /** A value that the link lost is made good now, or never will be. */
    void lost(Actor actor, ActorType.Property property, double sentSeconds, boolean repaired) {
        double lasted = scene.clock().since(sentSeconds);
        if (repaired && !Time.reaches(lasted, STALE_SECONDS)) {
            return;
        }
        About about = new About(actor, scene.connection().distanceCmTo(actor), property.name());
        Span span = new Span(sentSeconds, scene.clock().seconds(), sentSeconds);
        scene.events()
                .add(
                        EventCause.LOST,
                        span,
                        about,
                        repaired ? EventCause.lasting(lasted) : EventCause.lasting(Double.POSITIVE_INFINITY),
                        () -> "had a stale " + property.name() + (repaired ? " for " + seconds(lasted) : "")
                                + away(about.distanceCm()) + ": its packet was lost"
                                + (repaired ? "" : ", and it was never sent again"));
    }

    void withheld(Actor actor, Decision decision) {
        // A channel is not ready when its connection is saturated, and deferralEnded lists that wait.
        if (decision != Decision.CHANNEL_NOT_READY) {
            double nowSeconds = scene.clock().seconds();
            extend(
                    withheld,
                    new Ongoing(
                            EventCause.WITHHELD,
                            scene.about(actor),
                            nowSeconds,
                            nowSeconds,
                            Sentences.reason(decision)));
        }
    }

    void tickEnded() {
        listed.clear();
    }

    /** Looks at the {@code suspects}, and again at those that were stale before. */
    void look(Collection<Actor> suspects) {
        for (Ongoing before : List.copyOf(stale.values())) {
            Ongoing now = stalenessOf(before.about.actor());
            if (now == null || now.cause != before.cause || Time.exceeds(now.sinceSeconds, before.seenSeconds)) {
                list(before);
                stale.remove(before.about.actor());
            }
            if (now != null) {
                extend(stale, now.cause == before.cause ? now : restarted(now));
            }
        }
        for (Actor actor : suspects) {
            Ongoing found = stalenessOf(actor);
            if (found != null) {
                stale.putIfAbsent(actor, found);
            }
        }
        for (Ongoing held : List.copyOf(withheld.values())) {
            if (scene.clock().since(held.seenSeconds) > 2 * STALE_SECONDS) {
                list(held);
                withheld.remove(held.about.actor());
            }
        }
    }

    void finish() {
        scene.connection().forEachChannel(channel -> {
            if (!Double.isNaN(channel.deferredSinceSeconds())) {
                deferralEnded(channel, false);
            }
        });
        for (Map<Actor, Ongoing> waits : List.of(stale, withheld)) {
            waits.values().forEach(this::list);
            waits.clear();
        }
    }

    /** The same value, stale for a new reason from now on. */
    private static Ongoing restarted(Ongoing wait) {
        return new Ongoing(wait.cause, wait.about, wait.seenSeconds, wait.seenSeconds, wait.why);
    }

    /** A wait keeps the distance and the words that it began with, which do not depend on how far the replay goes. */
    private static void extend(Map<Actor, Ongoing> waits, Ongoing now) {
        waits.merge(
                now.about.actor(),
                now,
                (first, last) ->
                        new Ongoing(first.cause, first.about, first.sinceSeconds, last.seenSeconds, first.why));
    }

    private @Nullable Ongoing stalenessOf(Actor actor) {
        if (actor.isDestroyed()
                || !scene.connection().isOpen()
                || !scene.connection().isReady()) {
            return null;
        }
        double distanceCm = scene.connection().distanceCmTo(actor);
        if (!scene.isInSight(actor, distanceCm) || !appearances.isOnClient(actor) || withheld.containsKey(actor)) {
            return null;
        }
        Channel channel = scene.connection().channelOf(actor);
        if (channel != null && !Double.isNaN(channel.deferredSinceSeconds())) {
            return null;
        }
        String oldest = null;
        double sinceSeconds = Double.POSITIVE_INFINITY;
        for (PropertyState state : scene.server().propertiesOf(actor)) {
            double outdated = channel != null
                    ? channel.staleSinceSeconds(state)
                    : state.version() == 0 ? Double.NaN : state.firstChangeSeconds();
            if (outdated < sinceSeconds && state.barrierFor(scene.connection().client(), false) == null) {
                oldest = state.property().name();
                sinceSeconds = Math.max(outdated, connectedSeconds);
            }
        }
        if (!Time.reaches(scene.clock().since(sinceSeconds), STALE_SECONDS)) {
            return null;
        }
        About about = new About(actor, distanceCm, oldest);
        double nowSeconds = scene.clock().seconds();
        return scene.server().explanations().isRelevant(actor, scene.connection())
                ? new Ongoing(EventCause.NOT_UPDATED, about, sinceSeconds, nowSeconds, whyUnsent(actor, channel))
                : new Ongoing(
                        EventCause.KEPT_OUT_OF_RANGE,
                        about,
                        sinceSeconds,
                        nowSeconds,
                        "the client keeps it while it is not relevant");
    }

    private static String whyUnsent(Actor actor, @Nullable Channel channel) {
        if (actor.isTornOff()) {
            return "it is torn off";
        }
        if (!actor.isReplicated()) {
            return "its RemoteRole is None";
        }
        if (channel != null && !channel.isOpen() && channel.lastClose() == CloseReason.TEMPORARY) {
            return "it is bNetTemporary";
        }
        boolean asleep =
                actor.dormancy().isDormantState() && (channel == null || !channel.isOpen() || channel.isAsleep());
        return asleep ? "it is dormant" : "it got no update";
    }

    private void list(Ongoing wait) {
        double lasted = wait.seenSeconds - wait.sinceSeconds;
        String property = wait.about.property();
        Span span = new Span(wait.sinceSeconds, wait.seenSeconds, wait.seenSeconds);
        scene.events()
                .add(
                        wait.cause,
                        span,
                        wait.about,
                        EventCause.lasting(Math.max(lasted, STARVED_SECONDS)),
                        () -> (property == null ? "was held back" : "had a stale " + property)
                                + (lasted > 0 ? " for at least " + seconds(lasted) : "") + away(wait.about.distanceCm())
                                + ": " + wait.why);
    }
}
