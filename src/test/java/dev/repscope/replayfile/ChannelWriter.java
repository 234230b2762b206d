package dev.repscope.replayfile;

import dev.repscope.event.Vector;
import dev.repscope.replayfile.format.ChannelCloseReason;
import java.util.List;

/** Gathers what one actor has to say, and sends it as a bunch, which opens its channel if that is closed. */
final class ChannelWriter {
    private static final List<ChannelCloseReason> WIRE_REASONS = List.of(
            ChannelCloseReason.DESTROYED,
            ChannelCloseReason.DORMANCY,
            ChannelCloseReason.LEVEL_UNLOADED,
            ChannelCloseReason.RELEVANCY,
            ChannelCloseReason.TEAR_OFF);

    final long netGuid;

    private final ReplayWriter replay;
    private final Layout layout;
    private final String className;
    private final Bits newActorData;
    private Bits blocks = new Bits();
    private String channelKind = "Actor";
    private boolean open;
    private boolean reliable;

    ChannelWriter(ReplayWriter replay, long netGuid, String className, Bits newActorData) {
        this.replay = replay;
        this.layout = replay.layout;
        this.netGuid = netGuid;
        this.className = className;
        this.newActorData = newActorData;
    }

    ChannelWriter asPlayerController() {
        newActorData.zeros(layout.from(43) ? 72 : layout.from(41) ? 40 : 8);
        return this;
    }

    ChannelWriter ofKind(String kind) {
        channelKind = kind;
        return this;
    }

    ChannelWriter reliably() {
        reliable = true;
        return this;
    }

    ChannelWriter set(String label, Bits value) {
        return raw(
                new Bits().bit(true).bit(true).counted(propertyList(replay.propertyHandle(className, label), value)));
    }

    ChannelWriter set(String label, int value) {
        return set(label, new Bits().int32(value));
    }

    ChannelWriter set(String label, boolean value) {
        return set(label, new Bits().bit(value));
    }

    ChannelWriter refer(String label, long target) {
        return set(label, new Bits().packed(target));
    }

    ChannelWriter move(Vector location, Vector velocity) {
        return set("ReplicatedMovement", layout.movement(location, 100, velocity, false));
    }

    ChannelWriter field(String label, Bits payload) {
        return raw(new Bits()
                .bit(false)
                .bit(true)
                .counted(replay.fieldHandle(className, label).counted(payload)));
    }

    /** A call with one parameter of that size. */
    ChannelWriter call(String name, int parameterBits) {
        return field(name, propertyList(0, new Bits().zeros(parameterBits)));
    }

    ChannelWriter setOnComponent(String name, String componentClass, String label, int value) {
        Bits body = propertyList(replay.propertyHandle(componentClass, label), new Bits().int32(value));
        return raw(new Bits()
                .bit(true)
                .bit(false)
                .packed(replay.export("Owner" + netGuid, name))
                .bit(true)
                .counted(body));
    }

    ChannelWriter setOnSubobject(long subobject, String subobjectClass, String label, int value) {
        Bits block =
                new Bits().bit(true).bit(false).packed(subobject).bit(false).zeros(layout.from(30) ? 1 : 0);
        block.packed(replay.export(ReplayWriter.packageOf(subobjectClass), subobjectClass));
        if (layout.from(18)) {
            block.bit(false).packed(netGuid);
        }
        return raw(block.counted(propertyList(replay.propertyHandle(subobjectClass, label), new Bits().int32(value))));
    }

    ChannelWriter deleteSubobject(long subobject) {
        Bits block = new Bits().bit(false).bit(false).packed(subobject).bit(false);
        return raw(layout.from(30) ? block.bit(true).bits(1, 8) : block.packed(0));
    }

    ChannelWriter raw(Bits content) {
        blocks.append(content);
        return this;
    }

    ChannelWriter send() {
        return send(null, false);
    }

    ChannelWriter sendInTwoParts() {
        return send(null, true);
    }

    ChannelWriter close(ChannelCloseReason reason) {
        return send(reason, false);
    }

    /** The destruction of an actor that has no channel. */
    void sendDestructionNotice() {
        replay.packet(header(true, ChannelCloseReason.DESTROYED, false, true, true, new Bits().packed(netGuid)));
    }

    /** Sends the bunch with {@code exports} in front, as engines did before exports moved to the frame. */
    ChannelWriter sendWithExports(Bits exports) {
        replay.packet(header(!open, null, true, true, true, exports.append(payload())));
        return sent(null);
    }

    static Bits propertyList(int handle, Bits value) {
        return new Bits().bit(false).packed(handle + 1L).counted(value).packed(0);
    }

    private ChannelWriter send(ChannelCloseReason close, boolean split) {
        Bits payload = payload();
        if (split) {
            replay.packet(header(!open, null, false, true, false, new Bits().append(payload, 0, 16)));
            replay.packet(header(false, close, false, false, true, new Bits().append(payload, 16, payload.size())));
        } else {
            replay.packet(header(!open, close, false, true, true, payload));
        }
        return sent(close);
    }

    /** Starts with one NetGUID that must be mapped. */
    private Bits payload() {
        return new Bits()
                .bits(1, 16)
                .packed(999)
                .append(open ? new Bits() : newActorData)
                .append(blocks);
    }

    private ChannelWriter sent(ChannelCloseReason close) {
        open = close == null;
        reliable = false;
        blocks = new Bits();
        return this;
    }

    private Bits header(
            boolean opens, ChannelCloseReason close, boolean exports, boolean first, boolean last, Bits payload) {
        Bits out = new Bits().zeros(layout.from(8) ? 0 : 1).bit(opens || close != null);
        if (opens || close != null) {
            out.bit(opens).bit(close != null);
        }
        if (close != null) {
            out.append(
                    layout.from(7)
                            ? new Bits().ranged(WIRE_REASONS.indexOf(close), 15)
                            : new Bits().bit(close == ChannelCloseReason.DORMANCY));
        }
        out.bit(false).bit(opens || reliable);
        out.append(layout.from(3) ? new Bits().packed(netGuid) : new Bits().ranged((int) netGuid, 10_240));
        boolean notice = opens && close != null && payload.size() <= 16;
        out.bit(exports).bit(last && !notice).bit(!(first && last));
        if (!(first && last)) {
            out.bit(first).zeros(layout.from(36) ? 1 : 0).bit(last);
        }
        return out.append(opens || reliable ? kind() : new Bits())
                .bits(payload.size(), 14)
                .append(payload);
    }

    private Bits kind() {
        if (!layout.from(6)) {
            return new Bits().ranged(channelKind.equals("Actor") ? 2 : 4, 8);
        }
        return channelKind.equals("Actor")
                ? new Bits().bit(true).packed(102)
                : new Bits().bit(false).string(channelKind).int32(0);
    }
}
