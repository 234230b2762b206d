package dev.repscope.replayfile;

import dev.repscope.replayfile.format.ChannelCloseReason;
import dev.repscope.replayfile.format.ContentBlock;
import dev.repscope.replayfile.format.Exports;
import dev.repscope.replayfile.format.NewActor;
import dev.repscope.replayfile.format.RecordedValue;
import dev.repscope.replayfile.format.ReplayFile;
import dev.repscope.replayfile.format.ReplayLimit;
import dev.repscope.replayfile.format.ReplayListener;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;

/** The first pass: finds the class of every actor and subobject, from the file where it says, and by inference elsewhere. */
final class ObjectClasses implements ReplayListener {
    private static final String ARCHETYPE_PREFIX = "Default__";
    private static final ObjectClass UNKNOWN = ObjectClass.unknown("Unknown", null);

    /** Every actor of one class has the same class of component under one name, so they pool their clues. */
    private record Component(String actorClassPath, String name) {}

    private final Exports exports;
    private final Long2ObjectMap<String> recordedPaths = new Long2ObjectOpenHashMap<>();
    private final Long2ObjectMap<ClassInference.Clues> unrecorded = new Long2ObjectLinkedOpenHashMap<>();
    private final Map<Component, ClassInference.Clues> componentClues = new HashMap<>();
    private final Map<String, String> distinctPaths = new HashMap<>();
    private final Long2ObjectMap<ObjectClass> classes = new Long2ObjectOpenHashMap<>();
    private long highestNetGuid;
    private long handlesToInfer;
    private int frame = -1;

    private ObjectClasses(Exports exports) {
        this.exports = exports;
    }

    static ObjectClasses find(ReplayFile replay) throws IOException {
        ObjectClasses found = new ObjectClasses(replay.exports());
        replay.read(found);
        found.resolve();
        return found;
    }

    ObjectClass of(long netGuid) {
        return classes.getOrDefault(netGuid, UNKNOWN);
    }

    /** Whether the file itself names the object's class. */
    boolean isRecorded(long netGuid) {
        return recordedPaths.containsKey(netGuid);
    }

    long highestNetGuid() {
        return highestNetGuid;
    }

    @Override
    public void frame(double seconds) {
        frame++;
    }

    @Override
    public void open(NewActor actor) {
        String archetype = exports.name(actor.archetype());
        if (archetype != null && archetype.startsWith(ARCHETYPE_PREFIX)) {
            record(actor.netGuid(), pathOf(actor.archetype(), archetype.substring(ARCHETYPE_PREFIX.length())));
        } else {
            leaveToInference(
                    actor.netGuid(), () -> noClues(archetype != null ? archetype : nameOf(actor.netGuid()), true));
        }
    }

    @Override
    public void block(long actor, ContentBlock block, boolean reliable) {
        long subobject = block.subobject();
        String className = exports.name(block.subobjectClass());
        if (className != null) {
            record(subobject, pathOf(block.subobjectClass(), className));
        } else if (subobject != Exports.NULL) {
            leaveToInference(subobject, () -> cluesOfComponent(actor, nameOf(subobject)));
        }
        ClassInference.Clues clues = unrecorded.get(subobject != Exports.NULL ? subobject : actor);
        if (clues != null) {
            for (RecordedValue property : block.properties()) {
                if (!clues.firstFrames().containsKey(property.handle())) {
                    ReplayLimit.HANDLES_TO_INFER.check(++handlesToInfer);
                    clues.firstFrames().put(property.handle(), frame);
                }
            }
        }
    }

    @Override
    public void close(long actor, ChannelCloseReason reason) {}

    @Override
    public void destructionNotice(long actor, ChannelCloseReason reason) {
        highestNetGuid = Math.max(highestNetGuid, actor);
    }

    private String pathOf(long objectInPackage, String className) {
        return Objects.requireNonNullElse(exports.name(exports.outer(objectInPackage)), "") + "." + className;
    }

    private void record(long netGuid, String path) {
        recordedPaths.putIfAbsent(netGuid, distinctPaths.computeIfAbsent(path, Function.identity()));
        ReplayLimit.EXPORT_GROUPS.check(distinctPaths.size());
        count(netGuid);
    }

    private void leaveToInference(long netGuid, Supplier<ClassInference.Clues> clues) {
        if (!unrecorded.containsKey(netGuid) && !recordedPaths.containsKey(netGuid)) {
            unrecorded.put(netGuid, clues.get());
            count(netGuid);
        }
    }

    private ClassInference.Clues cluesOfComponent(long actor, String name) {
        String actorClassPath = recordedPaths.get(actor);
        return actorClassPath == null
                ? noClues(name, false)
                : componentClues.computeIfAbsent(new Component(actorClassPath, name), unused -> noClues(name, false));
    }

    private static ClassInference.Clues noClues(String name, boolean actor) {
        return new ClassInference.Clues(name, actor, new Int2IntOpenHashMap(2));
    }

    private String nameOf(long netGuid) {
        return Objects.requireNonNullElse(exports.name(netGuid), UNKNOWN.path());
    }

    private void count(long netGuid) {
        highestNetGuid = Math.max(highestNetGuid, netGuid);
        ReplayLimit.OBJECTS.check((long) recordedPaths.size() + unrecorded.size());
    }

    private void resolve() {
        classes.putAll(new ClassInference(exports, distinctPaths.keySet()).infer(unrecorded));
        unrecorded.clear();
        componentClues.clear();
        Map<String, ObjectClass> byPath = new HashMap<>();
        for (Long2ObjectMap.Entry<String> entry : recordedPaths.long2ObjectEntrySet()) {
            classes.put(
                    entry.getLongKey(),
                    byPath.computeIfAbsent(entry.getValue(), path -> ObjectClass.at(path, exports)));
        }
    }
}
