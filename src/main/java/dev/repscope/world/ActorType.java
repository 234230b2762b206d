package dev.repscope.world;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.Condition;
import dev.repscope.event.EngineClass;
import dev.repscope.event.RpcKind;
import dev.repscope.settings.ClassSettings;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A class as the settings leave it. */
public final class ActorType {
    /** A stably named subobject; {@code object} numbers it from 1, since 0 is the actor itself. */
    public record Component(String name, int object, Condition condition, List<String> groups) {}

    /** A replicated property; {@code index} counts within the class and {@code handle} within its object (W7). */
    public record Property(
            String name,
            int index,
            int handle,
            int defaultBits,
            Condition condition,
            @Nullable Component component) {}

    /** A remote function; {@code index} counts within the class. */
    public record Rpc(
            String name,
            int index,
            RpcKind kind,
            boolean reliable,
            int defaultBits,
            @Nullable Component component) {
        /** Such a call waits in a short queue for its actor's next update (N7, I31). */
        public boolean isUnreliableMulticast() {
            return kind == RpcKind.NET_MULTICAST && !reliable;
        }
    }

    private final int index;
    private final ActorClass declared;
    private final ClassSettings settings;
    private final EngineClass engineClass;
    private final ActorFields defaults;
    private final boolean flushOnChange;
    private final List<Component> components = new ArrayList<>();
    private final List<Property> properties = new ArrayList<>();
    private final List<Rpc> rpcs = new ArrayList<>();
    private final IntArrayList handlesByObject = IntArrayList.of(0);
    private @Nullable Property movement;

    ActorType(int index, ActorClass declared, ClassSettings settings) {
        this.index = index;
        this.declared = declared;
        this.settings = settings;
        this.engineClass = settings.engineClass();
        this.defaults = settings.defaults();
        this.flushOnChange = settings.flushOnChange();
        adoptNewMembers();
    }

    /** Counts from 0 in the order declared, the engine's own classes first. */
    public int index() {
        return index;
    }

    public String name() {
        return declared.name();
    }

    public ActorClass declared() {
        return declared;
    }

    public EngineClass engineClass() {
        return engineClass;
    }

    /** What an actor of this class starts with when its spawn gives no field. */
    public ActorFields defaults() {
        return defaults;
    }

    /** Whether the settings pretend that the game flushes dormancy before each change. */
    public boolean flushesOnChange() {
        return flushOnChange;
    }

    public List<Property> properties() {
        return Collections.unmodifiableList(properties);
    }

    /** How many properties the actor itself has, for 0, or the component with this {@link Component#object}. */
    public int propertyCount(int object) {
        return handlesByObject.getInt(object);
    }

    public List<Rpc> rpcs() {
        return Collections.unmodifiableList(rpcs);
    }

    public Property property(String name) {
        return properties.get(declared.properties().require(name, name()));
    }

    public Rpc rpc(String name) {
        return rpcs.get(declared.rpcs().require(name, name()));
    }

    /** ReplicatedMovement, if the class declares it. */
    public @Nullable Property movement() {
        return movement;
    }

    /** The fields that class settings fix, whatever the recording says. */
    public ActorFields forcedFields() {
        return settings.fields();
    }

    /** Catches up with an extension of the declared class. */
    void adoptNewMembers() {
        while (components.size() < declared.components().size()) {
            ClassDeclaration.Component next = declared.components().get(components.size());
            components.add(new Component(next.name(), components.size() + 1, settings.condition(next), next.groups()));
            handlesByObject.add(0);
        }
        while (properties.size() < declared.properties().size()) {
            adopt(declared.properties().get(properties.size()));
        }
        while (rpcs.size() < declared.rpcs().size()) {
            ClassDeclaration.Rpc next = declared.rpcs().get(rpcs.size());
            rpcs.add(new Rpc(
                    next.qualifiedName(),
                    rpcs.size(),
                    next.kind(),
                    settings.reliable(next),
                    next.bits(),
                    componentOf(next)));
        }
    }

    private void adopt(ClassDeclaration.Property next) {
        Component component = componentOf(next);
        int object = component == null ? 0 : component.object();
        int handle = handlesByObject.getInt(object) + 1;
        handlesByObject.set(object, handle);
        Property property = new Property(
                next.qualifiedName(), properties.size(), handle, next.bits(), settings.condition(next), component);
        properties.add(property);
        if (property.name().equalsIgnoreCase(ClassDeclaration.Property.MOVEMENT)) {
            movement = property;
        }
    }

    private @Nullable Component componentOf(ClassDeclaration.Member member) {
        String name = member.component();
        return name == null ? null : components.get(declared.components().require(name, name()));
    }

    @Override
    public String toString() {
        return name();
    }
}
