package dev.repscope.event;

import dev.repscope.event.ClassDeclaration.Component;
import dev.repscope.event.ClassDeclaration.Property;
import dev.repscope.event.ClassDeclaration.Rpc;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A class with all that it inherits. Its members only ever grow at the end, in the order of their handles (Z46). */
public final class ActorClass {
    private final String name;
    private final @Nullable ActorClass parent;
    private final EngineClass engineClass;
    private final ActorFields fields;
    private final List<String> lineage;
    private final Members<Property> properties = new Members<>("property", Property::qualifiedName);
    private final Members<Component> components = new Members<>("component", Component::name);
    private final Members<Rpc> rpcs = new Members<>("RPC", Rpc::qualifiedName);
    private final List<ActorClass> subclasses = new ArrayList<>();

    ActorClass(EngineClass engineClass, @Nullable ActorClass parent) {
        this.name = engineClass.engineName();
        this.parent = parent;
        this.engineClass = engineClass;
        this.fields = ActorFields.NONE;
        this.lineage = lineageOf(name, List.of(), parent);
    }

    ActorClass(String name, ActorClass parent, ActorFields ownFields, List<String> ancestors) {
        this.name = name;
        this.parent = parent;
        this.engineClass = parent.engineClass;
        this.fields = parent.fields.overlaidWith(ownFields);
        this.lineage = lineageOf(name, ancestors, parent);
        components.addAll(parent.components.all());
        properties.addAll(parent.properties.all());
        rpcs.addAll(parent.rpcs.all());
    }

    public String name() {
        return name;
    }

    /** Null for Actor alone. */
    public @Nullable ActorClass parent() {
        return parent;
    }

    /** Its own name and its ancestors', with those that only a project knows. A setting for any of them reaches it. */
    public List<String> lineage() {
        return lineage;
    }

    /** The nearest of the engine's own classes, which supplies the defaults. */
    public EngineClass engineClass() {
        return engineClass;
    }

    /** The fields that this class and its ancestors declare, without the engine's defaults. */
    public ActorFields fields() {
        return fields;
    }

    public Members<Property> properties() {
        return properties;
    }

    public Members<Component> components() {
        return components;
    }

    public Members<Rpc> rpcs() {
        return rpcs;
    }

    /** Whether this class is {@code ancestor} or derives from it. */
    public boolean isA(ActorClass ancestor) {
        for (ActorClass type = this; type != null; type = type.parent) {
            if (type == ancestor) {
                return true;
            }
        }
        return false;
    }

    /** This class and all that derive from it, each after its parent. */
    public List<ActorClass> withSubclasses() {
        List<ActorClass> family = new ArrayList<>(List.of(this));
        for (int i = 0; i < family.size(); i++) {
            family.addAll(family.get(i).subclasses);
        }
        return family;
    }

    /** A property's or an RPC's name as it was declared, refusing an unknown one. */
    String declaredMemberName(String member) {
        return (rpcs.indexOf(member) >= 0 ? rpcs : properties).declaredName(member, name);
    }

    void addSubclass(ActorClass subclass) {
        subclasses.add(subclass);
    }

    /** Refuses members that {@link #add} could not take, changing nothing. */
    void checkRoomFor(ClassDeclaration declaration) {
        components.checkNew(declaration.components(), name);
        properties.checkNew(declaration.properties(), name);
        rpcs.checkNew(declaration.rpcs(), name);
    }

    void add(ClassDeclaration declaration) {
        components.addAll(declaration.components());
        properties.addAll(declaration.properties());
        rpcs.addAll(declaration.rpcs());
    }

    private static List<String> lineageOf(String name, List<String> ancestors, @Nullable ActorClass parent) {
        return Stream.of(List.of(name), ancestors, parent == null ? List.<String>of() : parent.lineage)
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    @Override
    public String toString() {
        return name;
    }
}
