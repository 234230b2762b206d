package dev.repscope.replication;

import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One actor on one connection. It outlives the closing of the engine's channel, to remember dormancy, the latest close
 * and what the client still holds.
 */
public final class Channel {
    /** How far the pair is along the way to dormancy and back (D3 to D8). */
    public enum Sleep {
        AWAKE,
        PENDING,
        SETTLED,
        DORMANT,
        RECENTLY_DORMANT
    }

    private static final int CLOSED = -1;
    private static final long NEVER = Long.MAX_VALUE;
    private static final int[] NOTHING_SENT = {};

    private final NetActor netActor;
    private final Connection connection;

    // The driver's own state, which the classes of this package move through the rules.
    int index = CLOSED;
    double relevantSeconds;
    double lastUpdateSeconds;
    Sleep sleep = Sleep.AWAKE;
    long openAckTick = NEVER;
    long propertyAckTick;
    boolean pausedUntilAcked;
    boolean pathExported;
    boolean temporarySent;

    @Nullable
    List<Call> queuedMulticasts;

    /** The slots of properties that went out unreliably before the opening was acknowledged (W13). */
    @Nullable
    BitSet toResend;

    /** By property slot. A negated version was sent, and is to be sent again. */
    private int[] sentVersions = NOTHING_SENT;

    /** The ack ticks of the reliable bunches after the opening one. */
    private @Nullable LongArrayList reliableAckTicks;

    // What only observers and indexes need.
    boolean absent;
    boolean catchingUp;
    boolean silent;
    boolean clientHasCopy;
    long bunchBits;

    @Nullable
    CloseReason lastClose;

    double lastCloseSeconds = Double.NaN;
    double deferredSinceSeconds = Double.NaN;
    double lastDeferredSeconds;
    long lastDeferredTick;
    long deferredPriority;
    private boolean countedDormant;
    private boolean released;

    Channel(NetActor netActor, Connection connection) {
        this.netActor = netActor;
        this.connection = connection;
    }

    public NetActor netActor() {
        return netActor;
    }

    public Actor actor() {
        return netActor.actor();
    }

    public Connection connection() {
        return connection;
    }

    public boolean isOpen() {
        return index != CLOSED;
    }

    /** RelevantTime. */
    public double relevantSeconds() {
        return relevantSeconds;
    }

    /** LastUpdateTime. */
    public double lastUpdateSeconds() {
        return lastUpdateSeconds;
    }

    public Sleep sleep() {
        return sleep;
    }

    /** Whether its latest relevancy or ownership test failed. */
    public boolean isAbsent() {
        return absent;
    }

    /** Whether an initial bunch has reached the client, and no close has destroyed that copy since. */
    public boolean clientHasCopy() {
        return clientHasCopy;
    }

    /** Null until it has closed once. */
    public @Nullable CloseReason lastClose() {
        return lastClose;
    }

    public double lastCloseSeconds() {
        return lastCloseSeconds;
    }

    /** All the bunches of this pair so far, with their headers. */
    public long bunchBits() {
        return bunchBits;
    }

    /** When saturation began to put it off, or NaN. That wait lasted until {@link #lastDeferredSeconds} at least. */
    public double deferredSinceSeconds() {
        return deferredSinceSeconds;
    }

    public double lastDeferredSeconds() {
        return lastDeferredSeconds;
    }

    /** Its priority when it was last put off. */
    public long deferredPriority() {
        return deferredPriority;
    }

    public int queuedMulticasts() {
        return queuedMulticasts == null ? 0 : queuedMulticasts.size();
    }

    /** Since when the client's value of a property has been out of date, or NaN if it is current. */
    public double staleSinceSeconds(PropertyState property) {
        int held = Math.abs(sentVersion(property));
        if (held == property.version()) {
            return Double.NaN;
        }
        return held == 0 ? property.firstChangeSeconds() : property.outdatedSince(held, lastUpdateSeconds);
    }

    boolean isInitialSent() {
        return openAckTick != NEVER;
    }

    int sentVersion(PropertyState property) {
        return property.slot() < sentVersions.length ? sentVersions[property.slot()] : 0;
    }

    void setSentVersion(PropertyState property, int version) {
        if (property.slot() >= sentVersions.length) {
            sentVersions = Arrays.copyOf(sentVersions, netActor.propertyArray().length);
        }
        sentVersions[property.slot()] = version;
    }

    void forgetSentVersions() {
        Arrays.fill(sentVersions, 0);
    }

    void markForResend(int slot) {
        sentVersions[slot] = -Math.abs(sentVersions[slot]);
    }

    /** NumOutRec. */
    int unacknowledgedReliables(long tick) {
        int opening = isInitialSent() && openAckTick > tick ? 1 : 0;
        if (reliableAckTicks == null) {
            return opening;
        }
        reliableAckTicks.removeIf((long ackTick) -> ackTick <= tick);
        int later = reliableAckTicks.size();
        if (later == 0) {
            reliableAckTicks = null;
        }
        return opening + later;
    }

    void addReliable(long ackTick) {
        if (!isInitialSent()) {
            openAckTick = ackTick;
            return;
        }
        if (reliableAckTicks == null) {
            reliableAckTicks = new LongArrayList();
        }
        reliableAckTicks.add(ackTick);
    }

    /** Drops what belongs to the engine's channel, and keeps what belongs to the pair. */
    void shut() {
        index = CLOSED;
        openAckTick = NEVER;
        propertyAckTick = 0;
        pausedUntilAcked = false;
        reliableAckTicks = null;
        queuedMulticasts = null;
        toResend = null;
        silent = false;
        sleep = Sleep.AWAKE;
    }

    /** D8. */
    void flushDormancy() {
        boolean slept = sleep == Sleep.DORMANT || sleep == Sleep.RECENTLY_DORMANT;
        sleep = slept ? Sleep.RECENTLY_DORMANT : Sleep.AWAKE;
        silent = false;
    }

    boolean needsWatching() {
        return isOpen() && !silent;
    }

    /** +1 or -1 if it has fallen dormant or woken since this was last asked. */
    int takeDormancyChange() {
        boolean dormant = sleep == Sleep.DORMANT;
        int change = Boolean.compare(dormant, countedDormant);
        countedDormant = dormant;
        return change;
    }

    void release() {
        shut();
        released = true;
    }

    boolean isReleased() {
        return released;
    }

    @Override
    public String toString() {
        return netActor + " on " + connection;
    }
}
