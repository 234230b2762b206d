package dev.repscope.replayfile;

import dev.repscope.event.EngineClass;
import dev.repscope.event.Vector;
import dev.repscope.replayfile.format.Exports;
import dev.repscope.replayfile.format.NewActor;
import dev.repscope.replayfile.format.ReplayLimit;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The actors and classes of a replay. The first pass that meets one makes it, and later passes get the same object. */
final class ActorCatalog {
    /** Run-time subobjects of one class on one actor share this many component names, however many come and go. */
    private static final int SUBOBJECT_NAMES = 16;

    private static final ObjectClass NEVER_OPENED = ObjectClass.unknown("DestroyedLevelActor", null);

    private final ObjectClasses objects;
    private final Exports exports;
    private final List<ReplayActor> actors = new ArrayList<>();
    private final LongSet usedNetGuids = new LongOpenHashSet();
    private final Map<ObjectClass, ReplayClass> classes = new LinkedHashMap<>();
    private final UniqueNames classNames = new UniqueNames();
    private final Long2ObjectMap<String> subobjectNames = new Long2ObjectOpenHashMap<>();
    private final Map<Siblings, Integer> subobjectCounts = new HashMap<>();
    private long lastId;
    private int memberCount;

    private record Siblings(long actor, ObjectClass type) {}

    ActorCatalog(ObjectClasses objects, Exports exports) {
        this.objects = objects;
        this.exports = exports;
        this.lastId = objects.highestNetGuid();
        Stream.of(EngineClass.values()).forEach(engineClass -> classNames.claim(engineClass.engineName()));
    }

    List<ReplayActor> actors() {
        return actors;
    }

    Collection<ReplayClass> classes() {
        return classes.values();
    }

    /** An id that is no NetGUID of the file's actors. */
    long newId() {
        return ++lastId;
    }

    /** The actor that is {@code ordinal}th to enter the match. */
    ReplayActor opened(int ordinal, NewActor opening) {
        if (ordinal == actors.size()) {
            ReplayClass type = classFor(objects.of(opening.netGuid()));
            if (opening.playerController()) {
                type.markAsPlayerController();
            }
            add(opening.netGuid(), type, opening.location(), opening.yawDegrees());
        }
        return actors.get(ordinal);
    }

    /** As {@link #opened}, for a level actor of which the replay holds nothing but its destruction. */
    ReplayActor neverOpened(int ordinal, long netGuid) {
        if (ordinal == actors.size()) {
            add(netGuid, classFor(NEVER_OPENED), null, 0);
        }
        return actors.get(ordinal);
    }

    static boolean wasOpened(ReplayActor actor) {
        return !actor.type().type().equals(NEVER_OPENED);
    }

    ObjectClass classOf(long subobject) {
        return objects.of(subobject);
    }

    /** The component of the actor's class that a subobject is. */
    String component(ReplayActor actor, long subobject) {
        String name = exports.name(subobject);
        if (name == null) {
            name = subobjectNames.computeIfAbsent(subobject, unused -> nameAfterClass(actor, subobject));
        }
        return actor.type().component(name);
    }

    private String nameAfterClass(ReplayActor actor, long subobject) {
        ObjectClass type = objects.of(subobject);
        int earlier = subobjectCounts.merge(new Siblings(actor.id(), type), 1, Integer::sum) - 1;
        return UniqueNames.shortened(type.name()) + "_" + earlier % SUBOBJECT_NAMES;
    }

    private void add(long netGuid, ReplayClass type, @Nullable Vector location, double yawDegrees) {
        long id = usedNetGuids.add(netGuid) ? netGuid : newId();
        String name = exports.name(netGuid);
        actors.add(new ReplayActor(
                id,
                netGuid,
                type,
                objects.isRecorded(netGuid),
                name == null ? null : UniqueNames.shortened(name),
                location,
                yawDegrees));
        ReplayLimit.OBJECTS.check(actors.size());
    }

    private ReplayClass classFor(ObjectClass type) {
        ReplayClass found = classes.computeIfAbsent(
                type,
                unused -> new ReplayClass(
                        classNames.claim(type.name()), type, () -> ReplayLimit.MEMBERS.check(++memberCount)));
        ReplayLimit.CLASSES.check(classes.size());
        return found;
    }
}
