package dev.repscope.explain.wording;

import static dev.repscope.explain.wording.Words.metres;
import static dev.repscope.text.Units.moment;

import dev.repscope.explain.facts.Cause;
import dev.repscope.explain.facts.Cause.Trigger;
import dev.repscope.explain.facts.PairEvent;
import dev.repscope.explain.facts.PairEvent.Kind;
import dev.repscope.explain.facts.RelevancyCheck;
import dev.repscope.settings.ReplicationKind;
import dev.repscope.settings.Settings;
import dev.repscope.text.Units;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** What a client saw or missed, in words. */
public record EventText(Reasons reasons) {
    private static final int LISTED = 8;

    public String of(PairEvent event) {
        String lasted = moment(event.lastedSeconds());
        String onRep = event.names().isEmpty() ? "" : "; OnRep for " + Units.list(event.names(), LISTED);
        return heading(event)
                + switch (event.kind()) {
                    case BEGIN_PLAY, CATCH_UP -> ": " + cause(event) + onRep;
                    case END_PLAY, RPC_MISSED, ARRIVAL_ORDER, VIEWER_JUMP, PACKET_LOSS -> ": " + cause(event);
                    case STALE -> " for " + lasted + ", until " + cause(event) + " at " + moment(event.untilSeconds());
                    case RPC_DELIVERED -> event.lastedSeconds() > 0 ? ", " + lasted + " after the call" : "";
                    case LOST_CHANGE ->
                        event.cause() == Trigger.UNDONE
                                ? ": the value was held for " + lasted
                                : ": it gets no last update";
                    case NEVER_SENT -> ": let it live until an update has gone";
                    case CHANGE_BEFORE_FLUSH -> ": the model sends it, but the engine may not, so flush first";
                    case CALL_BEFORE_JOIN ->
                        ": a multicast is never sent later, so lasting state belongs in a property";
                };
    }

    /** Events with the same heading, each group in the order of its times. */
    static Collection<List<PairEvent>> group(List<PairEvent> events) {
        return events.stream()
                .collect(Collectors.groupingBy(EventText::heading, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    /** A sentence for each group, which begins with its time. */
    List<String> dated(List<PairEvent> events) {
        return group(events).stream()
                .map(alike -> "At " + moment(alike.get(0).seconds()) + ", " + of(alike) + ".")
                .toList();
    }

    /** One group as one clause. */
    String of(List<PairEvent> alike) {
        PairEvent first = alike.get(0);
        if (alike.size() == 1) {
            return of(first);
        }
        double lastSeconds = alike.get(alike.size() - 1).seconds();
        boolean spread = lastSeconds > first.seconds();
        double longest =
                alike.stream().mapToDouble(PairEvent::lastedSeconds).max().orElse(0);
        String times = heading(first)
                + (first.kind() == Kind.CATCH_UP || first.isIncident() ? ", " : " ")
                + Units.times(alike.size())
                + (spread ? " up to " + moment(lastSeconds) : "");
        return times
                + switch (first.kind()) {
                    case RPC_MISSED, ARRIVAL_ORDER, VIEWER_JUMP -> (spread ? "; the first: " : ": ") + cause(first);
                    case PACKET_LOSS ->
                        (longest > 0 ? "; the longest: " : "; the first: ")
                                + cause(Collections.max(alike, Comparator.comparingDouble(PairEvent::lastedSeconds)));
                    case STALE, LOST_CHANGE -> ", for at most " + moment(longest);
                    case RPC_DELIVERED -> longest > 0 ? ", at most " + moment(longest) + " after the call" : "";
                    case BEGIN_PLAY, END_PLAY, CATCH_UP, NEVER_SENT, CHANGE_BEFORE_FLUSH, CALL_BEFORE_JOIN -> "";
                };
    }

    static String heading(PairEvent event) {
        String name = Units.list(event.names(), LISTED);
        return switch (event.kind()) {
            case BEGIN_PLAY -> "BeginPlay";
            case END_PLAY -> "EndPlay";
            // The first bunch for a placed actor can come in the very tick of its BeginPlay.
            case CATCH_UP ->
                event.cause() == Cause.Trigger.CHANNEL_OPENED ? "Caught up" : "Caught up, with no BeginPlay";
            case STALE -> name + " stale";
            case RPC_DELIVERED -> name + " delivered";
            case RPC_MISSED ->
                name + " missed (" + ((Cause.Missed) event.cause()).miss().id() + ")";
            case LOST_CHANGE ->
                "a change of " + name
                        + (event.cause() == Trigger.UNDONE
                                ? " was undone before it was sent"
                                : " was lost with Destroy");
            case ARRIVAL_ORDER ->
                name.isEmpty()
                        ? "it came without its base"
                        : name
                                + (event.cause() instanceof Cause.Overtook
                                        ? " overtook a change"
                                        : " named an actor that the client lacked");
            case NEVER_SENT -> "it was destroyed before its first replication";
            case CHANGE_BEFORE_FLUSH -> name + " changed before its flush";
            case CALL_BEFORE_JOIN -> name + " was called before the client joined";
            case VIEWER_JUMP -> "the viewer respawned or teleported into range";
            case PACKET_LOSS -> LossText.heading(event);
        };
    }

    String cause(PairEvent event) {
        Cause cause = event.cause();
        if (cause instanceof Cause.Missed missed) {
            return missed.loss() != null ? LossText.story(missed.loss()) : miss(missed);
        } else if (cause instanceof Cause.Lost lost) {
            return LossText.story(lost);
        } else if (cause instanceof Cause.Unmapped wait) {
            return absence(wait, event.lastedSeconds());
        } else if (cause instanceof Cause.Overtook call) {
            return reasons.say(Term.OVERTOOK) + ", so its handler sees the old " + Units.list(call.properties(), LISTED)
                    + "; pass the value as a parameter";
        } else if (cause instanceof Cause.ViewerJump jump) {
            return "the camera moved " + metres(jump.distanceCm()) + " in one tick";
        }
        return trigger((Trigger) cause);
    }

    private String absence(Cause.Unmapped wait, double seconds) {
        String outcome = !wait.arrived()
                ? " was still absent after " + moment(seconds)
                : seconds > 0 ? " arrived " + moment(seconds) + " later" : " arrived just after it, in the same tick";
        String why = wait.relevancy().isRelevant()
                ? reasons.say(Term.RELEVANT) + ", but not yet sent"
                : reasons.relevancy(wait.relevancy());
        return wait.target() + outcome + " (" + why + ")"
                + switch (wait.reference()) {
                    case BASE ->
                        wait.updates() > 0 ? "; " + Units.count(wait.updates(), "update") + " came meanwhile" : "";
                    case PROPERTY -> "; the property is null until it does";
                    case CALL -> "; the parameter was null, where a replicated property would have waited for it";
                };
    }

    private String miss(Cause.Missed call) {
        Settings settings = reasons.settings();
        boolean iris = reasons.is(ReplicationKind.IRIS);
        return switch (call.miss()) {
            case ACTOR_DESTROYED -> "it was called on a destroyed actor";
            case NOT_REPLICATED -> reasons.say(Term.UNKNOWN_ACTOR);
            case TORN_OFF -> "the actor was torn off";
            case NO_OWNING_CONNECTION -> "no connection owns the actor; set its owner on the server";
            case NO_VIEW_TARGET -> "the client had no view target: it was joining, travelling or silent";
            case SPLIT_SCREEN_ONLY -> "it was relevant only to a split-screen player, whom multicasts do not test";
            case NOT_RELEVANT -> unreached(call.relevancy());
            case NO_CHANNEL -> unreached(call.relevancy()) + "; it is never sent later";
            case SATURATED -> "an unreliable Client RPC is dropped while the connection is over budget";
            case CONNECTION_CLOSED -> "the connection was closed";
            case LEVEL_NOT_LOADED -> "the client had not loaded the actor's level";
            case CHANNEL_LIMIT -> "every channel index was in use";
            case TEMPORARY_ACTOR -> "a bNetTemporary actor's channel closes with its first bunch";
            case RELIABLE_BUFFER_FULL ->
                iris
                        ? "its actor's queue was full, with "
                                + Units.count(settings.iris().reliableRpcQueueSize(), "call")
                                + " (net.ReliableRPCQueueSize)"
                        : "the channel had no room among its " + (settings.reliableBuffer() - 1)
                                + " unacknowledged reliable bunches";
            case TOO_LARGE -> "it needs a bunch of " + reasons.againstLimit(call.bits());
            case OVER_CALL_CAP ->
                iris
                        ? "its actor's queue holds " + settings.iris().unreliableRpcQueueSize()
                                + " unreliable multicasts and drops the oldest; batch them, or raise net.UnreliableRPCQueueSize"
                        : "only " + settings.maxRpcPerNetUpdate()
                                + " calls are queued between updates; batch them, or raise net.MaxRPCPerNetUpdate";
            case CHANNEL_CLOSED -> reasons.say(Term.LOST_ON_CLOSE);
            case PACKET_LOST -> "it was sent, and packet loss kept it from the client";
            case STILL_QUEUED -> "it was still queued for the next update when the recording ended";
        };
    }

    /** Y39: the graph may offer an actor for which a call would not open a channel. */
    private String unreached(RelevancyCheck check) {
        return check.isRelevant() && reasons.is(ReplicationKind.GRAPH)
                ? "it had no channel, and a multicast opens one only within the cull distance, and never for a controller"
                : reasons.relevancy(check);
    }

    private String trigger(Trigger trigger) {
        return switch (trigger) {
            case SPAWNED -> "spawned on the client";
            case RESPAWNED -> "respawned on the client";
            case OPENED_BY_CALL -> "spawned on the client, because an RPC forced its channel open";
            case MAP_LOADED -> "loaded with the map";
            case LEVEL_LOADED -> "loaded with its level";
            case LEVEL_UNLOADED -> "the client unloaded its level";
            case CLOSED_FOR_RELEVANCY -> "destroyed on the client, because " + reasons.say(Term.CLOSED);
            case DESTROYED -> "the server destroyed it";
            case DESTRUCTION_INFO -> "the client was told that the server had destroyed it";
            case DORMANT_OUT_OF_SIGHT ->
                "destroyed on the client, because it was dormant and its cells went unseen (Net.RepGraph.DormantDynamicActorsDestruction)";
            case WOKE -> reasons.say(Term.WOKE);
            case CHANNEL_OPENED -> reasons.say(Term.OPENED);
            case UPDATES_RESUMED -> "updates resumed";
            case VALUE_ARRIVED -> "the new value arrived";
            case UNDONE -> "the change was undone";
            case END_PLAY -> "its EndPlay";
            case CLIENT_LEFT -> "the client left";
            case RECORDING_ENDED -> "the recording ended";
            case CALLED -> "it was called";
        };
    }
}
