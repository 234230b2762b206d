package dev.repscope.settings;

import dev.repscope.event.Names;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The replication system in force (Y47, I35).
 *
 * @param key the setting that decides it
 */
record SystemChoice(ReplicationKind kind, String key, Origin origin) {
    private static final String RECORDED_KEY = "driver";

    /** @param recorded the system that the recording names, which counts unless a later layer turns it off */
    static SystemChoice of(ServerValues values, @Nullable String recorded) {
        ServerAssignment explicit = values.get(Key.REPLICATION);
        if (explicit.value() instanceof ReplicationKind kind) {
            return by(kind, explicit);
        }
        ReplicationKind wasRunning = kindOf(recorded);
        ServerAssignment iris = values.get(Key.USE_IRIS);
        if (values.flag(Key.USE_IRIS)) {
            return by(ReplicationKind.IRIS, iris);
        }
        if (wasRunning == ReplicationKind.IRIS && !iris.origin().isChosen()) {
            return new SystemChoice(wasRunning, RECORDED_KEY, Origin.RECORDING);
        }
        ServerAssignment graph = values.get(Key.REPLICATION_DRIVER);
        if (!values.flag(Key.REPLICATION_DRIVER_ENABLE)) {
            return by(ReplicationKind.DEFAULT, values.get(Key.REPLICATION_DRIVER_ENABLE));
        }
        if (graphClass(values).isPresent()) {
            return by(ReplicationKind.GRAPH, graph);
        }
        return wasRunning == ReplicationKind.GRAPH && !graph.origin().isChosen()
                ? new SystemChoice(wasRunning, RECORDED_KEY, Origin.RECORDING)
                : by(ReplicationKind.DEFAULT, explicit);
    }

    /** The default driver stands in for a system that we do not know. */
    static ReplicationKind kindOf(@Nullable String recorded) {
        String name = recorded == null ? "" : Names.fold(recorded);
        if (name.contains("iris")) {
            return ReplicationKind.IRIS;
        }
        return name.contains("graph") ? ReplicationKind.GRAPH : ReplicationKind.DEFAULT;
    }

    ServerAssignment asAssignment() {
        return new ServerAssignment(Key.REPLICATION, kind, origin);
    }

    /** A game's own graph routes its actors in C++, which no setting shows. */
    Optional<SettingWarning> noteOnRouting(ServerValues values) {
        Optional<String> graph = graphClass(values);
        boolean stock = graph.filter(name -> Names.fold(name).endsWith(".basicreplicationgraph"))
                .isPresent();
        if (kind != ReplicationKind.GRAPH || stock || (graph.isEmpty() && !key.equals(RECORDED_KEY))) {
            return Optional.empty();
        }
        return Optional.of(new SettingWarning(
                SettingWarning.Kind.NOTE,
                key,
                origin.label(),
                "The routing of " + graph.orElse("the game's graph") + " is game code, so "
                        + values.get(Key.GRAPH_ROUTING).text()
                        + " stands in for it. CLASS:GraphNode corrects a class"));
    }

    private static Optional<String> graphClass(ServerValues values) {
        return Optional.of((String) values.get(Key.REPLICATION_DRIVER).value())
                .filter(name -> !name.isEmpty() && !name.equalsIgnoreCase("None"));
    }

    private static SystemChoice by(ReplicationKind kind, ServerAssignment setting) {
        return new SystemChoice(kind, setting.name(), setting.origin());
    }
}
