package dev.repscope.explain.wording;

import static dev.repscope.text.Units.moment;
import static dev.repscope.text.Units.precise;
import static java.util.Objects.requireNonNull;

import dev.repscope.event.Condition;
import dev.repscope.event.Names;
import dev.repscope.explain.facts.Cause;
import dev.repscope.explain.facts.ClientCopy;
import dev.repscope.explain.facts.Consideration;
import dev.repscope.explain.facts.Consideration.Bandwidth;
import dev.repscope.explain.facts.Consideration.Spender;
import dev.repscope.explain.facts.FrameRate;
import dev.repscope.explain.facts.RelevancyCheck;
import dev.repscope.explain.facts.Snapshot;
import dev.repscope.explain.facts.State;
import dev.repscope.settings.Settings;
import dev.repscope.text.Units;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.Ranking;
import dev.repscope.traffic.SystemProfile;
import dev.repscope.world.Actor;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The server's states and decisions, as clauses. */
public record Reasons(Settings settings, SystemProfile.Vocabulary words, boolean replay) {
    /** Why the client has what it has. */
    public String of(Snapshot now) {
        String missing = now.unmapped().stream()
                .filter(wait -> wait.awaitedActor() != null)
                .map(wait -> "; but "
                        + (wait.names().isEmpty() ? "its base" : wait.names().get(0) + "'s") + " " + wait.awaitedActor()
                        + " is not on the client")
                .findFirst()
                .orElse("");
        return now.barred().map(Reasons::barrier).orElseGet(() -> unbarred(now)) + missing;
    }

    private String unbarred(Snapshot now) {
        if (!now.copy().lostWithDestroy().isEmpty() && !now.state().isOver()) {
            return "lost with Destroy, which closes the channel with no last update";
        }
        double distanceCm = now.relevancy().distanceCm();
        return now.state().isUpdating() && now.isLacking()
                ? "waiting for its next update, " + nextUpdate(now)
                : state(now, distanceCm, distanceCm);
    }

    /** The cause of a state, for a stretch over which the distance ranged as given. */
    String state(Snapshot now, double nearestCm, double farthestCm) {
        String relevancy = new RelevancyText(now.relevancy(), replay).over(nearestCm, farthestCm);
        Actor owner = now.server().owner();
        List<String> lost = now.copy().lostWithDestroy();
        return switch (now.state()) {
            case REPLICATING, NOT_RELEVANT -> relevancy;
            case GRACE -> relevancy + ", but updated until " + words.grace() + " runs out";
            case AWAITING_TURN -> "not yet considered for this client; it is " + nextUpdate(now);
            case NOT_NET_OWNER ->
                "it has bOnlyRelevantToOwner, which needs a direct owner of this player's, and "
                        + (owner == null
                                ? "it has no owner"
                                : "its owner " + owner + " is not the controller, pawn or view target");
            case LEVEL_NOT_LOADED -> level(String.valueOf(now.actor().level()), now.link());
            case STARVED ->
                "deferred by saturation: "
                        + rank(requireNonNull(now.consideration().ranking()));
            case BLOCKED, PAUSED -> outcome(now.consideration());
            case DORMANT -> "dormant on this connection, so no change is sent without a flush";
            case INITIALLY_DORMANT -> "placed with DORM_Initial and never flushed, so the server does not look at it";
            case NOT_REPLICATED -> "its RemoteRole is None";
            case TEMPORARY -> "a bNetTemporary actor is sent once and never updated";
            case TORN_OFF -> "torn off, so the server sends no more of it";
            case DESTROYED ->
                "destroyed on the server at " + moment(now.sinceSeconds())
                        + (lost.isEmpty() ? "" : ", before the last change of " + Units.list(lost, 3) + " was sent");
            case NOT_READY ->
                now.link().silent()
                        ? "the server has heard nothing from the client for 1.5 s, and skips it"
                        : "the client has no view target yet";
            case DISCONNECTED -> disconnect(now.link(), " at " + moment(now.sinceSeconds()));
        };
    }

    String outcome(Consideration latest) {
        return switch (latest.decision()) {
            case LEVEL_NOT_LOADED -> "dropped, because the client has not loaded its level";
            case NOT_RELEVANT -> "dropped: it has no channel and is not relevant";
            case NOT_NET_OWNER -> "dropped: it is owner-only, and its direct owner is not this player's";
            case DORMANT -> "dropped: it is dormant on this connection";
            case TEMPORARY_ALREADY_SENT -> "dropped: a bNetTemporary actor is sent only once";
            case DEFERRED -> "deferred by saturation, to be retried in the next tick";
            case UNREACHED_AND_IRRELEVANT ->
                "not reached because of saturation, and not retried, since it is not relevant";
            case TORN_OFF -> "passed over: a torn-off actor gets no new channel";
            case NO_FREE_CHANNEL -> "no channel could be opened, because every channel index is in use";
            case CHANNEL_CLOSING -> "passed over, because the close of its previous channel is not yet acknowledged";
            case CHANNEL_NOT_READY ->
                "its channel was not ready: the connection is over budget, or its reliable buffer is full";
            case PAUSED -> "its channel is paused until a split bunch is acknowledged or the dormancy hysteresis ends";
            case PAUSED_BY_GAME -> "paused by the game, through IsReplicationPausedForConnection";
            case TOO_LARGE -> "nothing was sent, because its bunch is too large: " + againstLimit(latest.bits());
            case OVERFLOWED -> "its bunch overflowed the reliable buffer, which disconnects the client";
            case ACCUMULATING -> "not scheduled, because its accumulated priority has yet to reach 1";
            case AWAITING_ACK -> "not scheduled, because the client has yet to acknowledge its creation or its destroy";
            case NOTHING_TO_SEND -> "evaluated, with nothing to send";
            case SENT ->
                "sent " + Words.bytes(latest.bits() / 8.0)
                        + (latest.sent().isEmpty() ? "" : ", with " + Units.list(latest.sent(), 8));
            case TIMED_OUT -> "its channel closed, having passed no relevancy test for " + words.grace();
            case SILENT ->
                "not evaluated: past " + words.grace() + " a placed actor keeps its channel and gets no updates";
        };
    }

    String miss(Cause.Missed call) {
        return switch (call.miss()) {
            case ACTOR_DESTROYED -> "it was called on a destroyed actor";
            case NOT_REPLICATED -> "the actor's RemoteRole is None";
            case TORN_OFF -> "the actor was torn off";
            case NO_OWNING_CONNECTION -> "no connection owns the actor; set its owner on the server";
            case NO_VIEW_TARGET -> "the client had no view target: it was joining, travelling or silent";
            case SPLIT_SCREEN_ONLY -> "it was relevant only to a split-screen player, whom multicasts do not test";
            case NOT_RELEVANT -> relevancy(call.relevancy());
            case NO_CHANNEL -> relevancy(call.relevancy()) + "; it is never sent later";
            case SATURATED -> "an unreliable Client RPC is dropped while the connection is over budget";
            case CONNECTION_CLOSED -> "the connection was closed";
            case LEVEL_NOT_LOADED -> "the client had not loaded the actor's level";
            case CHANNEL_LIMIT -> "every channel index was in use";
            case TEMPORARY_ACTOR -> "a bNetTemporary actor's channel closes with its first bunch";
            case RELIABLE_BUFFER_FULL ->
                "the channel had no room among its " + (settings.reliableBuffer() - 1)
                        + " unacknowledged reliable bunches";
            case TOO_LARGE -> "it needs a bunch of " + againstLimit(call.bits());
            case OVER_CALL_CAP ->
                "only " + settings.maxRpcPerNetUpdate()
                        + " calls are queued between updates; batch them, or raise net.MaxRPCPerNetUpdate";
            case CHANNEL_CLOSED ->
                "it was still queued for the next update when the channel closed; a reliable one leaves at once";
            case STILL_QUEUED -> "it was still queued for the next update when the recording ended";
        };
    }

    String relevancy(RelevancyCheck check) {
        return new RelevancyText(check, replay).over(check.distanceCm(), check.distanceCm());
    }

    /** Such as "it ranked 40 of 60, and the budget ran out after 12, at priority 9,000". */
    String rank(Ranking ranking) {
        if (ranking.rank() == 0) {
            return "it was not scheduled";
        }
        String place = "it ranked " + Units.count(ranking.rank()) + " of " + Units.count(ranking.entries()) + ", and ";
        if (ranking.reached() == 0) {
            return place + "the connection was over budget before the first";
        }
        String cutOff = ", at " + words.priority() + " " + precise(priority(ranking.cutOffPriority()));
        boolean all = ranking.reached() == ranking.entries();
        return place
                + (all
                        ? "every one was reached"
                        : "the budget ran out after " + Units.count(ranking.reached()) + cutOff);
    }

    /** As the replication system itself counts it. */
    public double priority(long priority) {
        return words.priorityValue().applyAsDouble(priority);
    }

    /** A clause to append, or nothing. */
    static String topSpender(Bandwidth bandwidth) {
        Spender top = bandwidth.spender();
        return top == null ? "" : "; " + Math.round(100 * top.share()) + "% of the bits went on " + Words.spending(top);
    }

    /** Such as "due after 2.03 s at NetUpdateFrequency 1". */
    static String nextUpdate(Snapshot now) {
        double next = now.server().nextUpdateSeconds();
        if (next == Double.POSITIVE_INFINITY) {
            return "due only when forced, since NetUpdateFrequency is 0";
        }
        return (next < now.seconds() + Words.ROUNDING_SECONDS ? "due in the next tick" : "due after " + moment(next))
                + " at NetUpdateFrequency " + precise(now.server().traits().updateFrequencyHz());
    }

    /** Such as "held back by COND_OwnerOnly", for a value that is. */
    static String barrier(ClientCopy.Value value) {
        PropertyState.Barrier barrier = requireNonNull(value.barrier());
        Condition condition = barrier.condition();
        return "held back by " + (condition == null ? "its active switch, which is off" : condition.engineName())
                + (barrier.member().equals(value.name()) ? "" : " on the component " + barrier.member());
    }

    static String disconnect(Snapshot.LinkSide link, String when) {
        if (link.overflowed()) {
            return "a reliable buffer overflowed and disconnected the client" + when;
        }
        return link.disconnectReason() == null
                ? "the client left" + when
                : "the connection was dropped" + when + ": " + link.disconnectReason();
    }

    static String slowFrames(FrameRate rate, Snapshot.LinkSide link) {
        return "The server ran " + Units.number(rate.hertz()) + " of " + precise(rate.wantedHz())
                + " ticks a second; its longest frame took "
                + moment(rate.longestSeconds()) + ". A slow frame earns no extra budget, so "
                + Units.bytesPerSecond(link.bytesPerSecond())
                + " yields about " + Units.bytesPerSecond(Math.rint(link.bytesPerSecond() * rate.share() / 100) * 100)
                + ".";
    }

    /** Empty unless the actor's NetDormancy is set in vain. */
    static Optional<String> sleepless(Snapshot now) {
        Snapshot.ActorSide actor = now.server();
        String why = actor.traits().onlyRelevantToOwner()
                ? "an actor with bOnlyRelevantToOwner never sleeps"
                : "dormancy is not in use for it";
        return Optional.of(actor.dormancy().engineName() + " has no effect: " + why + ".")
                .filter(line -> actor.dormancy().isDormantState()
                        && !actor.canSleep()
                        && now.state() != State.INITIALLY_DORMANT);
    }

    static String label(State state) {
        return switch (state) {
            case GRACE -> "in grace";
            case AWAITING_TURN -> "awaiting its turn";
            case NOT_NET_OWNER -> "not the owner";
            case INITIALLY_DORMANT -> "dormant from the map";
            case TEMPORARY -> "sent once";
            case NOT_READY -> "client not ready";
            default -> state.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        };
    }

    private static String level(String level, Snapshot.LinkSide link) {
        if (!Double.isNaN(link.unloadedSeconds())) {
            return "the client unloaded its level " + level + " at " + moment(link.unloadedSeconds());
        }
        List<String> similar =
                Names.nearest(level, link.levels().stream().sorted().toList());
        return "the client has not loaded its level " + level
                + (similar.isEmpty() ? "" : "; it has " + String.join(", ", similar));
    }

    private String againstLimit(long bits) {
        return Words.bytes(bits / 8.0) + ", against " + Words.bytes(settings.maxBunchBytes())
                + " (net.MaxConstructedPartialBunchSizeBytes)";
    }
}
