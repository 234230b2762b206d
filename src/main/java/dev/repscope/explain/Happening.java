package dev.repscope.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.repscope.traffic.Miss;
import java.io.IOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a client saw or missed.
 *
 * @param seconds for an RPC, the time of its call
 * @param lastedSeconds how long a value was stale, or an RPC was queued
 * @param names the RPC, the stale property, or the properties that arrived
 * @param cause worded only if it is printed, which most are not
 */
record Happening(
        Kind kind,
        double seconds,
        double lastedSeconds,
        List<String> names,
        @Nullable Miss miss,
        Supplier<String> cause) {

    enum Kind {
        BEGIN_PLAY,
        END_PLAY,
        /** Properties reach a copy that the client had kept. */
        CATCH_UP,
        STALE,
        RPC_DELIVERED,
        RPC_MISSED
    }

    private static final int LISTED = 8;

    static Happening of(Kind kind, double seconds, List<String> names, String cause) {
        return new Happening(kind, seconds, 0, names, null, () -> cause);
    }

    double untilSeconds() {
        return seconds + lastedSeconds;
    }

    boolean isRpc() {
        return kind == Kind.RPC_DELIVERED || kind == Kind.RPC_MISSED;
    }

    /** Happenings with the same heading can be told as one. */
    String heading() {
        return switch (kind) {
            case BEGIN_PLAY -> "BeginPlay";
            case END_PLAY -> "EndPlay";
            case CATCH_UP -> "Caught up, with no BeginPlay";
            case STALE -> names.get(0) + " stale";
            case RPC_DELIVERED -> names.get(0) + " delivered";
            case RPC_MISSED ->
                names.get(0) + " missed (" + Objects.requireNonNull(miss).id() + ")";
        };
    }

    String describe() {
        return heading()
                + switch (kind) {
                    case BEGIN_PLAY, CATCH_UP ->
                        ": " + cause.get() + (names.isEmpty() ? "" : "; OnRep for " + Words.list(names, LISTED));
                    case END_PLAY, RPC_MISSED -> ": " + cause.get();
                    case STALE ->
                        " for " + Words.seconds(lastedSeconds) + ", until " + cause.get() + " at "
                                + Words.seconds(untilSeconds());
                    case RPC_DELIVERED ->
                        lastedSeconds > 0 ? ", " + Words.seconds(lastedSeconds) + " after the call" : "";
                };
    }

    /** Tells happenings that share a heading, in the order of their times, as one. */
    static String describe(List<Happening> alike) {
        Happening first = alike.get(0);
        if (alike.size() == 1) {
            return first.describe();
        }
        double lastSeconds = alike.get(alike.size() - 1).seconds;
        double longest =
                alike.stream().mapToDouble(Happening::lastedSeconds).max().orElse(0);
        String times = first.heading()
                + (first.kind == Kind.CATCH_UP ? ", " : " ")
                + Words.times(alike.size())
                + (lastSeconds > first.seconds ? " up to " + Words.seconds(lastSeconds) : "");
        return times
                + switch (first.kind) {
                    case RPC_MISSED -> (lastSeconds > first.seconds ? "; the first: " : ": ") + first.cause.get();
                    case STALE -> ", for at most " + Words.seconds(longest);
                    case RPC_DELIVERED -> longest > 0 ? ", at most " + Words.seconds(longest) + " after the call" : "";
                    case BEGIN_PLAY, END_PLAY, CATCH_UP -> "";
                };
    }

    /** By heading, in the order in which each first happened. */
    static Collection<List<Happening>> group(List<Happening> happenings) {
        return happenings.stream()
                .collect(Collectors.groupingBy(Happening::heading, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    static void writeAll(JsonGenerator json, String field, List<Happening> happenings) throws IOException {
        json.writeArrayFieldStart(field);
        for (Happening happening : happenings) {
            happening.write(json);
        }
        json.writeEndArray();
    }

    private void write(JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("event", Json.id(kind));
        Json.number(json, "seconds", seconds);
        if (isRpc()) {
            json.writeStringField("rpc", names.get(0));
        } else {
            Json.strings(json, "properties", names);
        }
        if (kind == Kind.STALE || kind == Kind.RPC_DELIVERED) {
            Json.number(json, "until", untilSeconds());
        }
        if (miss != null) {
            json.writeStringField("reason", miss.id());
        }
        json.writeStringField("text", describe());
        json.writeEndObject();
    }
}
