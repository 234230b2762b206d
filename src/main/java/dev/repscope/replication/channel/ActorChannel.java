package dev.repscope.replication.channel;

import static dev.repscope.replication.channel.ChannelRows.BUNCH_BITS;
import static dev.repscope.replication.channel.ChannelRows.LAST_CLOSE_SECONDS;
import static dev.repscope.replication.channel.ChannelRows.LAST_UPDATE_SECONDS;
import static dev.repscope.replication.channel.ChannelRows.OPEN_RECEIPT;
import static dev.repscope.replication.channel.ChannelRows.PROPERTY_RECEIPT;
import static dev.repscope.replication.channel.ChannelRows.RELEVANT_SECONDS;
import static dev.repscope.replication.channel.ChannelRows.STATE;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.replication.state.PropertyTable;
import dev.repscope.replication.state.PropertyView;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.PropertyState;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Traits;
import org.jspecify.annotations.Nullable;

/** UActorChannel: a view of one row in {@link ChannelRows}. A loop moves one such view from pair to pair. */
public final class ActorChannel extends PairView {
    private static final DormancyStage[] STAGES = DormancyStage.values();
    private static final CloseReason[] CLOSE_REASONS = CloseReason.values();

    // The fields of the STATE word, above its flags.
    private static final long DORMANCY_STAGE = 0x7L << 16;
    private static final long LAST_CLOSE = 0x7L << 19;
    private static final long INDEX = 0x7FFFL << 22;
    private static final int ACTOR_SLOT_SHIFT = 37;

    /** Each of these gives an evaluation something to do, whether or not the actor has changed. */
    private static final long BUSY =
            Flag.HAS_BACKLOG | Flag.PAUSED_UNTIL_ACKED | DEFERRED | Flag.CATCHING_UP | DORMANCY_STAGE;

    private static final int CLOSED = 0;

    // The top bits of a sent version.
    private static final int TO_SEND_AGAIN = 1 << 31;
    private static final int NAKED = 1 << 30;

    private final NetConnection connection;
    private final ChannelRows rows;
    private final ActorTable actors;
    private int row;
    private int actorSlot;

    ActorChannel(NetConnection connection, ChannelRows rows, ActorTable actors) {
        this.connection = connection;
        this.rows = rows;
        this.actors = actors;
    }

    public int row() {
        return row;
    }

    @Override
    public int actorSlot() {
        return actorSlot;
    }

    @Override
    public Actor actor() {
        return actors.actor(actorSlot);
    }

    @Override
    public ActorType type() {
        return actors.type(actorSlot);
    }

    @Override
    public Traits traits() {
        return actors.traits(actorSlot);
    }

    @Override
    public NetConnection connection() {
        return connection;
    }

    // Opening and closing.

    @Override
    public boolean isOpen() {
        return index() != CLOSED;
    }

    @Override
    public boolean clientHasCopy() {
        return is(Flag.CLIENT_HAS_COPY);
    }

    @Override
    public boolean isDestroyedOnClient() {
        return is(Flag.DESTROYED_ON_CLIENT);
    }

    @Override
    public @Nullable CloseReason lastClose() {
        return field(LAST_CLOSE) == 0 ? null : CLOSE_REASONS[field(LAST_CLOSE) - 1];
    }

    @Override
    public double lastCloseSeconds() {
        return lastClose() == null ? Double.NaN : seconds(LAST_CLOSE_SECONDS);
    }

    /** Whether a bNetTemporary actor has had its one bunch (X13). */
    public boolean isTemporarySent() {
        return is(Flag.TEMPORARY_SENT);
    }

    /** Whether it is closed, and the client has yet to acknowledge that. */
    public boolean isClosing() {
        return !isOpen() && !connection.isAnswered(rows.get(row, ChannelRows.CLOSE_RECEIPT));
    }

    int index() {
        return field(INDEX);
    }

    void open(int index) {
        setField(INDEX, index);
        setDormancyStage(DormancyStage.AWAKE);
        set(Flag.ABSENT, false);
        rows.noteChange(row);
    }

    /** Drops what belongs to the engine's channel, and keeps what belongs to the pair. */
    void shut() {
        setField(INDEX, CLOSED);
        setDormancyStage(DormancyStage.AWAKE);
        set(Flag.INITIAL_SENT | Flag.OPENING_ACKED | Flag.PAUSED_UNTIL_ACKED | Flag.SKIPPED, false);
        set(Flag.FOUND_NOTHING | Flag.LACKS_VALUES, false);
        rows.set(row, PROPERTY_RECEIPT, 0);
        dropBacklog();
    }

    @SuppressWarnings("EnumOrdinal") // The ordinal never leaves the row.
    void setLastClose(CloseReason reason, double seconds) {
        setField(LAST_CLOSE, reason.ordinal() + 1);
        setSeconds(LAST_CLOSE_SECONDS, seconds);
        awaitClose(connection.receipt());
    }

    void forgetClientCopy() {
        set(Flag.CLIENT_HAS_COPY | Flag.DESTROYED_ON_CLIENT, false);
        forgetSentVersions();
    }

    // Relevancy, as the system found it.

    @Override
    public double relevantSeconds() {
        return seconds(RELEVANT_SECONDS);
    }

    public void setRelevantSeconds(double seconds) {
        setSeconds(RELEVANT_SECONDS, seconds);
    }

    @Override
    public boolean isAbsent() {
        return is(Flag.ABSENT);
    }

    public void setAbsent(boolean absent) {
        set(Flag.ABSENT, absent);
    }

    /** It stays open without updates, so the age of the next one's changes says nothing about the schedule. */
    public void markUpdateGap() {
        set(Flag.CATCHING_UP, true);
    }

    /** Whether turns pass it over, since nothing can happen to it until its actor changes or is relevant again. */
    public boolean isSkipped() {
        return is(Flag.SKIPPED);
    }

    public void setSkipped(boolean skipped) {
        if (isSkipped() != skipped) {
            set(Flag.SKIPPED, skipped);
            rows.noteChange(row);
        }
    }

    // Dormancy.

    @Override
    public DormancyStage dormancyStage() {
        return STAGES[field(DORMANCY_STAGE)];
    }

    /** StartBecomingDormant (D3). */
    public void startBecomingDormant() {
        if (dormancyStage() == DormancyStage.AWAKE) {
            setDormancyStage(DormancyStage.PENDING);
        }
    }

    /** Cheaper than comparing {@link #dormancyStage}. */
    @SuppressWarnings("EnumOrdinal") // The ordinal never leaves the row.
    public boolean is(DormancyStage stage) {
        return field(DORMANCY_STAGE) == stage.ordinal();
    }

    public boolean hasBeenDormant() {
        return is(DormancyStage.DORMANT) || is(DormancyStage.RECENTLY_DORMANT);
    }

    @SuppressWarnings("EnumOrdinal") // The ordinal never leaves the row.
    void setDormancyStage(DormancyStage stage) {
        setField(DORMANCY_STAGE, stage.ordinal());
    }

    // What has been sent.

    @Override
    public double lastUpdateSeconds() {
        return seconds(LAST_UPDATE_SECONDS);
    }

    public void setLastUpdateSeconds(double seconds) {
        setSeconds(LAST_UPDATE_SECONDS, seconds);
    }

    /** 1 if its latest evaluation found nothing to send and nothing has happened on it since, and otherwise 0. */
    public int oneIfIdle() {
        return (int) ((((rows.get(row, STATE) ^ Flag.FOUND_NOTHING) & (Flag.FOUND_NOTHING | BUSY)) - 1) >>> 63);
    }

    @Override
    public long bunchBits() {
        return rows.get(row, BUNCH_BITS);
    }

    @Override
    public double staleSinceSeconds(PropertyState property) {
        int propertyRow = ((PropertyView) property).row();
        int heldVersion = sentVersion(actors.properties().ordinal(propertyRow));
        return actors.properties().outdatedSince(propertyRow, heldVersion, lastUpdateSeconds());
    }

    void addBunchBits(long bits) {
        rows.set(row, BUNCH_BITS, bunchBits() + bits);
    }

    /** By {@link PropertyTable#ordinal}. */
    int sentVersion(int ordinal) {
        return rows.version(row, ordinal) & ~(TO_SEND_AGAIN | NAKED);
    }

    /** Whether this version was sent, and is not to be sent again. */
    boolean holds(int ordinal, int version) {
        return rows.version(row, ordinal) == version;
    }

    boolean isNaked(int ordinal) {
        return (rows.version(row, ordinal) & NAKED) != 0;
    }

    void setSentVersion(int ordinal, int version) {
        rows.setVersion(row, ordinal, version);
    }

    /** Has the next evaluation send the property, changed or not (W13, K12). */
    void sendAgain(int ordinal, boolean naked) {
        setSentVersion(ordinal, rows.version(row, ordinal) | TO_SEND_AGAIN | (naked ? NAKED : 0));
        set(Flag.FOUND_NOTHING, false);
    }

    void forgetSentVersions() {
        rows.clearVersions(row);
    }

    // What has been acknowledged.

    boolean isOpeningAcked() {
        // The flag spares a settled channel the read of another cache line.
        if (!is(Flag.OPENING_ACKED) && is(Flag.INITIAL_SENT) && connection.isAnswered(rows.get(row, OPEN_RECEIPT))) {
            set(Flag.OPENING_ACKED, true);
        }
        return is(Flag.OPENING_ACKED);
    }

    /** A NAK is an answer too, and leaves its properties marked (K14). */
    boolean arePropertiesAnswered() {
        return connection.isAnswered(rows.get(row, PROPERTY_RECEIPT));
    }

    void addProperties(long receipt) {
        rows.set(row, PROPERTY_RECEIPT, Math.max(receipt, rows.get(row, PROPERTY_RECEIPT)));
    }

    /** The first reliable bunch is the opening, which is acknowledged with the last of its pieces. */
    void addReliable(long receipt) {
        if (is(Flag.INITIAL_SENT)) {
            backlog().addReliable(receipt);
        } else {
            set(Flag.INITIAL_SENT, true);
            awaitOpening(connection.receipt());
        }
    }

    void awaitOpening(long receipt) {
        rows.set(row, OPEN_RECEIPT, receipt);
    }

    void awaitClose(long receipt) {
        rows.set(row, ChannelRows.CLOSE_RECEIPT, receipt);
    }

    /** NumOutRec. Nothing is freed ahead of the opening (K7). */
    int unacknowledgedReliables() {
        int opening = !isOpeningAcked() && is(Flag.INITIAL_SENT) ? 1 : 0;
        if (!is(Flag.HAS_BACKLOG)) {
            return opening;
        }
        if (opening == 0) {
            backlog().freeAcknowledged(connection);
        }
        return opening + backlog().reliables();
    }

    @Override
    public int queuedMulticasts() {
        return is(Flag.HAS_BACKLOG) ? backlog().multicasts.size() : 0;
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

    // The row itself.

    public ActorChannel moveTo(int newRow) {
        row = newRow;
        actorSlot = (int) (rows.get(newRow, STATE) >>> ACTOR_SLOT_SHIFT);
        return this;
    }

    /** Moves to a new pair, which has never been open. */
    ActorChannel create(int newActorSlot) {
        int newRow = rows.allocate();
        rows.set(newRow, STATE, (long) newActorSlot << ACTOR_SLOT_SHIFT);
        return moveTo(newRow);
    }

    @Override
    protected long word(int word) {
        return rows.get(row, word);
    }

    @Override
    protected void setWord(int word, long value) {
        rows.set(row, word, value);
    }

    private int field(long mask) {
        return (int) ((rows.get(row, STATE) & mask) >>> Long.numberOfTrailingZeros(mask));
    }

    private void setField(long mask, int value) {
        rows.set(row, STATE, (rows.get(row, STATE) & ~mask) | (long) value << Long.numberOfTrailingZeros(mask));
    }
}
