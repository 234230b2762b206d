package dev.repscope.recording;

import static dev.repscope.event.EventSink.NOT_COUNTED;
import static dev.repscope.event.EventSink.NO_BITS;
import static dev.repscope.event.EventSink.NO_REFS;
import static dev.repscope.event.EventSink.NO_VALUE;

import dev.repscope.event.EventSink;
import java.util.Locale;

/** Plays packed ticks into a sink. {@link EventEncoder} is its mirror. */
final class EventDecoder {
    private final Unpacker in;
    private final EventSink sink;
    private final boolean needsMoves;
    private final double tickRateHz;
    private final MoveDeltas moves = new MoveDeltas();
    private long tickCount;
    private long tickNumber;
    private double firstSeconds;
    private double seconds;

    EventDecoder(Unpacker in, EventSink sink, double tickRateHz) {
        this.in = in;
        this.sink = sink;
        this.needsMoves = sink.needsMoves();
        this.tickRateHz = tickRateHz;
    }

    /** The ticks played, without the empty ones that a numbered tick skips. */
    long tickCount() {
        return tickCount;
    }

    /** The last tick played, in words for a message, such as "after tick 15 (0.500 s)". */
    String place() {
        return tickCount == 0
                ? "before its first whole tick"
                : String.format(Locale.ROOT, "after tick %d (%.3f s)", tickNumber, seconds);
    }

    void playTick() {
        while (in.hasMore()) {
            int op = in.octet();
            if (op < Op.MOVE) {
                play(op);
            } else if (needsMoves) {
                moves.playMove(op, in, sink);
            } else {
                MoveDeltas.skipMove(op, in);
            }
        }
        tickCount++;
    }

    private void play(int op) {
        switch (op) {
            case Op.CLASS -> sink.declareClass(Layouts.declaration(in));
            case Op.TICK_NUMBER -> tickNumber(in.unsigned());
            case Op.TICK_AT -> tickAt(in.real());
            case Op.CONNECT -> sink.connect(in.unsigned(), in.optional(Unpacker::text), in.signed(), Layouts.link(in));
            case Op.LINK -> sink.link(in.unsigned(), Layouts.link(in));
            case Op.VIEW -> sink.view(in.unsigned(), Layouts.view(in));
            case Op.LEVEL -> sink.level(in.unsigned(), in.name(), in.flag());
            case Op.DISCONNECT -> sink.disconnect(in.unsigned(), in.hasFormat(2) ? in.optional(Unpacker::text) : null);
            case Op.SPAWN -> sink.spawn(Layouts.spawn(in));
            case Op.TRACK -> moves.assign(in.unsigned(), in.unsigned());
            case Op.SET -> sink.set(in.unsigned(), Layouts.fields(in));
            case Op.CHANGE -> sink.change(in.unsigned(), in.name(), in.signedInt(), NO_VALUE, NO_BITS, NO_REFS);
            case Op.CHANGE_TO_VALUE ->
                sink.change(in.unsigned(), in.name(), in.signedInt(), in.signed(), NO_BITS, NO_REFS);
            case Op.CHANGE_IN_FULL ->
                sink.change(
                        in.unsigned(),
                        in.name(),
                        in.signedInt(),
                        in.flag() ? in.signed() : NO_VALUE,
                        in.signedInt(),
                        in.ids());
            case Op.CONDITION ->
                sink.condition(in.unsigned(), in.name(), in.optional(Layouts::condition), in.optional(Unpacker::flag));
            case Op.RPC -> sink.rpc(in.unsigned(), in.name(), in.signedInt(), NO_REFS);
            case Op.RPC_WITH_REFS -> sink.rpc(in.unsigned(), in.name(), in.signedInt(), in.ids());
            case Op.FORCE -> sink.force(in.unsigned());
            case Op.FLUSH -> sink.flush(in.unsigned());
            case Op.TEAR_OFF -> sink.tearOff(in.unsigned());
            case Op.DESTROY -> sink.destroy(in.unsigned());
            case Op.OVERRIDE -> sink.override(in.unsigned(), in.unsigned(), Layouts.override(in));
            case Op.MEASURED ->
                sink.measured(
                        in.unsigned(), in.unsigned(), in.signedInt(), in.hasFormat(2) ? in.signed() : NOT_COUNTED);
            case Op.MEASURED_REPLICATION -> sink.measuredReplication(in.real());
            case Op.MEASURED_CAPTURE -> sink.measuredCapture(in.real());
            case Op.UNMEASURED -> sink.unmeasured(in.name(), in.name());
            case Op.MARK -> sink.mark(in.text());
            default -> throw new MalformedException(op + " is no event of this format");
        }
    }

    private void tickNumber(long number) {
        tickNumber = number;
        seconds = (double) number / tickRateHz;
        sink.tickNumber(number);
    }

    private void tickAt(double time) {
        if (tickCount == 0) {
            firstSeconds = time;
        }
        tickNumber = tickCount;
        seconds = time - firstSeconds;
        sink.tickAt(time);
    }
}
