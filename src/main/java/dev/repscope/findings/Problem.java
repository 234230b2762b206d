package dev.repscope.findings;

import dev.repscope.text.Enums;

/** The kinds of finding. At equal severity, an earlier one does more harm and is listed first. */
public enum Problem {
    OTHER_DRIVER,
    SUSPECT_CAPTURE,
    MODEL_ERROR,
    RELIABLE_OVERFLOW,
    TOO_LARGE,
    RPC_DEBT,
    SLOW_FRAMES,
    SATURATION,
    JOIN_BURST,
    STARVATION,
    PACKET_LOSS,
    LEVEL_NOT_LOADED,
    NEVER_RELEVANT,
    UNFLUSHED_CHANGE,
    LOST_CHANGE,
    RPC_NO_OWNER,
    RPC_LOST_ON_CLOSE,
    MISSED_MULTICAST,
    RPC_OVER_CAP,
    ARRIVAL_ORDER,
    CHANNEL_CHURN,
    DIVERGED_STATE,
    SLOW_UPDATE,
    ALWAYS_RELEVANT_COST,
    DORMANCY_THRASH,
    DORMANCY_CANDIDATE,
    PARTIAL_DORMANCY,
    INERT_SETTING;

    public String id() {
        return Enums.idOf(this);
    }
}
