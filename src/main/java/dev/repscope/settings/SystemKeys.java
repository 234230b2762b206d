package dev.repscope.settings;

import static dev.repscope.settings.ReplicationKind.DEFAULT;
import static dev.repscope.settings.ReplicationKind.GRAPH;
import static dev.repscope.settings.ReplicationKind.IRIS;

import dev.repscope.event.ActorField;

/** Which replication systems read which keys (Y1, I2, I12). */
final class SystemKeys {
    private SystemKeys() {}

    static boolean reads(ReplicationKind system, Assignment assignment) {
        return assignment instanceof ClassAssignment forClass
                ? reads(system, forClass)
                : reads(system, ((ServerAssignment) assignment).key());
    }

    /** The constants of the keys that only one of the newer systems has begin with its name. */
    static boolean reads(ReplicationKind system, Key key) {
        if (key.name().startsWith("GRAPH_")) {
            return system == GRAPH;
        }
        if (key.name().startsWith("IRIS_")) {
            return system == IRIS;
        }
        return switch (key) {
            case RELEVANT_TIMEOUT,
                    SPAWN_PRIORITY_SECONDS,
                    DISTANCE_BASED_RELEVANCY,
                    ADAPTIVE_FREQUENCY,
                    DISABLE_RANDOM_DELAY,
                    RELIABLE_MULTICAST_TO_NON_RELEVANT -> system == DEFAULT;
            case MAX_RPC_PER_NET_UPDATE, DORMANCY_HYSTERESIS, PARTIAL_BUNCH_RELIABLE_THRESHOLD, RELIABLE_BUFFER ->
                system != IRIS;
            default -> true;
        };
    }

    private static boolean reads(ReplicationKind system, ClassAssignment assignment) {
        ActorField field = assignment.field();
        if (field != null) {
            return switch (field) {
                case MIN_NET_UPDATE_FREQUENCY, HIDDEN, COLLISION, ATTACHED_TO_SKELETAL_MESH -> system == DEFAULT;
                case NET_PRIORITY -> system != GRAPH;
                default -> true;
            };
        }
        return switch (assignment.key()) {
            case ClassAssignment.GRAPH_NODE, ClassAssignment.CHANNEL_TIMEOUT -> system == GRAPH;
            case ClassAssignment.PERIOD -> system != DEFAULT;
            case ClassAssignment.IRIS_FILTER,
                    ClassAssignment.IRIS_PRIORITIZER,
                    ClassAssignment.IRIS_POLL_FREQUENCY,
                    ClassAssignment.IRIS_DELTA_COMPRESSION -> system == IRIS;
            default -> true;
        };
    }
}
