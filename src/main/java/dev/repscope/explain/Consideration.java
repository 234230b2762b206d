package dev.repscope.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.repscope.traffic.Decision;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tick in which the actor was due, and what one connection made of it.
 *
 * @param score null if it was dropped before the list was sorted
 * @param sent the properties that went out
 */
record Consideration(
        long tick,
        double seconds,
        Decision decision,
        RelevancyCheck relevancy,
        @Nullable Score score,
        Budget budget,
        List<String> sent,
        long sentBits) {

    String outcome() {
        return switch (decision) {
            case LEVEL_NOT_LOADED -> "dropped, because the client has not loaded its level";
            case NOT_RELEVANT -> "dropped: it has no channel and is not relevant";
            case NOT_NET_OWNER -> "dropped: it is owner-only, and its direct owner is not this player's";
            case DORMANT -> "dropped: it is dormant on this connection";
            case TEMPORARY_ALREADY_SENT -> "dropped: a bNetTemporary actor is sent only once";
            case DEFERRED -> "put off by saturation, to be retried in the next tick";
            case UNREACHED_AND_IRRELEVANT ->
                "not reached because of saturation, and not retried, since it is not relevant";
            case TORN_OFF -> "passed over: a torn-off actor gets no new channel";
            case NO_FREE_CHANNEL -> "no channel could be opened, because every channel index is in use";
            case CHANNEL_NOT_READY ->
                "its channel was not ready: the connection is over budget, or its reliable buffer is full";
            case PAUSED -> "its channel is paused until a split bunch is acknowledged or the dormancy hysteresis ends";
            case PAUSED_BY_GAME -> "paused by the game, through IsReplicationPausedForConnection";
            case TOO_LARGE -> "nothing was sent, because its changes exceed net.MaxConstructedPartialBunchSizeBytes";
            case OVERFLOWED -> "its bunch overflowed the reliable buffer, which disconnects the client";
            case NOTHING_TO_SEND -> "evaluated, with nothing to send";
            case SENT ->
                "sent " + Words.bytes(sentBits / 8.0) + (sent.isEmpty() ? "" : ", with " + Words.list(sent, 8));
            case TIMED_OUT -> "its channel closed, having passed no relevancy test for RelevantTimeout";
            case SILENT -> "not evaluated: past RelevantTimeout a placed actor keeps its channel and gets no updates";
        };
    }

    void write(JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("consideration");
        json.writeNumberField("tick", tick);
        Json.number(json, "seconds", seconds);
        json.writeStringField("decision", Json.id(decision));
        relevancy.write(json);
        if (score != null) {
            score.write(json);
        }
        budget.write(json);
        Json.strings(json, "sent", sent);
        json.writeEndObject();
    }
}
