package dev.repscope.event;

/** The two kinds of call that a server sends. */
public enum RpcKind implements EngineNamed {
    NET_MULTICAST("NetMulticast"),
    CLIENT("Client");

    private final String engineName;

    RpcKind(String engineName) {
        this.engineName = engineName;
    }

    @Override
    public String engineName() {
        return engineName;
    }
}
