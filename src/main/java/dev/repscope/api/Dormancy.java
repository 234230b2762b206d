package dev.repscope.api;

/** The engine's ENetDormancy. {@code DORMANT_ALL} is DORM_DormantAll. */
public enum Dormancy {
    NEVER,
    AWAKE,
    DORMANT_ALL,
    DORMANT_PARTIAL,
    INITIAL;

    dev.repscope.event.Dormancy toEvent() {
        return dev.repscope.event.Dormancy.valueOf(name());
    }
}
