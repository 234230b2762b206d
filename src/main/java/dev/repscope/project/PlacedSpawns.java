package dev.repscope.project;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.Limits;
import dev.repscope.event.Positions;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.project.MapActors.Placing;
import dev.repscope.project.asset.PlacedActor;
import dev.repscope.text.Units;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Gives placed actors the class, position and overrides that their map has. What was recorded for one stays. */
final class PlacedSpawns {
    /** A spawn as the map has it, and what must be declared before it. */
    record Correction(List<ClassDeclaration> declarations, Spawn spawn) {}

    private final MapActors maps;
    private final ClassRewriter classes;
    private final boolean classesAreGuessed;
    private final Long2ObjectMap<Correction> byActor = new Long2ObjectOpenHashMap<>();
    private final Set<String> classesWithDormantActors = new HashSet<>();
    private final List<String> withNoPosition = new ArrayList<>();

    PlacedSpawns(MapActors maps, ClassRewriter classes, boolean classesAreGuessed) {
        this.maps = maps;
        this.classes = classes;
        this.classesAreGuessed = classesAreGuessed;
    }

    /** Returns the name of the actor's class. */
    String add(Spawn recorded) {
        Correction correction =
                maps.find(recorded).map(placing -> correct(recorded, placing)).orElse(null);
        if (correction == null) {
            return recorded.className();
        }
        byActor.put(recorded.actor(), correction);
        if (FieldValues.areDormant(correction.spawn.fields())) {
            classesWithDormantActors.add(correction.spawn.className());
        }
        return correction.spawn.className();
    }

    @Nullable
    Correction of(long actor) {
        return byActor.get(actor);
    }

    boolean hasDormant(String className) {
        return classesWithDormantActors.contains(className);
    }

    int count() {
        return byActor.size();
    }

    void addNotesTo(ProjectNotes notes) {
        maps.noteThoseNotFound();
        if (!withNoPosition.isEmpty()) {
            notes.add("No position is known for these placed actors, which have no root component, hang from a socket"
                    + " or from another file, or lie in a moved level: " + Units.list(withNoPosition, 5));
        }
    }

    private Correction correct(Spawn recorded, Placing placing) {
        PlacedActor actor = placing.actor();
        String realName = classesAreGuessed ? classes.nameOf(actor.classPath()) : recorded.className();
        boolean wrongClass = !realName.equalsIgnoreCase(recorded.className());
        List<ClassDeclaration> declarations =
                wrongClass ? classes.correct(recorded.className(), actor.classPath()) : List.of();
        Vector position = recorded.positionUnknown() ? rounded(actor.position()) : recorded.position();
        boolean stillUnknown = recorded.positionUnknown() && position == null;
        if (stillUnknown && !actor.classPath().contains("WorldSettings")) {
            withNoPosition.add(actor.name());
        }
        return new Correction(
                declarations,
                new Spawn(
                        recorded.actor(),
                        realName,
                        recorded.name(),
                        position,
                        stillUnknown,
                        true,
                        recorded.level(),
                        overrides(actor).overlaidWith(recorded.fields())));
    }

    /** An actor that is in the match did replicate, whatever its map says. */
    private static ActorFields overrides(PlacedActor actor) {
        ActorFields fields = ActorFields.NONE;
        for (Map.Entry<ActorField, Object> override : actor.overrides().entrySet()) {
            if (override.getKey() != ActorField.REMOTE_ROLE && FieldValues.isUsable(override.getValue())) {
                fields = FieldValues.with(fields, override.getKey(), override.getValue());
            }
        }
        return fields;
    }

    private static @Nullable Vector rounded(@Nullable Vector position) {
        if (position == null) {
            return null;
        }
        double[] xyz = DoubleStream.of(position.x(), position.y(), position.z())
                .filter(coordinate -> Math.abs(coordinate) <= Limits.MAX_COORDINATE_CM)
                .map(coordinate -> Positions.toCentimetres(Positions.toSteps(coordinate)))
                .toArray();
        return xyz.length == 3 ? new Vector(xyz[0], xyz[1], xyz[2]) : null;
    }
}
