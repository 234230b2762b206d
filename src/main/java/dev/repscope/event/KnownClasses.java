package dev.repscope.event;

import dev.repscope.event.ClassDeclaration.Component;
import dev.repscope.event.ClassDeclaration.Property;
import dev.repscope.event.ClassDeclaration.Rpc;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A {@link ClassTable} that takes only declarations that make sense and fit the limits. */
final class KnownClasses {
    /** How many members there are, and how long their names are together. */
    private record MemberTotals(long members, long characters) {
        static MemberTotals of(List<Property> properties, List<Component> components, List<Rpc> rpcs) {
            List<String> names = new ArrayList<>();
            properties.forEach(property -> names.add(property.qualifiedName()));
            rpcs.forEach(rpc -> names.add(rpc.qualifiedName()));
            components.forEach(component -> names.add(component.name() + String.join(" ", component.groups())));
            return new MemberTotals(
                    names.size(), names.stream().mapToLong(String::length).sum());
        }

        MemberTotals plus(MemberTotals other, int times) {
            return new MemberTotals(members + other.members * times, characters + other.characters * times);
        }
    }

    private final ClassTable table = new ClassTable();
    private final Spellings groups;
    private MemberTotals total = new MemberTotals(0, 0);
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
        MemberTotals grown = checkSize(given, inherited);
        checkComponents(given.components());
        UnaryOperator<String> componentName = componentNames(given, inherited);
        List<Property> properties = given.properties().stream()
                .map(property -> checked(property, componentName))
                .toList();
        List<Rpc> rpcs =
                given.rpcs().stream().map(rpc -> checked(rpc, componentName)).toList();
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
    private MemberTotals checkSize(ClassDeclaration given, ActorClass inherited) {
        MemberTotals added = MemberTotals.of(given.properties(), given.components(), given.rpcs());
        List<ActorClass> receivers = given.extend() ? inherited.withSubclasses() : List.of(inherited);
        for (ActorClass type : receivers) {
            long held = (long) type.properties().size()
                    + type.components().size()
                    + type.rpcs().size();
            Limits.require(held + added.members(), Limits.MAX_MEMBERS_PER_CLASS, "members in one class");
        }
        MemberTotals grown = total.plus(added, receivers.size());
        if (!given.extend()) {
            grown = grown.plus(
                    MemberTotals.of(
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

    private static Property checked(Property property, UnaryOperator<String> componentName) {
        String name = property.name();
        Values.checkName(name, "the name of a property");
        Values.checkBits(property.bits(), "bits of property " + name);
        checkPropertyCondition(property.condition(), name);
        return new Property(name, property.bits(), property.condition(), spell(property.component(), componentName));
    }

    private static Rpc checked(Rpc rpc, UnaryOperator<String> componentName) {
        Values.checkName(rpc.name(), "the name of an RPC");
        Values.checkBits(rpc.bits(), "bits of RPC " + rpc.name());
        return new Rpc(rpc.name(), rpc.kind(), rpc.reliable(), rpc.bits(), spell(rpc.component(), componentName));
    }

    static void checkPropertyCondition(@Nullable Condition condition, String property) {
        if (condition == Condition.NET_GROUP) {
            throw new InputException(
                    "property " + property + " has COND_NetGroup; expected it on a component, which alone has groups");
        }
    }

    private static @Nullable String spell(@Nullable String component, UnaryOperator<String> componentName) {
        return component == null ? null : componentName.apply(component);
    }

    /** Spells a component as it is declared, by the class already or by this declaration. */
    private static UnaryOperator<String> componentNames(ClassDeclaration given, ActorClass inherited) {
        Members<Component> added = new Members<>("component", Component::name);
        added.addAll(given.components());
        return name -> (added.indexOf(name) >= 0 ? added : inherited.components()).declaredName(name, given.name());
    }
}
