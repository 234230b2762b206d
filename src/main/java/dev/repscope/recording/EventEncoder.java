package dev.repscope.recording;

import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.Condition;
import dev.repscope.event.EventSink;
import dev.repscope.event.GameOverride;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Session;
import dev.repscope.event.Spawn;
import dev.repscope.event.View;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongList;
import org.jspecify.annotations.Nullable;

/** Packs valid events, and hands each tick to the store once it is whole. {@link EventDecoder} is its mirror. */
final class EventEncoder implements EventSink {
    private static final int NO_SLOT = -1;

    private final TickStore store;
    private final Packer out = new Packer();
    private final MoveDeltas moves = new MoveDeltas();
    private final Long2IntOpenHashMap slotByActor = new Long2IntOpenHashMap();
    private final IntArrayList freeSlots = new IntArrayList();
    private boolean ticking;

    EventEncoder(TickStore store) {
        this.store = store;
        slotByActor.defaultReturnValue(NO_SLOT);
    }

    @Override
    public void session(Session session) {
        Header.pack(out, session);
        store.writeHeader(out);
    }

    @Override
    public void declareClass(ClassDeclaration declaration) {
        begin(Op.CLASS);
        Layouts.packClass(out, declaration);
    }

    @Override
    public void tickNumber(long number) {
        beginTick(Op.TICK_NUMBER, number > 0);
        out.unsigned(number);
    }

    @Override
    public void tickAt(double seconds) {
        beginTick(Op.TICK_AT, false);
        out.real(seconds);
    }

    @Override
    public void connect(long connection, @Nullable String name, long controller, LinkFields link) {
        begin(Op.CONNECT, connection);
        out.optional(name, Packer::text);
        out.signed(controller);
        Layouts.packLink(out, link);
    }

    @Override
    public void link(long connection, LinkFields link) {
        begin(Op.LINK, connection);
        Layouts.packLink(out, link);
    }

    @Override
    public void view(long connection, View view) {
        begin(Op.VIEW, connection);
        Layouts.packView(out, view);
    }

    @Override
    public void level(long connection, String level, boolean loaded) {
        begin(Op.LEVEL, connection);
        out.name(level);
        out.flag(loaded);
    }

    @Override
    public void disconnect(long connection, @Nullable String reason) {
        begin(Op.DISCONNECT, connection);
        out.optional(reason, Packer::text);
    }

    @Override
    public void spawn(Spawn spawn) {
        begin(Op.SPAWN);
        Layouts.packSpawn(out, spawn);
    }

    @Override
    public void move(long actor, double x, double y, double z, int bits, boolean interpolated) {
        int slot = slotByActor.get(actor);
        if (slot == NO_SLOT) {
            slot = track(actor);
        }
        spillIfLarge();
        moves.packMove(out, slot, x, y, z, bits, interpolated);
    }

    @Override
    public void set(long actor, ActorFields fields) {
        begin(Op.SET, actor);
        Layouts.packFields(out, fields);
    }

    @Override
    public void change(long actor, String property, int bits, long value, int totalBits, LongList refs) {
        boolean inFull = totalBits != NO_BITS || !refs.isEmpty();
        begin(inFull ? Op.CHANGE_IN_FULL : value == NO_VALUE ? Op.CHANGE : Op.CHANGE_TO_VALUE, actor);
        out.name(property);
        out.signed(bits);
        if (inFull) {
            out.flag(value != NO_VALUE);
        }
        if (value != NO_VALUE) {
            out.signed(value);
        }
        if (inFull) {
            out.signed(totalBits);
            out.ids(refs);
        }
    }

    @Override
    public void condition(long actor, String property, @Nullable Condition condition, @Nullable Boolean active) {
        begin(Op.CONDITION, actor);
        out.name(property);
        out.optional(condition, Packer::constant);
        out.optional(active, Packer::flag);
    }

    @Override
    public void rpc(long actor, String name, int bits, LongList refs) {
        begin(refs.isEmpty() ? Op.RPC : Op.RPC_WITH_REFS, actor);
        out.name(name);
        out.signed(bits);
        if (!refs.isEmpty()) {
            out.ids(refs);
        }
    }

    @Override
    public void force(long actor) {
        begin(Op.FORCE, actor);
    }

    @Override
    public void flush(long actor) {
        begin(Op.FLUSH, actor);
    }

    @Override
    public void tearOff(long actor) {
        begin(Op.TEAR_OFF, actor);
    }

    @Override
    public void destroy(long actor) {
        begin(Op.DESTROY, actor);
        int slot = slotByActor.remove(actor);
        if (slot != NO_SLOT) {
            freeSlots.push(slot);
        }
    }

    @Override
    public void override(long actor, long connection, GameOverride override) {
        begin(Op.OVERRIDE, actor);
        out.unsigned(connection);
        Layouts.packOverride(out, override);
    }

    @Override
    public void measured(long connection, long bytes, int channels, long packetsLost) {
        begin(Op.MEASURED, connection);
        out.unsigned(bytes);
        out.signed(channels);
        out.signed(packetsLost);
    }

    @Override
    public void measuredReplication(double milliseconds) {
        begin(Op.MEASURED_REPLICATION);
        out.real(milliseconds);
    }

    @Override
    public void measuredCapture(double milliseconds) {
        begin(Op.MEASURED_CAPTURE);
        out.real(milliseconds);
    }

    @Override
    public void unmeasured(String className, String member) {
        begin(Op.UNMEASURED);
        out.name(className);
        out.name(member);
    }

    @Override
    public void mark(String label) {
        begin(Op.MARK);
        out.text(label);
    }

    @Override
    public void end(boolean complete, @Nullable String reason) {
        store.writeTick(out);
        store.end(complete, reason);
    }

    private int track(long actor) {
        int slot = freeSlots.isEmpty() ? moves.slotCount() : freeSlots.popInt();
        slotByActor.put(actor, slot);
        moves.assign(slot, actor);
        begin(Op.TRACK, slot);
        out.unsigned(actor);
        return slot;
    }

    /** Events before the first tick event belong to tick 0, so that event ends a tick only if its number is above 0 (Z1). */
    private void beginTick(int op, boolean pastTickZero) {
        if (ticking || pastTickZero) {
            store.writeTick(out);
        }
        ticking = true;
        begin(op);
    }

    private void begin(int op, long id) {
        begin(op);
        out.unsigned(id);
    }

    private void begin(int op) {
        spillIfLarge();
        out.octet(op);
    }

    private void spillIfLarge() {
        if (out.size() >= Document.MAX_PAYLOAD_BYTES / 2) {
            store.writePiece(out);
        }
    }
}
