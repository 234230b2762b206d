package dev.repscope.replication;

import static dev.repscope.replication.ChannelRows.BUNCH_BITS;
import static dev.repscope.replication.ChannelRows.DEFERRED_PRIORITY;
import static dev.repscope.replication.ChannelRows.DEFERRED_SINCE_SECONDS;
import static dev.repscope.replication.ChannelRows.LAST_CLOSE_SECONDS;
import static dev.repscope.replication.ChannelRows.LAST_DEFERRED_SECONDS;
import static dev.repscope.replication.ChannelRows.LAST_DEFERRED_TICK;
import static dev.repscope.replication.ChannelRows.LAST_UPDATE_SECONDS;
import static dev.repscope.replication.ChannelRows.OPEN_ACK_TICK;
import static dev.repscope.replication.ChannelRows.PROPERTY_ACK_TICK;
import static dev.repscope.replication.ChannelRows.RELEVANT_SECONDS;
import static dev.repscope.replication.ChannelRows.STATE;

import dev.repscope.event.Limits;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Traits;
import org.jspecify.annotations.Nullable;

/**
 * One actor on one connection. It outlives the closing of the engine's channel, to remember dormancy, the latest close
 * and what the client still holds.
 *
 * <p>This is a view of a row in {@link ChannelRows}, and the pipeline moves one such view from pair to pair. A channel
 * that an observer is given is valid until the observer returns; {@link #kept} gives one that lasts.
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

    private static final Sleep[] SLEEPS = Sleep.values();
    private static final CloseReason[] CLOSE_REASONS = CloseReason.values();
    private static final long SLEEP = 0x7L << 12;
    private static final long LAST_CLOSE = 0x7L << 15;
    private static final long INDEX = 0x7FFFL << 18;
    private static final int SEAT_SHIFT = 33;
    private static final long UNUSUAL = SLEEP | Flag.PAUSED_UNTIL_ACKED | Flag.HAS_BACKLOG | Flag.CATCHING_UP;
    private static final int CLOSED = 0;
    private static final long NEVER = Long.MAX_VALUE;

    private final Connection connection;
    private final ChannelRows rows;
    private final Seats seats;
    private int row;
    private int seat;

    Channel(Connection connection, ChannelRows rows, Seats seats) {
        this.connection = connection;
        this.rows = rows;
        this.seats = seats;
    }

    /** A view that stays on this pair. Once the pair is released, it can tell only its actor and its connection. */
    public Channel kept() {
        return new Channel(connection, rows, seats).moveTo(row);
    }

    public NetActor netActor() {
        return seats.netActor(seat);
    }

    public Actor actor() {
        return seats.actor(seat);
    }

    /** Like {@link #traits} and {@link #isPositionUnknown}, much cheaper than asking the actor. */
    public ActorType type() {
        return seats.type(seat);
    }

    public Traits traits() {
        return seats.traits(seat);
    }

    public boolean isPositionUnknown() {
        return seats.isPositionUnknown(seat);
    }

    public Connection connection() {
        return connection;
    }

    public boolean isOpen() {
        return index() != CLOSED;
    }

    /** RelevantTime. */
    public double relevantSeconds() {
        return seconds(RELEVANT_SECONDS);
    }

    /** LastUpdateTime. */
    public double lastUpdateSeconds() {
        return seconds(LAST_UPDATE_SECONDS);
    }

    public Sleep sleep() {
        return SLEEPS[field(SLEEP)];
    }

    /** Whether its latest relevancy or ownership test failed. */
    public boolean isAbsent() {
        return is(Flag.ABSENT);
    }

    /** Whether an initial bunch has reached the client, and no close has destroyed that copy since. */
    public boolean clientHasCopy() {
        return is(Flag.CLIENT_HAS_COPY);
    }

    /** Null until it has closed once. */
    public @Nullable CloseReason lastClose() {
        return field(LAST_CLOSE) == 0 ? null : CLOSE_REASONS[field(LAST_CLOSE) - 1];
    }

    public double lastCloseSeconds() {
        return lastClose() == null ? Double.NaN : seconds(LAST_CLOSE_SECONDS);
    }

    /** All the bunches of this pair so far, with their headers. */
    public long bunchBits() {
        return rows.get(row, BUNCH_BITS);
    }

    /** When saturation began to put it off, or NaN. That wait lasted until {@link #lastDeferredSeconds} at least. */
    public double deferredSinceSeconds() {
        return is(Flag.WAITING) ? seconds(DEFERRED_SINCE_SECONDS) : Double.NaN;
    }

    public double lastDeferredSeconds() {
        return seconds(LAST_DEFERRED_SECONDS);
    }

    /** Its priority when it was last put off. */
    public long deferredPriority() {
        return rows.get(row, DEFERRED_PRIORITY);
    }

    public int queuedMulticasts() {
        return is(Flag.HAS_BACKLOG) ? backlog().multicasts.size() : 0;
    }

    /** Since when the client's value of a property has been out of date, or NaN if it is current. */
    public double staleSinceSeconds(PropertyState property) {
        return property.outdatedSince(Math.abs(sentVersion(property.slot())), lastUpdateSeconds());
    }

    Channel moveTo(int newRow) {
        row = newRow;
        seat = (int) (rows.get(newRow, STATE) >>> SEAT_SHIFT);
        return this;
    }

    /** Moves to a new pair, which has never been open. */
    Channel create(int actorSeat) {
        int newRow = rows.allocate();
        rows.set(newRow, STATE, (long) actorSeat << SEAT_SHIFT);
        rows.set(newRow, OPEN_ACK_TICK, NEVER);
        return moveTo(newRow);
    }

    int row() {
        return row;
    }

    int seat() {
        return seat;
    }

    int index() {
        return field(INDEX);
    }

    boolean is(int flag) {
        return (rows.get(row, STATE) & flag) != 0;
    }

    void set(int flag, boolean value) {
        long state = rows.get(row, STATE);
        rows.set(row, STATE, value ? state | flag : state & ~flag);
    }

    @SuppressWarnings("EnumOrdinal") // The ordinal never leaves the row.
    void setSleep(Sleep sleep) {
        setField(SLEEP, sleep.ordinal());
    }

    void setRelevantSeconds(double seconds) {
        setSeconds(RELEVANT_SECONDS, seconds);
    }

    void setLastUpdateSeconds(double seconds) {
        setSeconds(LAST_UPDATE_SECONDS, seconds);
    }

    void addBunchBits(long bits) {
        rows.set(row, BUNCH_BITS, bunchBits() + bits);
    }

    void open(int index) {
        setField(INDEX, index);
        setSleep(Sleep.AWAKE);
        set(Flag.ABSENT, false);
    }

    /** Drops what belongs to the engine's channel, and keeps what belongs to the pair. */
    void shut() {
        setField(INDEX, CLOSED);
        setSleep(Sleep.AWAKE);
        set(Flag.PAUSED_UNTIL_ACKED | Flag.SILENT | Flag.SEEN_OPENING_ACKED, false);
        rows.set(row, OPEN_ACK_TICK, NEVER);
        rows.set(row, PROPERTY_ACK_TICK, 0);
        dropBacklog();
    }

    @SuppressWarnings("EnumOrdinal") // The ordinal never leaves the row.
    void setLastClose(CloseReason reason, double seconds) {
        setField(LAST_CLOSE, reason.ordinal() + 1);
        setSeconds(LAST_CLOSE_SECONDS, seconds);
    }

    /** Whether it is open and acknowledged, awake, and has nothing left over from earlier evaluations. */
    boolean isRoutine() {
        return (rows.get(row, STATE) & (UNUSUAL | Flag.SEEN_OPENING_ACKED)) == Flag.SEEN_OPENING_ACKED;
    }

    boolean hasSlept() {
        return sleep() == Sleep.DORMANT || sleep() == Sleep.RECENTLY_DORMANT;
    }

    /** Whether it has been waiting without a break up to the tick before {@code tick}. */
    boolean wasDeferredBefore(long tick) {
        return is(Flag.WAITING) && rows.get(row, LAST_DEFERRED_TICK) == tick - 1;
    }

    /** Begins a wait, or prolongs the one that it is in. */
    void defer(Clock clock, long priority) {
        if (!is(Flag.WAITING)) {
            set(Flag.WAITING, true);
            setSeconds(DEFERRED_SINCE_SECONDS, clock.seconds());
        }
        rows.set(row, LAST_DEFERRED_TICK, clock.tick());
        setSeconds(LAST_DEFERRED_SECONDS, clock.seconds());
        rows.set(row, DEFERRED_PRIORITY, priority);
    }

    /** A negated version was sent, and is to be sent again. */
    int sentVersion(int slot) {
        return rows.version(row, slot);
    }

    void setSentVersion(int slot, int version) {
        rows.setVersion(row, slot, version);
    }

    void forgetSentVersions() {
        rows.clearVersions(row);
    }

    boolean isInitialSent() {
        return rows.get(row, OPEN_ACK_TICK) != NEVER;
    }

    boolean isOpeningAcked(long tick) {
        return rows.get(row, OPEN_ACK_TICK) <= tick;
    }

    boolean arePropertiesAcked(long tick) {
        return rows.get(row, PROPERTY_ACK_TICK) <= tick;
    }

    void addProperties(long ackTick) {
        rows.set(row, PROPERTY_ACK_TICK, Math.max(ackTick, rows.get(row, PROPERTY_ACK_TICK)));
    }

    void addReliable(long ackTick) {
        if (isInitialSent()) {
            backlog().addReliable(ackTick);
        } else {
            rows.set(row, OPEN_ACK_TICK, ackTick);
        }
    }

    /** NumOutRec. */
    int unacknowledgedReliables(long tick) {
        int opening = !isOpeningAcked(tick) && isInitialSent() ? 1 : 0;
        return opening + (is(Flag.HAS_BACKLOG) ? backlog().unacknowledgedReliables(tick) : 0);
    }

    /** Made if there is none, so a reader tests {@link Flag#HAS_BACKLOG} first. */
    Backlog backlog() {
        set(Flag.HAS_BACKLOG, true);
        return rows.backlog(row);
    }

    void dropBacklog() {
        if (is(Flag.HAS_BACKLOG)) {
            set(Flag.HAS_BACKLOG, false);
            rows.dropBacklog(row);
        }
    }

    private double seconds(int word) {
        return Double.longBitsToDouble(rows.get(row, word));
    }

    private void setSeconds(int word, double seconds) {
        rows.set(row, word, Double.doubleToRawLongBits(seconds));
    }

    private int field(long mask) {
        return (int) ((rows.get(row, STATE) & mask) >>> Long.numberOfTrailingZeros(mask));
    }

    private void setField(long mask, int value) {
        rows.set(row, STATE, (rows.get(row, STATE) & ~mask) | (long) value << Long.numberOfTrailingZeros(mask));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Channel channel && channel.connection == connection && channel.seat == seat;
    }

    @Override
    public int hashCode() {
        return seat * Limits.MAX_OPEN_CONNECTIONS + connection.slot();
    }

    @Override
    public String toString() {
        return actor() + " on " + connection;
    }
}
