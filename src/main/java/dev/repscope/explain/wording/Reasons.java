package dev.repscope.explain.wording;

import static dev.repscope.text.Units.moment;
import static dev.repscope.text.Units.precise;
import static java.util.Objects.requireNonNull;

import dev.repscope.analysis.Frames;
import dev.repscope.event.Condition;
import dev.repscope.event.Names;
import dev.repscope.explain.facts.ClientCopy;
import dev.repscope.explain.facts.Consideration;
import dev.repscope.explain.facts.Consideration.Bandwidth;
import dev.repscope.explain.facts.Consideration.Spender;
import dev.repscope.explain.facts.History;
import dev.repscope.explain.facts.RelevancyCheck;
import dev.repscope.explain.facts.Snapshot;
import dev.repscope.explain.facts.State;
import dev.repscope.settings.ReplicationKind;
import dev.repscope.settings.Settings;
import dev.repscope.text.Units;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.Explanations.Pace;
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
            return "lost with Destroy, which sends no last update";
        }
        double distanceCm = now.relevancy().distanceCm();
        Optional<String> loss = now.lossOfState().map(LossText::clause);
        if (now.state().isUpdating() && now.isLacking()) {
            return loss.orElseGet(() -> waiting(now, "waiting for its next update, "));
        }
        boolean lossTells = now.state() == State.DESTROYED || now.isLacking();
        return state(now, distanceCm, distanceCm)
                + loss.filter(any -> lossTells).map(clause -> "; " + clause).orElse("");
    }

    /** The cause of a state, for a stretch over which the distance ranged as given. */
    String state(Snapshot now, double nearestCm, double farthestCm) {
        String relevancy = new RelevancyText(now.relevancy(), this).over(nearestCm, farthestCm);
        Actor owner = now.server().owner();
        List<String> lost = now.copy().lostWithDestroy();
        return switch (now.state()) {
            case REPLICATING, NOT_RELEVANT -> relevancy;
            case GRACE ->
                relevancy + ", but "
                        + (outlastsTimeout(now) ? "kept until it is next due after RelevantTimeout" : say(Term.GRACE));
            case AWAITING_TURN -> waiting(now, "not yet considered for this client; it is ");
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
            case DORMANT -> say(Term.DORMANT) + ", so no change is sent without a flush";
            case INITIALLY_DORMANT ->
                "placed with DORM_Initial"
                        + (settings.dormancyEnabled()
                                ? " and never flushed"
                                : ", which no flush ends while net.DormancyEnable is 0")
                        + ", so the server does not look at it";
            case NOT_REPLICATED -> "its RemoteRole is None";
            case TEMPORARY -> "a bNetTemporary actor is sent once and never updated";
            case TORN_OFF -> "torn off, so the server sends no more of it";
            case DESTROYED ->
                "destroyed on the server at " + moment(now.sinceSeconds())
                        + (lost.isEmpty() ? "" : ", before the last change of " + Units.list(lost, 3) + " was sent")
                        + (is(ReplicationKind.GRAPH)
                                        && now.copy().exists()
                                        && now.lossOfState().isEmpty()
                                ? "; the graph tells a client only once it is within "
                                        + Words.metres(settings.graph().destructInfoMaxDistanceCm())
                                        + " (Graph.DestructInfoMaxDistance)"
                                : "");
            case NOT_READY ->
                now.link().silent()
                        ? "the server has heard nothing from the client for 1.5 s, and skips it"
                        : "the client has no view target yet";
            case DISCONNECTED -> disconnect(now.link(), " at " + moment(now.sinceSeconds()));
        };
    }

    /** X8: the default driver notices a timeout only when it considers the actor, which may be much later. */
    boolean outlastsTimeout(Snapshot now) {
        return is(ReplicationKind.DEFAULT)
                && now.server().pace().nextSeconds() > now.server().timeoutSeconds() + Snapshot.NOTABLE_SECONDS;
    }

    String outcome(Consideration latest) {
        return switch (latest.decision()) {
            case LEVEL_NOT_LOADED -> "dropped, because the client has not loaded its level";
            case NOT_RELEVANT -> say(Term.DROPPED);
            case NOT_NET_OWNER -> "dropped: it is owner-only, and its direct owner is not this player's";
            case DORMANT -> "dropped: it is dormant on this connection";
            case TEMPORARY_ALREADY_SENT -> "dropped: a bNetTemporary actor is sent only once";
            case DEFERRED -> "deferred by saturation, " + say(Term.RETRIED);
            case UNREACHED_AND_IRRELEVANT ->
                "not reached because of saturation, and not retried, since it is not relevant";
            case TORN_OFF -> "passed over: a torn-off actor is not sent again";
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
            case TIMED_OUT -> say(Term.TIMED_OUT);
            case SILENT -> say(Term.SILENT);
        };
    }

    String relevancy(RelevancyCheck check) {
        return new RelevancyText(check, this).over(check.distanceCm(), check.distanceCm());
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
        if (is(ReplicationKind.IRIS) && ranking.reached() < ranking.entries()) {
            // A smaller batch further down may still fit (I26), so there is no cut-off.
            return place + "the tick's packets had room for " + Units.count(ranking.reached());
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
    String topSpender(Bandwidth bandwidth) {
        Spender top = bandwidth.spender();
        return top == null ? "" : "; " + Math.round(100 * top.share()) + "% of the bits went on " + spending(top);
    }

    /** Such as "initial bunches of Wall". */
    public String spending(Spender spender) {
        String what = spender.kind() == Bunch.Kind.INITIAL
                ? say(Term.INITIAL_BUNCHES)
                : spender.kind() == Bunch.Kind.RPC ? "RPCs" : "updates";
        return what + " of " + spender.type();
    }

    /** An actor whose turn has come may have more to wait for. */
    private String waiting(Snapshot now, String forSchedule) {
        if (now.decision() == Decision.CHANNEL_CLOSING) {
            return outcome(now.consideration());
        }
        if (now.decision() == Decision.ACCUMULATING) {
            double total =
                    priority(requireNonNull(now.consideration().ranking()).priority());
            return "waiting for its accumulated priority, now " + precise(total) + ", to reach 1";
        }
        return now.decision() == Decision.AWAITING_ACK
                ? "waiting for the client to acknowledge its creation or its destroy"
                : forSchedule + nextUpdate(now);
    }

    /** Such as "due after 2.03 s at NetUpdateFrequency 1". */
    String nextUpdate(Snapshot now) {
        double next = now.server().pace().nextSeconds();
        if (next == Double.POSITIVE_INFINITY) {
            return is(ReplicationKind.GRAPH)
                    ? "due only with its owner, which is not being sent"
                    : "due only when forced, since NetUpdateFrequency is 0";
        }
        if (is(ReplicationKind.DEFAULT)) {
            return (next < now.seconds() + Words.ROUNDING_SECONDS
                            ? "due in the next tick "
                            : "due after " + moment(next) + " ")
                    + pace(now);
        }
        // These systems count ticks, however long the server takes over them.
        long ticks = Math.round((next - now.seconds()) * settings.tickRateHz());
        return "due in " + (ticks <= 1 ? "the next tick" : ticks + " ticks") + ", " + pace(now);
    }

    /** Such as "at NetUpdateFrequency 1". */
    public String pace(Snapshot now) {
        Pace pace = now.server().pace();
        return switch (settings.replication()) {
            case DEFAULT ->
                "at NetUpdateFrequency " + precise(now.server().traits().updateFrequencyHz())
                        + (Double.isNaN(pace.slowedToHz())
                                ? ""
                                : ", which adaptive frequency has slowed to " + Units.number(pace.slowedToHz()));
            case GRAPH ->
                "with a period of " + Units.count(pace.periodTicks(), "frame")
                        + (pace.strideTicks() > 1 ? " and a turn in one frame of " + pace.strideTicks() : "");
            case IRIS ->
                "with a poll " + (pace.periodTicks() == 1 ? "in every tick" : "every " + pace.periodTicks() + " ticks");
        };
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
        if (link.timedOut()) {
            return "the connection timed out" + when + ", as no packet had got through for ConnectionTimeout";
        }
        return link.disconnectReason() == null
                ? "the client left" + when
                : "the connection was dropped" + when + ": " + link.disconnectReason();
    }

    /** Empty unless the server was slow, or had a long frame. */
    Optional<String> slowFrames(History history) {
        Frames frames = history.frames();
        if (!frames.areSlow()
                && history.longestFrameSeconds() < Math.max(Snapshot.NOTABLE_SECONDS, 2 / frames.wantedHz())) {
            return Optional.empty();
        }
        int rate = requireNonNull(history.last()).link().bytesPerSecond();
        return Optional.of("The server ran " + Units.number(1 / frames.meanSeconds()) + " of "
                + precise(settings.tickRateHz())
                + " ticks a second; its longest frame took " + moment(history.longestFrameSeconds())
                + ". A slow frame earns no extra budget, so " + Units.bytesPerSecond(rate)
                + " yields about " + Units.bytesPerSecond(Math.rint(rate * frames.budgetShare() / 100) * 100) + ".");
    }

    /** Empty unless the actor's NetDormancy is set in vain. */
    Optional<String> sleepless(Snapshot now) {
        Snapshot.ActorSide actor = now.server();
        String why = actor.traits().onlyRelevantToOwner() && is(ReplicationKind.DEFAULT)
                ? "an actor with bOnlyRelevantToOwner never sleeps"
                : "dormancy is not in use for it";
        return Optional.of(actor.dormancy().engineName() + " has no effect: " + why + ".")
                .filter(line -> actor.dormancy().isDormantState()
                        && !actor.canSleep()
                        && now.state() != State.INITIALLY_DORMANT);
    }

    public boolean is(ReplicationKind system) {
        return settings.replication() == system;
    }

    String say(Term term) {
        return term.under(settings.replication());
    }

    String label(State state) {
        return switch (state) {
            case NOT_RELEVANT -> say(Term.NOT_RELEVANT_STATE);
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

    String againstLimit(long bits) {
        return Words.bytes(bits / 8.0) + ", against " + Words.bytes(settings.maxBunchBytes())
                + " (net.MaxConstructedPartialBunchSizeBytes)";
    }
}
