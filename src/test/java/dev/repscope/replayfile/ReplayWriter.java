package dev.repscope.replayfile;

import dev.repscope.event.Vector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes small replays. Each frame is a chunk of its own, and each bunch a packet. */
final class ReplayWriter {
    private static final int CACHE_SLOTS = 11;

    final Layout layout;
    boolean stillRecording;

    private final Bits chunks = new Bits();
    private final Map<String, List<String>> labelsByGroup = new LinkedHashMap<>();
    private final Map<String, Long> netGuidsByName = new HashMap<>();
    private final List<Bits> fieldExports = new ArrayList<>();
    private final List<Bits> objectExports = new ArrayList<>();
    private final List<Bits> packets = new ArrayList<>();
    private int transformBytes;
    private double seconds;

    ReplayWriter(Layout layout) {
        this.layout = layout;
        this.transformBytes = layout.from(22) ? 80 : 40;
        chunks.int32(0).sized(layout.header());
    }

    ReplayWriter() {
        this(Layout.UE_5_2);
    }

    ReplayWriter withTransformBytes(int bytes) {
        transformBytes = bytes;
        return this;
    }

    /** Ends the frame and begins another. */
    ReplayWriter at(double nextSeconds) {
        Bits data = new Bits()
                .zeros(layout.file() >= 6 ? 128 : layout.file() >= 4 ? 96 : 0)
                .append(frame());
        chunks.int32(1).sized(data);
        seconds = nextSeconds;
        return this;
    }

    ReplayWriter chunk(int type, Bits body) {
        chunks.int32(type).sized(body);
        return this;
    }

    /** An actor spawned during play. */
    ChannelWriter spawn(long netGuid, String className, Vector location) {
        Bits data = new Bits().packed(netGuid).packed(export(packageOf(className), "Default__" + className));
        data.append(layout.from(5) ? new Bits().packed(0) : new Bits()).bit(location != null);
        if (location != null) {
            data.append(layout.from(13) ? new Bits().bit(true) : new Bits())
                    .append(layout.packedVector(location, 10, 24));
        }
        data.bit(false).bit(layout.from(13));
        if (layout.from(13)) {
            data.bit(false).append(layout.exactVector(new Vector(1, 2, 3)));
        }
        return new ChannelWriter(this, netGuid, className, data.bit(false));
    }

    /** An actor of the level, whose class the file does not name. */
    ChannelWriter place(String name, String className) {
        long netGuid = export("PersistentLevel", name);
        return new ChannelWriter(this, netGuid, className, new Bits().packed(netGuid));
    }

    long export(String outer, String name) {
        return netGuidsByName.computeIfAbsent(outer + "." + name, unused -> {
            long netGuid = 1001 + 4L * netGuidsByName.size();
            objectExports.add(new Bits()
                    .packed(netGuid)
                    .bits(5, 8)
                    .packed(netGuid + 2)
                    .bits(1, 8)
                    .packed(0)
                    .string(outer)
                    .string(name)
                    .int32(7));
            return netGuid;
        });
    }

    static String packageOf(String className) {
        return "/Game/" + className;
    }

    /** The next free handle of the class, unless the label has one. Text from a ~ on is not written. */
    int propertyHandle(String className, String label) {
        return handle(packageOf(className) + "." + className, label);
    }

    Bits fieldHandle(String className, String label) {
        String group = (layout.from(15) ? packageOf(className) + "." : "") + className + "_ClassNetCache";
        return new Bits().ranged(handle(group, label), CACHE_SLOTS);
    }

    void packet(Bits content) {
        packets.add(new Bits().append(content).bit(true));
    }

    byte[] toBytes() {
        at(seconds);
        return layout.summary(stillRecording, false, false).append(chunks).toBytes();
    }

    private int handle(String group, String label) {
        List<String> labels = labelsByGroup.computeIfAbsent(group, unused -> new ArrayList<>());
        if (!labels.contains(label)) {
            int index = new ArrayList<>(labelsByGroup.keySet()).indexOf(group);
            Bits export = new Bits().packed(index).packed(labels.isEmpty() ? 1 : 0);
            if (labels.isEmpty()) {
                export.string(group).packed(CACHE_SLOTS);
            }
            fieldExports.add(export.bits(1, 8)
                    .packed(labels.size())
                    .int32(7)
                    .append(layout.label(label.replaceFirst("~.*", ""), 8)));
            labels.add(label);
        }
        return labels.indexOf(label);
    }

    private Bits frame() {
        Bits out = new Bits().int32(0).float32(seconds).packed(fieldExports.size());
        fieldExports.forEach(out::append);
        out.packed(objectExports.size());
        objectExports.forEach(out::sized);
        out.packed(1).string("/Game/Sub");
        if (layout.hasFlag(2)) {
            out.bits(5, 64);
        } else {
            out.string("/Game/Sub")
                    .bits(-1, 64)
                    .bits(-1, 64)
                    .bits(-1, 64)
                    .bits(-1, 64)
                    .bits(-1, 64);
            IntStream.range(40, transformBytes).forEach(unused -> out.bits(-1, 8));
        }
        out.packed(9).packed(2).bits(-1, 16).packed(0);
        if (layout.hasFlag(8)) {
            out.bits(3, 64).bits(-1, 24);
        }
        packets.add(new Bits());
        packets.forEach(packet -> out.append(layout.hasFlag(2) ? new Bits().packed(1) : new Bits())
                .sized(packet));
        Stream.of(fieldExports, objectExports, packets).forEach(List::clear);
        return out;
    }
}
