package dev.repscope.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.repscope.world.ActorType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One tick of a connection's bandwidth.
 *
 * @param debtBytes QueuedBits as the tick began; negative for credit
 * @param saturatedSinceSeconds the first of this unbroken run of saturated ticks, or NaN
 * @param spender who spent the most in that run
 */
record Budget(
        int bytesPerSecond,
        double debtBytes,
        long sentBytes,
        double saturatedSinceSeconds,
        @Nullable Spender spender) {

    /** The RPCs, or else the property updates, of one class. */
    record Spender(ActorType type, boolean rpcs, double share) {
        String what() {
            return (rpcs ? "RPCs" : "updates") + " of " + type;
        }
    }

    /** A clause to append, or nothing. */
    String blame() {
        return spender == null
                ? ""
                : "; " + Math.round(100 * spender.share()) + "% of the bits went on " + spender.what();
    }

    List<String> describe(double tickRateHz) {
        List<String> lines = new ArrayList<>();
        lines.add(Words.bytes(bytesPerSecond) + "/s, or " + Words.bytes(bytesPerSecond / tickRateHz)
                + " a tick. The tick began " + Words.bytes(Math.abs(debtBytes))
                + (debtBytes > 0 ? " in debt" : " in credit") + " and sent " + Words.bytes((double) sentBytes) + ".");
        if (spender != null) {
            lines.add("Saturated since " + Words.seconds(saturatedSinceSeconds) + blame() + ".");
        }
        if (debtBytes > bytesPerSecond / 2.0) {
            lines.add("Nothing replicates until the debt is repaid, which takes at least "
                    + Words.seconds(debtBytes / bytesPerSecond) + " more.");
        }
        return lines;
    }

    void write(JsonGenerator json) throws IOException {
        json.writeNumberField("netSpeed", bytesPerSecond);
        Json.number(json, "debtBytes", debtBytes);
        json.writeNumberField("sentBytes", sentBytes);
        Json.number(json, "saturatedSince", saturatedSinceSeconds);
    }
}
