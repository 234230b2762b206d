package dev.repscope.event;

import dev.repscope.event.ClassDeclaration.Component;
import dev.repscope.event.ClassDeclaration.Property;
import dev.repscope.event.ClassDeclaration.Rpc;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link ClassTable} that takes only declarations that make sense and fit the limits. */
final class KnownClasses {
    /** What a set of members costs to keep. */
    private record Weight(long members, long characters) {
        static Weight of(List<Property> properties, List<Component> components, List<Rpc> rpcs) {
            List<String> names = new ArrayList<>();
            properties.forEach(property -> names.add(property.qualifiedName()));
            rpcs.forEach(rpc -> names.add(rpc.qualifiedName()));
            components.forEach(component -> names.add(component.name() + String.join(" ", component.groups())));
            return new Weight(
                    names.size(), names.stream().mapToLong(String::length).sum());
        }

        Weight plus(Weight other, int times) {
            return new Weight(members + other.members * times, characters + other.characters * times);
        }
    }

    private final ClassTable table = new ClassTable();
    private final Spellings groups;
    private Weight total = new Weight(0, 0);
    private int declaredCount;

    KnownClasses(Spellings groups) {
        this.groups = groups;
    }

    ActorClass require(String name) {
        Values.checkDisplayName(name, "the name of a class");
        return table.require(name);
    }

    /** Returns the declaration with every name that it refers to spelt as declared. */
    ClassDeclaration declare(ClassDeclaration given) {
        Values.checkName(given.name(), "the name of a class");
        Values.checkText(given.path(), "the path of a class");
        ActorClass inherited = given.extend() ? checkExtension(given) : checkNewClass(given);
        Weight grown = checkSize(given, inherited);
        checkComponents(given.components());
        Members<Component> components = new Members<>("component", Component::name);
        components.addAll(inherited.components().all());
        components.addAll(given.components());
        List<Property> properties = given.properties().stream()
                .map(property -> checked(property, components, given.name()))
                .toList();
        List<Rpc> rpcs = given.rpcs().stream()
                .map(rpc -> checked(rpc, components, given.name()))
                .toList();
        String base = given.base() == null ? null : require(given.base()).name();
        ActorClass declared = table.declare(new ClassDeclaration(
                given.name(),
                base,
                given.fields(),
                properties,
                given.components(),
                rpcs,
                given.extend(),
                given.path()));
        total = grown;
        declaredCount += given.extend() ? 0 : 1;
        List<Component> spelt = given.components().stream()
                .map(part -> new Component(part.name(), part.condition(), groups.spell(part.groups())))
                .toList();
        return new ClassDeclaration(
                declared.name(), base, given.fields(), properties, spelt, rpcs, given.extend(), given.path());
    }

    /** Returns the class that is extended. */
    private ActorClass checkExtension(ClassDeclaration given) {
        ActorClass extended = require(given.name());
        if (!given.fields().isEmpty()) {
            throw new InputException("the extension of class " + extended + " gives "
                    + given.fields().given().iterator().next().engineName() + "; expected members only");
        }
        if (given.base() != null && require(given.base()) != extended.parent()) {
            throw new InputException("the extension of class " + extended + " gives another base, " + given.base()
                    + "; expected members only");
        }
        return extended;
    }

    /** Returns its base. */
    private ActorClass checkNewClass(ClassDeclaration given) {
        Limits.require(declaredCount + 1L, Limits.MAX_CLASSES, "classes");
        Values.checkNumbers(given.fields());
        for (ActorField field : given.fields().given()) {
            if (field.kind() == ActorField.Kind.ACTOR) {
                throw new InputException("class " + given.name() + " gives " + field.engineName()
                        + "; expected it in spawn or set, as a class cannot refer to an actor");
            }
        }
        ActorClass base = require(given.base() != null ? given.base() : EngineClass.ACTOR.engineName());
        int depth = 0;
        for (ActorClass ancestor = base; ancestor != null; ancestor = ancestor.parent()) {
            depth++;
        }
        Limits.require(depth, Limits.MAX_DEPTH, "links in a chain of base classes");
        return base;
    }

    /** Returns the total with this declaration in it. */
    private Weight checkSize(ClassDeclaration given, ActorClass inherited) {
        Weight added = Weight.of(given.properties(), given.components(), given.rpcs());
        List<ActorClass> receivers = given.extend()
                ? table.all().stream().filter(type -> type.isA(inherited)).toList()
                : List.of(inherited);
        for (ActorClass type : receivers) {
            long held = (long) type.properties().size()
                    + type.components().size()
                    + type.rpcs().size();
            Limits.require(held + added.members(), Limits.MAX_MEMBERS_PER_CLASS, "members in one class");
        }
        Weight grown = total.plus(added, receivers.size());
        if (!given.extend()) {
            grown = grown.plus(
                    Weight.of(
                            inherited.properties().all(),
                            inherited.components().all(),
                            inherited.rpcs().all()),
                    1);
        }
        Limits.require(grown.members(), Limits.MAX_TOTAL_MEMBERS, "members in all classes together");
        Limits.require(
                grown.characters(), Limits.MAX_TOTAL_MEMBER_CHARACTERS, "characters in the names of all members");
        return grown;
    }

    private void checkComponents(List<Component> components) {
        for (Component component : components) {
            Values.checkName(component.name(), "the name of a component");
            Limits.require(component.groups().size(), Limits.MAX_LIST_LENGTH, "groups in one list");
        }
        groups.check(components.stream().flatMap(part -> part.groups().stream()).toList());
    }

    private static Property checked(Property property, Members<Component> components, String className) {
        String name = property.name();
        Values.checkName(name, "the name of a property");
        Values.checkBits(property.bits(), "bits of property " + name);
        checkPropertyCondition(property.condition(), name);
        return new Property(
                name, property.bits(), property.condition(), spell(property.component(), components, className));
    }

    private static Rpc checked(Rpc rpc, Members<Component> components, String className) {
        Values.checkName(rpc.name(), "the name of an RPC");
        Values.checkBits(rpc.bits(), "bits of RPC " + rpc.name());
        return new Rpc(
                rpc.name(), rpc.kind(), rpc.reliable(), rpc.bits(), spell(rpc.component(), components, className));
    }

    static void checkPropertyCondition(@Nullable Condition condition, String property) {
        if (condition == Condition.NET_GROUP) {
            throw new InputException(
                    "property " + property + " has COND_NetGroup; expected it on a component, which alone has groups");
        }
    }

    private static @Nullable String spell(@Nullable String component, Members<Component> known, String className) {
        return component == null ? null : known.declaredName(component, className);
    }
}
