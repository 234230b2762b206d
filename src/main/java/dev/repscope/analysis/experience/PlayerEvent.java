package dev.repscope.analysis.experience;

import dev.repscope.analysis.Window;
import dev.repscope.text.Enums;
import dev.repscope.traffic.Time;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a player could notice.
 *
 * @param untilSeconds the same as {@code seconds} for an instant
 * @param askSeconds the moment at which {@code why --actor} shows it best
 * @param property the stale one, if that is what happened
 * @param distanceCm from the camera, or NaN
 * @param weight how noticeable it is; it only orders events
 * @param topic the same for events that repeat each other, so that a short list can show the first alone
 */
public record PlayerEvent(
        Kind kind,
        double seconds,
        double untilSeconds,
        double askSeconds,
        @Nullable Actor actor,
        @Nullable String property,
        double distanceCm,
        double weight,
        String topic,
        String text) {

    /** What happened. */
    public enum Kind {
        APPEARED,
        VANISHED,
        RPC_MISSED,
        STARVED,
        STALE,
        SATURATED,
        VIEWER;

        /** As the outputs spell it. */
        public String id() {
            return Enums.idOf(this);
        }
    }

    /** What follows {@code why INPUT} in the command that goes deeper; nothing if the event is about no actor. */
    public List<String> whyArguments(Client client) {
        if (actor == null) {
            return List.of();
        }
        String at = BigDecimal.valueOf(askSeconds)
                .setScale(3, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
        List<String> words = new ArrayList<>(
                List.of("--actor", Long.toString(actor.id()), "--connection", Long.toString(client.id()), "--at", at));
        if (property != null) {
            words.addAll(List.of("--property", property));
        }
        return words;
    }

    public boolean overlaps(Window window) {
        return overlaps(window, seconds, untilSeconds);
    }

    static boolean overlaps(Window window, double seconds, double untilSeconds) {
        return !Time.reaches(seconds, window.toSeconds()) && Time.reaches(untilSeconds, window.fromSeconds());
    }
}
