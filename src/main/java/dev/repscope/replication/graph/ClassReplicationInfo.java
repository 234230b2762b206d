package dev.repscope.replication.graph;

/**
 * FClassReplicationInfo, with the node that an actor was routed to (Y5).
 *
 * @param assumed whether no node would hold it but for the game code that Y21 assumes
 * @param cullCm 0 for none. A dependent's only limits the channels that its multicasts open (Y39)
 * @param timeoutFrames 0 for a channel that never times out
 */
record ClassReplicationInfo(Node node, boolean assumed, int periodFrames, double cullCm, int timeoutFrames) {
    static final int NEVER = Integer.MAX_VALUE;

    private static final int CLOSE_PADDING_FRAMES = 2;

    /** Y25: where an actor that is wanted in this frame moves its close to. */
    int closeFrame(int frame) {
        return timeoutFrames == 0 ? NEVER : frame + graceFrames();
    }

    int graceFrames() {
        return periodFrames + timeoutFrames + CLOSE_PADDING_FRAMES;
    }

    /** Y24. */
    boolean culls(double distanceSquared) {
        return distanceSquared > cullDistanceSquared();
    }

    double cullDistanceSquared() {
        return cullCm > 0 ? cullCm * cullCm : Double.POSITIVE_INFINITY;
    }
}
