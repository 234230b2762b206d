package dev.repscope.replayfile.evidence;

import dev.repscope.event.EventSink;
import dev.repscope.event.Limits;
import dev.repscope.event.Observation;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Keeps the model from reporting what a client's replay refutes. Play the match into {@link #learner} first, and then
 * through {@link #relevancyFilter}.
 *
 * <p>What is learned becomes settings, and not facts about single actors, so that a what-if can still change it.
 */
public final class ClientEvidence {
    private final Set<Long> connections;
    private final double tickRateHz;
    private final CullBounds cullBounds;
    private final TrafficBounds trafficBounds;
    private final HeldActors learner;

    /**
     * Nothing is known yet.
     *
     * @param connections those that stand for the client that recorded, which has a new one after each travel
     * @param recordsDormancy false if the file shows dormant actors as awake
     */
    public ClientEvidence(Set<Long> connections, double tickRateHz, boolean recordsDormancy) {
        this.connections = connections;
        this.tickRateHz = tickRateHz;
        this.cullBounds = new CullBounds(recordsDormancy);
        this.trafficBounds = new TrafficBounds(tickRateHz);
        this.learner = new HeldActors(trafficBounds, connections, tickRateHz, cullBounds);
    }

    public EventSink learner() {
        return learner;
    }

    /** Passes the match on, with overrides that keep actors relevant for as long as the camera's place is unknown. */
    public EventSink relevancyFilter(EventSink next) {
        return new HeldActors(next, connections, tickRateHz, cullBounds);
    }

    /** If there are too many, the shortest cull distances are left out, which are the likeliest to be the default. */
    public List<Observation> observations() {
        return Stream.concat(trafficBounds.observations(), cullBounds.observations())
                .limit(Limits.MAX_OBSERVATIONS)
                .toList();
    }

    public double secondsWithoutCamera() {
        return learner.secondsWithoutCamera();
    }
}
