package dev.repscope.analysis.experience;

import static dev.repscope.text.Units.metres;
import static dev.repscope.text.Units.percent;
import static dev.repscope.text.Units.seconds;

import dev.repscope.analysis.Episode;
import dev.repscope.text.Units;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.Miss;
import java.util.List;
import java.util.stream.Collectors;

/** The words of the list. They are brief, because {@code why --actor} has the numbers behind each. */
final class Sentences {
    private static final int SPENDERS_NAMED = 3;

    private Sentences() {}

    static String away(double distanceCm) {
        return Double.isNaN(distanceCm) ? "" : " at " + metres(distanceCm);
    }

    static String reason(Miss miss, boolean channels) {
        return switch (miss) {
            case ACTOR_DESTROYED -> "the actor was already destroyed";
            case NOT_REPLICATED -> "the actor is not replicated";
            case TORN_OFF -> "the actor was torn off";
            case NO_OWNING_CONNECTION -> "no connection owns the actor, so no client ran it";
            case NO_VIEW_TARGET -> "the client had no view target";
            case SPLIT_SCREEN_ONLY -> "the actor was relevant only to a split-screen player";
            case NOT_RELEVANT -> "the actor was not relevant";
            case NO_CHANNEL -> channels ? "the actor had no channel" : "the actor was out of scope";
            case SATURATED -> "the connection was saturated";
            case CONNECTION_CLOSED -> "the connection was closed";
            case LEVEL_NOT_LOADED -> "the client had not loaded the actor's level";
            case CHANNEL_LIMIT -> "no channel was free";
            case TEMPORARY_ACTOR -> "the actor is bNetTemporary";
            case RELIABLE_BUFFER_FULL -> "the reliable buffer was full";
            case TOO_LARGE -> "the call was too large";
            case OVER_CALL_CAP -> "too many calls were queued between two updates";
            case CHANNEL_CLOSED ->
                channels
                        ? "its channel closed before the call could leave"
                        : "the actor left the client while the call was queued";
            case STILL_QUEUED -> "the call was still queued when the replay ended";
            case PACKET_LOST -> "the packet was lost";
        };
    }

    static String reason(Decision withheld) {
        return switch (withheld) {
            case TOO_LARGE -> "its changes exceed the largest bunch";
            case NO_FREE_CHANNEL -> "no channel was free";
            default -> "the game paused its replication";
        };
    }

    static String saturation(Episode episode) {
        return "The connection was saturated for " + seconds(episode.saturatedSeconds()) + " at its limit of "
                + episode.limit() + ", with up to "
                + Units.count(episode.peakDeferred(), "actor") + " waiting."
                + shares(" The bytes went on ", episode.classes(), SPENDERS_NAMED, episode)
                + (episode.hasRpcDebt() ? shares(" The debt came from ", episode.rpcs(), 1, episode) : "");
    }

    private static String shares(String opening, List<Episode.Spender> spenders, int most, Episode episode) {
        return spenders.isEmpty() || episode.bytes() == 0
                ? ""
                : spenders.stream()
                        .limit(most)
                        .map(each ->
                                each.name() + " (" + percent(Math.min(1, each.bits() / 8.0 / episode.bytes())) + ")")
                        .collect(Collectors.joining(", ", opening, "."));
    }
}
