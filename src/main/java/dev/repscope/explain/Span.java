package dev.repscope.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.repscope.traffic.RelevancyRule;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An unbroken run of ticks in one state, for one reason. */
final class Span {
    private static final double SHORT_WAIT_SECONDS = 1;

    private final Standing first;
    private Standing last;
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
        this.last = first;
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

    double lengthSeconds() {
        return toSeconds - fromSeconds();
    }

    /** Of the ticks in which the client lacked something, the one to look for a remedy in. */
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

    /** Whether it is the cull distance that keeps the actor away. */
    boolean isCulled() {
        return state() == State.NOT_RELEVANT && first.relevancy().rule() == RelevancyRule.BEYOND_CULL_DISTANCE;
    }

    void extendTo(double seconds) {
        toSeconds = seconds;
    }

    /** Takes in the span that follows, if that is only a short wait. */
    boolean absorb(Span wait) {
        double waitSeconds = wait.lengthSeconds();
        if (wait.state() == State.STARVED && state().isFlowing() && waitSeconds < SHORT_WAIT_SECONDS) {
            waits++;
            longestWaitSeconds = Math.max(longestWaitSeconds, waitSeconds);
            if (wait.wantingSeconds > wantingSeconds) {
                wantingSeconds = wait.wantingSeconds;
                worst = wait.worst;
            }
        } else if (wait.state() != State.AWAITING_TURN || waitSeconds >= ClientCopy.NOTABLE_SECONDS) {
            return false;
        }
        toSeconds = wait.toSeconds;
        return true;
    }

    void add(Standing standing, int newUpdates) {
        last = standing;
        updates += newUpdates;
        double distanceCm = standing.relevancy().distanceCm();
        nearestCm = Double.isNaN(nearestCm) || distanceCm < nearestCm ? distanceCm : nearestCm;
        farthestCm = Double.isNaN(farthestCm) || distanceCm > farthestCm ? distanceCm : farthestCm;
        if (standing.isWanting()) {
            noteWant(standing);
        }
    }

    boolean beginsOnClient() {
        return first.holding().hasActor();
    }

    /** A starved actor's rank is told as it was when it had waited longest. */
    String cause() {
        if (state() != State.STARVED) {
            return first.describeState(nearestCm, farthestCm);
        }
        Standing told = Objects.requireNonNullElse(worst, last);
        return told.describeState(nearestCm, farthestCm)
                + Objects.requireNonNull(told.latest()).budget().blame();
    }

    String describe(@Nullable String property) {
        StringBuilder text = new StringBuilder(cause());
        if (state() == State.NOT_RELEVANT && beginsOnClient()) {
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
                    .append(Words.times(waits))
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
        json.writeBooleanField("onClient", beginsOnClient());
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
        if (worst == null || (isCulled() ? isMoreTelling(standing, worst) : lasted >= wantingSeconds)) {
            worst = standing;
        }
        wantingSeconds = Math.max(wantingSeconds, lasted);
    }

    /** A client that has had the actor needs it at its farthest; one that never had it needs it at its nearest. */
    private static boolean isMoreTelling(Standing standing, Standing other) {
        double fartherCm = standing.relevancy().distanceCm() - other.relevancy().distanceCm();
        return standing.holding().lastPlay() != null ? fartherCm >= 0 : fartherCm <= 0;
    }
}
