package dev.repscope.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.repscope.replication.Relevancy.Rule;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** An unbroken run of ticks in one state, for one reason. */
final class Span {
    private static final double SHORT_WAIT_SECONDS = 1;

    private final Standing first;
    private double toSeconds;
    private double nearestCm = Double.NaN;
    private double farthestCm = Double.NaN;
    private long updates;
    private int waits;
    private double longestWaitSeconds;
    private @Nullable Standing worst;
    private double wantingSeconds;

    Span(Standing first) {
        this.first = first;
        this.toSeconds = first.seconds();
    }

    State state() {
        return first.state();
    }

    double fromSeconds() {
        return first.seconds();
    }

    /** When the next one begins, or the time of the last tick. */
    double toSeconds() {
        return toSeconds;
    }

    /** Of the ticks in which the client lacked something, the one that is hardest to put right. */
    @Nullable
    Standing worst() {
        return worst;
    }

    /** The longest that the client lacked something. */
    double wantingSeconds() {
        return wantingSeconds;
    }

    boolean continuesWith(Standing next) {
        return next.state() == state()
                && (!state().restsOnRelevancy()
                        || (next.relevancy().rule() == first.relevancy().rule()
                                && next.relevancy().decider()
                                        == first.relevancy().decider()));
    }

    boolean isLike(Span other) {
        return continuesWith(other.first);
    }

    boolean isShortWait() {
        return state() == State.STARVED && toSeconds - fromSeconds() < SHORT_WAIT_SECONDS;
    }

    void extendTo(double seconds) {
        toSeconds = seconds;
    }

    void absorbWait(Span wait) {
        waits++;
        longestWaitSeconds = Math.max(longestWaitSeconds, wait.toSeconds - wait.fromSeconds());
        toSeconds = wait.toSeconds;
        if (wait.wantingSeconds > wantingSeconds) {
            wantingSeconds = wait.wantingSeconds;
            worst = wait.worst;
        }
    }

    void add(Standing standing, int newUpdates) {
        updates += newUpdates;
        double distanceCm = standing.relevancy().distanceCm();
        nearestCm = Double.isNaN(nearestCm) || distanceCm < nearestCm ? distanceCm : nearestCm;
        farthestCm = Double.isNaN(farthestCm) || distanceCm > farthestCm ? distanceCm : farthestCm;
        if (standing.isWanting()) {
            noteWant(standing);
        }
    }

    String describe(@Nullable String property) {
        // A starved actor's rank is told as it was when it had waited longest.
        Standing told = state() == State.STARVED && worst != null ? worst : first;
        StringBuilder text = new StringBuilder(told.describeState(nearestCm, farthestCm));
        if (state() == State.NOT_RELEVANT && first.holding().hasActor()) {
            text.append(
                    first.actor().isPlaced()
                            ? "; placed in the map, so the client keeps it"
                            : "; the client keeps its dormant copy");
        }
        if (updates > 0) {
            text.append("; ").append(Words.count(updates, "update")).append(property == null ? "" : " of " + property);
        }
        if (waits > 0) {
            text.append("; put off by saturation ")
                    .append(Words.count(waits, "time"))
                    .append(", for at most ")
                    .append(Words.seconds(longestWaitSeconds));
        }
        return text.toString();
    }

    void write(JsonGenerator json, @Nullable String property) throws IOException {
        json.writeStartObject();
        json.writeStringField("state", Json.id(state()));
        Json.number(json, "from", fromSeconds());
        Json.number(json, "to", toSeconds);
        json.writeBooleanField("onClient", first.holding().hasActor());
        json.writeStringField(
                "rule", state().restsOnRelevancy() ? Json.id(first.relevancy().rule()) : null);
        Json.number(json, "nearestMetres", nearestCm / 100);
        Json.number(json, "farthestMetres", farthestCm / 100);
        json.writeNumberField("updates", updates);
        json.writeNumberField("saturationWaits", waits);
        json.writeStringField("text", describe(property));
        json.writeEndObject();
    }

    private void noteWant(Standing standing) {
        double staleSince = standing.holding().staleSinceSeconds();
        double lasted = standing.seconds() - (staleSince > fromSeconds() ? staleSince : fromSeconds());
        boolean culled = state() == State.NOT_RELEVANT && standing.relevancy().rule() == Rule.BEYOND_CULL_DISTANCE;
        if (worst == null
                || (culled
                        ? standing.relevancy().distanceCm() >= worst.relevancy().distanceCm()
                        : lasted >= wantingSeconds)) {
            worst = standing;
        }
        wantingSeconds = Math.max(wantingSeconds, lasted);
    }
}
