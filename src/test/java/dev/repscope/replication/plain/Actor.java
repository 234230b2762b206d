package dev.repscope.replication.plain;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.Dormancy;
import dev.repscope.event.EngineClass;
import dev.repscope.event.Role;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.settings.ClassSettings;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

final class Actor {
    final long id;
    final ActorClass type;
    final ClassSettings classSettings;
    final boolean placed;
    final String level;
    final Schedule schedule;
    Actor owner;
    Actor instigator;
    Actor parent;
    Dormancy dormancy;
    boolean tornOff;
    boolean destroyed;

    /** Whether Iris owes it a poll (I8, I10). */
    boolean pollRequested = true;

    private final Run run;
    private final Map<String, Property> properties = new LinkedHashMap<>();
    private ActorFields fields;
    private Place ownPlace;
    private boolean followsParent;

    Actor(Run run, Spawn spawn, ActorClass type) {
        this.run = run;
        this.id = spawn.actor();
        this.type = type;
        this.classSettings = run.settings.forClass(type);
        this.placed = spawn.placed();
        this.level = spawn.level();
        this.schedule = new Schedule(run, this);
        this.ownPlace = new Place(spawn.position(), spawn.positionUnknown());
        fields = classSettings.engineClass().defaults().overlaidWith(type.fields());
        overlay(spawn.fields());
        dormancy = fields.dormancy();
    }

    void set(ActorFields given) {
        overlay(given);
        if (given.has(ActorField.NET_DORMANCY) && !classSettings.fields().has(ActorField.NET_DORMANCY)) {
            boolean backToInitial = given.dormancy() == Dormancy.INITIAL && dormancy != Dormancy.INITIAL;
            Dormancy next = backToInitial ? Dormancy.DORMANT_ALL : given.dormancy();
            if (next != dormancy) {
                dormancy = next;
                wakeEverywhere();
            }
        }
    }

    private void overlay(ActorFields given) {
        fields = fields.overlaidWith(given).overlaidWith(classSettings.fields());
        if (given.has(ActorField.ATTACHED_TO)) {
            attachTo(run.actors.get(given.actor(ActorField.ATTACHED_TO)));
        }
        if (given.has(ActorField.OWNER)) {
            owner = run.actors.get(given.actor(ActorField.OWNER));
        }
        if (given.has(ActorField.INSTIGATOR)) {
            instigator = run.actors.get(given.actor(ActorField.INSTIGATOR));
        }
    }

    boolean is(ActorField flag) {
        return fields.flag(flag);
    }

    double number(ActorField field) {
        return fields.number(field);
    }

    boolean isPawn() {
        return classSettings.engineClass().isPawn();
    }

    boolean isPlayerController() {
        return classSettings.engineClass() == EngineClass.PLAYER_CONTROLLER;
    }

    /** Z12. */
    Role remoteRole() {
        if (fields.has(ActorField.REMOTE_ROLE)) {
            return fields.remoteRole();
        }
        boolean possessed = isPawn() && owner != null && run.controlledBy(owner) != null;
        return possessed ? Role.AUTONOMOUS_PROXY : Role.SIMULATED_PROXY;
    }

    boolean isOrIsOwnedBy(Actor other) {
        return this == other || (owner != null && owner.isOrIsOwnedBy(other));
    }

    /** Z13. */
    void attachTo(Actor newParent) {
        if (newParent == parent) {
            return;
        }
        if (followsParent && (parent.place().point() != null || !ownPlace.hasRoot())) {
            ownPlace = parent.place();
        }
        parent = newParent;
        followsParent = newParent != null;
    }

    void moveTo(Vector point) {
        ownPlace = Place.at(point);
        followsParent = false;
    }

    Place place() {
        return place(new HashSet<>());
    }

    private Place place(Set<Actor> asked) {
        if (!asked.add(this)) {
            return Place.UNKNOWN;
        }
        Place ofParent = followsParent ? parent.place(asked) : Place.NOWHERE;
        if (ofParent.point() != null) {
            return ofParent;
        }
        if (ownPlace.unknown() && owner != null) {
            Place ofOwner = owner.place(asked);
            return ofOwner.point() != null ? ofOwner : Place.UNKNOWN;
        }
        return ownPlace.hasRoot() ? ownPlace : ofParent;
    }

    /** Takes in any that the class has gained since the last call (Z46). */
    Collection<Property> properties() {
        for (ClassDeclaration.Property declared : type.properties().all()) {
            if (!properties.containsKey(declared.qualifiedName())) {
                properties.put(declared.qualifiedName(), withNextHandle(declared));
            }
        }
        return properties.values();
    }

    private Property withNextHandle(ClassDeclaration.Property declared) {
        long earlier = properties.values().stream()
                .filter(other -> Objects.equals(other.component, declared.component()))
                .count();
        return new Property(
                declared.qualifiedName(),
                declared.component(),
                (int) earlier + 1,
                classSettings.condition(declared),
                declared.bits());
    }

    /** Null if the class does not declare it. */
    Property property(String name) {
        return properties().stream()
                .filter(property -> property.name.equalsIgnoreCase(name))
                .findFirst()
                .orElse(null);
    }

    void change(Property property, int bits, long value) {
        if (classSettings.flushOnChange()) {
            flushDormancy();
        }
        property.change(bits, value);
    }

    /** C12. */
    void forceNetUpdate() {
        schedule.force();
        pollRequested = true;
        run.driver.forced(this);
        flushDormancy();
    }

    /** D8. */
    void flushDormancy() {
        if (run.settings.dormancyEnabled() && dormancy.isDormantState()) {
            dormancy = dormancy == Dormancy.INITIAL ? Dormancy.DORMANT_ALL : dormancy;
            wakeEverywhere();
        }
    }

    private void wakeEverywhere() {
        pollRequested = true;
        run.connections.forEach(connection -> connection.wake(this));
    }

    /** A reference to a destroyed actor becomes null. */
    void forget(Actor gone) {
        if (parent == gone) {
            attachTo(null);
        }
        owner = owner == gone ? null : owner;
        instigator = instigator == gone ? null : instigator;
    }
}
