package dev.repscope.event;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code class} event, as written. {@link ClassTable} works out what it inherits.
 *
 * @param base an earlier class or an {@link EngineClass}; null for Actor
 * @param extend whether it appends members to a class already declared
 * @param path the class's object path, such as {@code /Game/Weapons/WeapGun.WeapGun_C}, if the source knows it
 * @param ancestors the names of the classes that a project derives it from, nearest first; they are never recorded
 */
public record ClassDeclaration(
        String name,
        @Nullable String base,
        ActorFields fields,
        List<Property> properties,
        List<Component> components,
        List<Rpc> rpcs,
        boolean extend,
        @Nullable String path,
        List<String> ancestors) {

    public ClassDeclaration {
        properties = List.copyOf(properties);
        components = List.copyOf(components);
        rpcs = List.copyOf(rpcs);
        ancestors = List.copyOf(ancestors);
    }

    /** A class as a match records it. */
    public ClassDeclaration(
            String name,
            @Nullable String base,
            ActorFields fields,
            List<Property> properties,
            List<Component> components,
            List<Rpc> rpcs,
            boolean extend,
            @Nullable String path) {
        this(name, base, fields, properties, components, rpcs, extend, path, List.of());
    }

    /** A class whose object path is not known. */
    public ClassDeclaration(
            String name,
            @Nullable String base,
            ActorFields fields,
            List<Property> properties,
            List<Component> components,
            List<Rpc> rpcs,
            boolean extend) {
        this(name, base, fields, properties, components, rpcs, extend, null);
    }

    /** Something that belongs to the actor itself or to one of its components. */
    public sealed interface Member permits Property, Rpc {
        String name();

        @Nullable
        String component();

        /** The name that events use: {@code Member} or {@code Component.Member}. */
        default String qualifiedName() {
            return component() == null ? name() : component() + "." + name();
        }
    }

    /** A replicated property; {@code bits} is the size of the value alone. */
    public record Property(
            String name,
            int bits,
            Condition condition,
            @Nullable String component) implements Member {
        public static final int DEFAULT_BITS = 32;

        /** The property that every {@code move} changes, in a class that declares it. */
        public static final String MOVEMENT = "ReplicatedMovement";

        public static Property of(String name, int bits) {
            return new Property(name, bits, Condition.NONE, null);
        }
    }

    /** A stably named subobject. */
    public record Component(String name, Condition condition, List<String> groups) {
        public Component {
            groups = List.copyOf(groups);
        }
    }

    /** A call from the server; {@code bits} is the size of its parameters. */
    public record Rpc(
            String name,
            RpcKind kind,
            boolean reliable,
            int bits,
            @Nullable String component) implements Member {}
}
