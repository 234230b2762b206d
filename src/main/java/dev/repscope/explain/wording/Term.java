package dev.repscope.explain.wording;

import dev.repscope.settings.ReplicationKind;

/** What is said in other words under the default driver, Replication Graph and Iris, in that order. */
enum Term {
    RELEVANT("relevant", "in scope"),
    NOT_RELEVANT("not relevant", "filtered out"),
    NOT_RELEVANT_STATE("not relevant", "out of scope"),
    RELEVANCY("Relevancy", "Scope"),
    PRIORITY("Priority", "Score", "Priority"),
    UNTESTED("Not tested, but as things stand", "Its filter's answer now"),
    DUE("Due in this tick", "Offered and due in this frame", "Polled in this tick"),
    INITIAL_BUNCH("initial bunch", "creation"),
    INITIAL_BUNCHES("initial bunches", "creations"),
    CULL_DISTANCE("its cull distance", "its class's cull distance", "its cull distance"),
    OPENED("its channel opened", "it entered scope"),
    WOKE("it woke from dormancy", "it was flushed"),
    THROUGH_OWNER("bNetUseOwnerRelevancy", "as a dependent actor", "as a dependent object"),
    GRACE(
            "updated until RelevantTimeout runs out",
            "its channel stays open until its close frame",
            "updated until scope hysteresis runs out"),
    LINGERS(
            "its channel is still open",
            "its updates stop at once, and the client keeps it until its close frame",
            "its destroy has yet to be sent"),
    CLOSES("its channel closes", "it leaves scope"),
    CLOSED("its channel closed for relevancy", "its channel reached its close frame", "it left scope"),
    TIMED_OUT(
            "its channel closed, having passed no relevancy test for RelevantTimeout",
            "its channel reached its close frame, and closed",
            "it left scope, so its destroy was sent"),
    DROPPED(
            "dropped: it has no channel and is not relevant",
            "no node offered it, or it was culled",
            "not sent: it is out of scope"),
    SILENT(
            "not evaluated: past RelevantTimeout a placed actor keeps its channel and gets no updates",
            "not sent: out of scope, a placed actor stays on the client and gets no updates"),
    RETRIED(
            "to be retried in the next tick",
            "and still due when it is next offered",
            "and it keeps its accumulated priority"),
    IN_DEBT("Nothing replicates", "Only the first entry of each frame replicates", "Nothing replicates"),
    DORMANT("dormant on this connection", "dormant, and not polled"),
    ASLEEP("asleep on this connection, with no channel", "not polled until a flush, but filtered like any other"),
    AWAKE("awake on this connection", "not polled until a flush, but filtered like any other"),
    OVERTOOK("it left at once", "it did not wait for a poll"),
    UNKNOWN_ACTOR(
            "the actor's RemoteRole is None",
            "Iris does not know the actor: its RemoteRole is None, or it is in DORM_Initial and was never flushed"),
    LOST_ON_CLOSE(
            "it was still queued for the next update when the channel closed; a reliable one leaves at once",
            "it was queued when the channel closed, or called before that close was acknowledged, which loses even a reliable one",
            "it was still waiting to be sent when its actor left scope or was destroyed");

    private final String driver;
    private final String graph;
    private final String iris;

    /** The graph has the default driver's channels, and most of its words. */
    Term(String channels, String iris) {
        this(channels, channels, iris);
    }

    Term(String driver, String graph, String iris) {
        this.driver = driver;
        this.graph = graph;
        this.iris = iris;
    }

    String under(ReplicationKind system) {
        return switch (system) {
            case DEFAULT -> driver;
            case GRAPH -> graph;
            case IRIS -> iris;
        };
    }
}
