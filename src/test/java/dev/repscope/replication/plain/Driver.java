package dev.repscope.replication.plain;

/** A replication system of the plain pipeline. All of them share its actors, channels and sockets. */
interface Driver {

    static Driver of(Run run) {
        return switch (run.settings.replication()) {
            case GRAPH -> new PlainGraph(run);
            case DEFAULT, IRIS -> new Default(run);
        };
    }

    /** Phase (c) of a tick. Each connection knows by now whether it is ready. */
    void replicate();

    void route(Call call);

    /** The actor has spawned, or its fields have been set. */
    default void configured(Actor actor) {}

    default void forced(Actor actor) {}

    /** Phase (d) is over. */
    default void tickEnded() {}

    record Default(Run run) implements Driver {
        @Override
        public void replicate() {
            new Pass(run).replicate();
        }

        @Override
        public void route(Call call) {
            new Calls(run).route(call);
        }
    }
}
