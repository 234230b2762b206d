package dev.repscope.analysis.cost;

import dev.repscope.settings.ReplicationKind;
import java.util.List;

/**
 * Something that the engine repeats while it replicates, and the microseconds that it took in published profiles of
 * Unreal 5.8.3. docs/capacity.md gives their source.
 */
public enum Step {
    IDLE_ACTOR("idleActors", "Active actors that are not due", 0.13, 0.13),
    CONSIDERED_ACTOR("consideredActors", "Considered actors", 0.3, 0.8),
    CONSIDERED_PAIR("consideredPairs", "Considered actors times ready connections", 0.09, 0.26),
    DYNAMIC_ACTOR("dynamicActors", "Dynamic actors placed in the grid", 0.12, 0.12),
    GATHERED_PAIR("gatheredPairs", "Actors gathered for a connection", 0.3, 0.6),
    EMPTY_EVALUATION("emptyEvaluations", "Evaluations that find nothing", 1.8, 2.4),
    SENDING_EVALUATION("sendingEvaluations", "Evaluations that send", 4, 10),
    /** Opening, sending and falling dormant took 40 to 45 together. The sending is counted as an evaluation. */
    DORMANCY_CLOSE("dormancyCloses", "Channels that fall dormant", 35, 36),
    SPATIAL_PAIR("spatialPairs", "Spatial objects times ready connections", 0.011, 0.011),
    POLLED_OBJECT("polledObjects", "Polled objects", 1, 8),
    /** The profile gives only an upper bound. */
    WRITTEN_BATCH("writtenBatches", "Batches written", 0, 2.3),
    CONNECTION("connections", "Ready connections", 45, 45);

    private final String id;
    private final String label;
    private final double lowMicros;
    private final double highMicros;

    Step(String id, String label, double lowMicros, double highMicros) {
        this.id = id;
        this.label = label;
        this.lowMicros = lowMicros;
        this.highMicros = highMicros;
    }

    /** Those that a system takes, in the order of its frame. */
    public static List<Step> of(ReplicationKind system) {
        return switch (system) {
            case DEFAULT ->
                List.of(
                        IDLE_ACTOR,
                        CONSIDERED_ACTOR,
                        CONSIDERED_PAIR,
                        EMPTY_EVALUATION,
                        SENDING_EVALUATION,
                        DORMANCY_CLOSE,
                        CONNECTION);
            case GRAPH ->
                List.of(DYNAMIC_ACTOR, GATHERED_PAIR, EMPTY_EVALUATION, SENDING_EVALUATION, DORMANCY_CLOSE, CONNECTION);
            case IRIS -> List.of(SPATIAL_PAIR, POLLED_OBJECT, WRITTEN_BATCH, CONNECTION);
        };
    }

    /** As the summary spells it. */
    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    /** False for what is done once for an actor, however many connections there are. */
    public boolean isPerConnection() {
        return this != IDLE_ACTOR && this != CONSIDERED_ACTOR && this != DYNAMIC_ACTOR && this != POLLED_OBJECT;
    }

    double lowMs() {
        return lowMicros / 1000;
    }

    double highMs() {
        return highMicros / 1000;
    }
}
