package dev.repscope.replayfile.evidence;

import dev.repscope.event.ActorField;
import dev.repscope.event.EngineClass;
import dev.repscope.event.Observation;
import dev.repscope.text.Units;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The least cull distance of each class, from how far away its actors were while they were relevant. */
final class CullBounds {
    /** Distances are measured from the client's pawn. The server measures from a camera behind it, a round trip ago. */
    private static final double CAMERA_ERROR_CM = 1_000;

    private static final double DEFAULT_CM =
            Math.sqrt(EngineClass.ACTOR.defaults().number(ActorField.NET_CULL_DISTANCE_SQUARED));

    /** The farthest that an actor of one class was, at an open or a call, and throughout a grace period. */
    private static final class Farthest {
        double arrivedCm;
        double keptCm;

        double cm() {
            return Math.max(arrivedCm, keptCm);
        }
    }

    private final boolean recordsDormancy;
    private final Map<String, Farthest> byClass = new LinkedHashMap<>();

    CullBounds(boolean recordsDormancy) {
        this.recordsDormancy = recordsDormancy;
    }

    /** An open or a multicast, neither of which happens unless the actor is relevant at that moment (G1, N3). */
    void arrived(String className, double distanceCm) {
        Farthest farthest = of(className);
        farthest.arrivedCm = Math.max(farthest.arrivedCm, distanceCm);
    }

    /** A weaker sign, since the game's own grace period may be longer, or the actor's place only assumed. */
    void kept(String className, double distanceCm) {
        Farthest farthest = of(className);
        farthest.keptCm = Math.max(farthest.keptCm, distanceCm);
    }

    /** Whether the cull distance that will be in force, if the user gives none, is sure to reach that far. */
    boolean covers(String className, double distanceCm) {
        return distanceCm < Math.max(DEFAULT_CM, of(className).cm());
    }

    /** The longest first. */
    Stream<Observation> observations() {
        return byClass.entrySet().stream()
                .filter(entry -> entry.getValue().cm() > CAMERA_ERROR_CM)
                .map(entry -> observation(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingDouble(Observation::value).reversed());
    }

    private Observation observation(String className, Farthest farthest) {
        double roundedCm = Math.ceil(farthest.cm() / CAMERA_ERROR_CM + 1) * CAMERA_ERROR_CM;
        return new Observation(
                className + ":" + ActorField.NET_CULL_DISTANCE,
                farthest.cm() < DEFAULT_CM ? Math.min(roundedCm, DEFAULT_CM) : roundedCm,
                Math.max(0, Math.floor(farthest.arrivedCm - CAMERA_ERROR_CM)),
                evidence(farthest));
    }

    private String evidence(Farthest farthest) {
        String arrived = "one reached the client from " + Units.metres(farthest.arrivedCm);
        if (farthest.keptCm <= farthest.arrivedCm) {
            return arrived;
        }
        return (farthest.arrivedCm > 0 ? arrived + ", and " : "") + "the client kept one at "
                + Units.metres(farthest.keptCm) + (recordsDormancy ? "" : ", perhaps dormant");
    }

    private Farthest of(String className) {
        return byClass.computeIfAbsent(className, unused -> new Farthest());
    }
}
