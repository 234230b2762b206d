package dev.repscope.settings;

/** The part of the configuration from which the engine reads a key. */
enum KeyHome {
    DRIVER(DriverClass.IP.section()),
    PLAYER("/Script/Engine.Player"),
    ENGINE("/Script/Engine.Engine"),
    CONSOLE("SystemSettings"),
    NETWORK_MANAGER("/Script/Engine.GameNetworkManager"),
    PACKET_SIMULATION("PacketSimulationSettings"),
    /** A console variable of the game's graph, or a property of that graph's settings class. */
    GRAPH("SystemSettings"),
    IRIS_BRIDGE("/Script/IrisCore.ObjectReplicationBridgeConfig"),
    IRIS_GRID("/Script/IrisCore.NetObjectGridFilterConfig"),
    IRIS_FILTERING("/Script/IrisCore.ReplicationFilteringConfig"),
    IRIS_SPHERE("/Script/IrisCore.SphereNetObjectPrioritizerConfig"),
    REPSCOPE(RepScopeSections.NAME);

    private final String section;

    KeyHome(String section) {
        this.section = section;
    }

    /** The usual one, where there are several. */
    String section() {
        return section;
    }

    /** Where to put such a key, for a message. */
    String place() {
        return switch (this) {
            case CONSOLE, GRAPH -> "[SystemSettings] or [ConsoleVariables] in the Engine ini";
            case NETWORK_MANAGER -> "[" + section + "] in the Game ini";
            case REPSCOPE -> "[" + section + "]";
            default -> "[" + section + "] in the Engine ini";
        };
    }

    boolean isIrisSection() {
        return section.startsWith("/Script/IrisCore.");
    }
}
