package dev.repscope.findings;

import java.util.Locale;

/** The kinds of finding. At equal severity, an earlier one does more harm and is listed first. */
public enum Problem {
    OTHER_DRIVER,
    MODEL_ERROR,
    RELIABLE_OVERFLOW,
    RPC_DEBT,
    SATURATION,
    STARVATION,
    NEVER_RELEVANT,
    UNFLUSHED_CHANGE,
    RPC_NO_OWNER,
    RPC_LOST_ON_CLOSE,
    MISSED_MULTICAST,
    RPC_OVER_CAP,
    CHANNEL_CHURN,
    DIVERGED_STATE,
    SLOW_UPDATE,
    ALWAYS_RELEVANT_COST,
    DORMANCY_THRASH,
    DORMANCY_CANDIDATE,
    INERT_SETTING;

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
