package dev.repscope.replication.iris;

import static dev.repscope.replication.iris.ReplicationRows.ABSENT_SINCE_TICK;
import static dev.repscope.replication.iris.ReplicationRows.ACK_RECEIPT;
import static dev.repscope.replication.iris.ReplicationRows.BUNCH_BITS;
import static dev.repscope.replication.iris.ReplicationRows.LAST_CLOSE_SECONDS;
import static dev.repscope.replication.iris.ReplicationRows.LAST_UPDATE_SECONDS;
import static dev.repscope.replication.iris.ReplicationRows.RELEVANT_SECONDS;
import static dev.repscope.replication.iris.ReplicationRows.RELIABLE_RECEIPT;

import dev.repscope.replication.channel.PairView;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.PropertyTable;
import dev.repscope.settings.IrisSettings;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Hazard;
import dev.repscope.traffic.PropertyState;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Traits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** FReplicationInfo: one object on one connection (I3), as a view of a row in {@link ReplicationRows}. */
final class ReplicationInfo extends PairView {

    /** Its creation has been written, and no destroy since. */
    static final int CREATED = 1;

    /** The client has it from a creation. Unlike {@link #CREATED}, this outlasts a startup actor's leaving scope. */
    static final int OPEN = 1 << 1;

    static final int PATH_EXPORTED = 1 << 2;

    /** It has been told as {@link Hazard#SENT_TO_EVERYONE}. */
    static final int EXPOSED = 1 << 3;

    /** Its creation has been NAKed, and is yet to be written again (K26). It still counts as {@link #CREATED}. */
    static final int CREATION_LOST = 1 << 4;

    /** The {@link ReplicationRecord} holds something that the client lacks of it. */
    static final int HAS_MISSING_STATE = 1 << 5;

    private static final int DESTROY_LOST = 1 << 6;
    private static final int ABSENT = 1 << 7;
    private static final int HAS_CALLS = 1 << 9;

    /** Above the flags lies the last close's ordinal, plus 1. */
    private static final int LAST_CLOSE_SHIFT = 16;

    // The top bits of a held version.
    private static final int HELD_BACK = 1 << 31;
    private static final int LOST = 1 << 30;

    private static final long NEVER_ANSWERED = Long.MAX_VALUE;

    private static final CloseReason[] CLOSE_REASONS = CloseReason.values();

    private final ReplicationInfos table;
    private final ReplicationRows rows;
    private final int row;

    /** One that never leaves its caller costs nothing, since the compiler keeps it in registers. */
    ReplicationInfo(ReplicationInfos table, int row) {
        this.table = table;
        this.rows = table.rows();
        this.row = row;
    }

    /** I17: what a living actor's destroy does to the client's copy. Null for a startup actor, which stays. */
    static @Nullable CloseReason closeReasonOf(Actor actor) {
        return actor.isTornOff() ? CloseReason.TEAR_OFF : actor.isPlaced() ? null : CloseReason.RELEVANCY;
    }

    int row() {
        return row;
    }

    @Override
    public int actorSlot() {
        return rows.actorSlot(row);
    }

    @Override
    public Actor actor() {
        return table.actors().actor(actorSlot());
    }

    @Override
    public ActorType type() {
        return table.actors().type(actorSlot());
    }

    @Override
    public Traits traits() {
        return table.actors().traits(actorSlot());
    }

    @Override
    public NetConnection connection() {
        return table.connection();
    }

    // What the client holds.

    @Override
    public boolean isOpen() {
        return is(OPEN);
    }

    @Override
    public boolean clientHasCopy() {
        return isOpen() || lastClose() == CloseReason.TEAR_OFF;
    }

    @Override
    public @Nullable CloseReason lastClose() {
        int number = (int) (rows.get(row, FLAGS) >>> LAST_CLOSE_SHIFT);
        return number == 0 ? null : CLOSE_REASONS[number - 1];
    }

    @Override
    public double lastCloseSeconds() {
        return lastClose() == null ? Double.NaN : seconds(LAST_CLOSE_SECONDS);
    }

    @SuppressWarnings("EnumOrdinal") // The ordinal never leaves the row.
    void setLastClose(CloseReason reason) {
        long flags = rows.get(row, FLAGS) & ((1 << LAST_CLOSE_SHIFT) - 1);
        rows.set(row, FLAGS, flags | (reason.ordinal() + 1L) << LAST_CLOSE_SHIFT);
        setSeconds(LAST_CLOSE_SECONDS, clock().seconds());
    }

    /** Dormancy is no state of a pair here: it only stops the polls (I10). */
    @Override
    public DormancyStage dormancyStage() {
        boolean settled = is(CREATED) && !isDirty() && table.polling().isAsleep(actorSlot());
        return settled ? DormancyStage.DORMANT : DormancyStage.AWAKE;
    }

    // The filter's answer.

    boolean isInScope() {
        return table.inScope().contains(actorSlot());
    }

    @Override
    public boolean isAbsent() {
        return is(ABSENT);
    }

    @Override
    public double relevantSeconds() {
        return isAbsent() ? seconds(RELEVANT_SECONDS) : clock().seconds();
    }

    /** From the last pass before its latest absence, which may be over. */
    double absenceSeconds() {
        return clock().since(seconds(RELEVANT_SECONDS));
    }

    long absentSinceTick() {
        return rows.get(row, ABSENT_SINCE_TICK);
    }

    long absenceTicks() {
        return clock().tick() - absentSinceTick() + 1;
    }

    void beginAbsence(double lastPassSeconds) {
        set(ABSENT, true);
        rows.set(row, ABSENT_SINCE_TICK, clock().tick());
        setSeconds(RELEVANT_SECONDS, lastPassSeconds);
    }

    void endAbsence() {
        set(ABSENT, false);
    }

    // What it has to send.

    /** Whether the values that it is owed are those of a creation. */
    boolean needsCreation() {
        return is(CREATION_LOST) || !is(CREATED | DESTROY_LOST);
    }

    boolean isDirty() {
        return table.dirty().contains(actorSlot());
    }

    /** It must be in scope. */
    void markDirty() {
        table.dirty().add(actorSlot());
    }

    /** I23, K24: it is due at once, whatever its priority. */
    void schedule() {
        markDirty();
        table.dirty().addPriority(table.dirty().list(actorSlot()), Prioritization.SCHEDULING_THRESHOLD);
    }

    void markClean() {
        table.dirty().remove(actorSlot(), row);
    }

    float totalPriority() {
        return table.dirty().totalOf(row);
    }

    /** {@code one} holds a single call. Returns the call that a full queue loses by it, or null. */
    @Nullable
    Call queue(CallQueue one, IrisSettings settings) {
        if (!is(HAS_CALLS)) {
            set(HAS_CALLS, true);
            rows.setCalls(row, one);
            return null;
        }
        CallQueue own = rows.calls(row).unshared();
        rows.setCalls(row, own);
        return own.add(one.all().get(0), settings);
    }

    List<Call> calls() {
        return is(HAS_CALLS) ? rows.calls(row).all() : List.of();
    }

    void clearCalls() {
        if (is(HAS_CALLS)) {
            set(HAS_CALLS, false);
            rows.setCalls(row, null);
        }
    }

    @Override
    public int queuedMulticasts() {
        return is(HAS_CALLS) ? rows.calls(row).unreliableMulticasts() : 0;
    }

    // Waiting for bandwidth.

    void defer() {
        defer(clock(), PriorityTotal.scaled(totalPriority()));
    }

    void endWait(boolean reached) {
        endWait(clock(), reached);
    }

    // What has been sent.

    @Override
    public double lastUpdateSeconds() {
        return seconds(LAST_UPDATE_SECONDS);
    }

    @Override
    public long bunchBits() {
        return rows.get(row, BUNCH_BITS);
    }

    void addBunch(long bits) {
        addResentBits(bits);
        setSeconds(LAST_UPDATE_SECONDS, clock().seconds());
    }

    void addResentBits(long bits) {
        rows.set(row, BUNCH_BITS, bunchBits() + bits);
    }

    @Override
    public double staleSinceSeconds(PropertyState property) {
        PropertyTable properties = table.actors().properties();
        int propertyRow = table.actors().propertyRow(actorSlot(), property.property());
        return properties.outdatedSince(propertyRow, heldVersion(properties.ordinal(propertyRow)), lastUpdateSeconds());
    }

    /** The version that was sent last, by {@link PropertyTable#ordinal}. */
    int heldVersion(int ordinal) {
        return rows.version(row, ordinal) & ~(HELD_BACK | LOST);
    }

    /** Whether this version was sent, and no NAK has brought it back. */
    boolean holds(int ordinal, int version) {
        return (rows.version(row, ordinal) & ~HELD_BACK) == version;
    }

    /** K24. */
    void markLost(int ordinal) {
        rows.setVersion(row, ordinal, rows.version(row, ordinal) | LOST);
    }

    void setHeldVersion(int ordinal, int version) {
        rows.setVersion(row, ordinal, version);
    }

    /** Whether a condition has kept a newer version from the client. */
    boolean wasHeldBack(int ordinal) {
        return (rows.version(row, ordinal) & HELD_BACK) != 0;
    }

    void markHeldBack(int ordinal) {
        rows.setVersion(row, ordinal, rows.version(row, ordinal) | HELD_BACK);
    }

    void forgetHeldVersions() {
        rows.clearVersions(row);
    }

    // What has been acknowledged (I28).

    /** Whether its creation, its destroy or, on an impaired link, a split batch is still on the way. */
    boolean awaitsAck() {
        return !connection().isAnswered(rows.get(row, ACK_RECEIPT));
    }

    /** Nothing follows what has just been written until that is answered. */
    void awaitAck() {
        rows.set(row, ACK_RECEIPT, connection().receipt());
        set(CREATION_LOST | DESTROY_LOST, false);
    }

    /** K26: its destroy was lost, and a new creation must wait for the next one. */
    void awaitNewDestroy() {
        rows.set(row, ACK_RECEIPT, NEVER_ANSWERED);
        set(DESTROY_LOST, true);
    }

    /** A lost creation or destroy is not to be written again after all. */
    void cancelRewrite() {
        if (is(DESTROY_LOST)) {
            rows.set(row, ACK_RECEIPT, 0);
        }
        set(CREATION_LOST | DESTROY_LOST, false);
    }

    void addReliableCall() {
        rows.set(
                row,
                RELIABLE_RECEIPT,
                Math.max(rows.get(row, RELIABLE_RECEIPT), connection().receipt()));
    }

    /** What a destroy has to wait for. */
    long lastReliableReceipt() {
        return Math.max(rows.get(row, ACK_RECEIPT), rows.get(row, RELIABLE_RECEIPT));
    }

    // The row itself.

    @Override
    protected long word(int word) {
        return rows.get(row, word);
    }

    @Override
    protected void setWord(int word, long value) {
        rows.set(row, word, value);
    }

    private Clock clock() {
        return table.clock();
    }
}
