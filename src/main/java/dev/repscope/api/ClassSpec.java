package dev.repscope.api;

import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.ClassDeclaration.Component;
import dev.repscope.event.ClassDeclaration.Property;
import dev.repscope.event.ClassDeclaration.Rpc;
import dev.repscope.event.RpcKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An actor class and its replicated members, which its subclasses inherit. A member of a component is named
 * {@code Component.Member}, here and in events.
 */
public final class ClassSpec {
    private final String name;
    private final boolean extension;
    private final List<Property> properties = new ArrayList<>();
    private final List<Component> components = new ArrayList<>();
    private final List<Rpc> rpcs = new ArrayList<>();
    private @Nullable String base;
    private @Nullable String path;
    private ActorFields fields = ActorFields.NONE;

    private ClassSpec(String name, boolean extension) {
        this.name = name;
        this.extension = extension;
    }

    /** A new class, which derives from Actor unless it is given a {@link #base}. */
    public static ClassSpec named(String name) {
        return new ClassSpec(name, false);
    }

    /** More members for a class already declared. */
    public static ClassSpec moreMembersOf(String name) {
        return new ClassSpec(name, true);
    }

    /** An earlier class, or Actor, Pawn, Character, PlayerController, Info, PlayerState or GameStateBase. */
    public ClassSpec base(String className) {
        base = className;
        return this;
    }

    /** Its object path, such as {@code /Game/Weapons/WeapGun.WeapGun_C}, which tells apart classes of one name. */
    public ClassSpec path(String objectPath) {
        path = objectPath;
        return this;
    }

    /** The defaults of its actors. */
    public ClassSpec fields(Fields defaults) {
        fields = fields.overlaidWith(defaults.toEvent());
        return this;
    }

    /** A property of 32 bits. */
    public ClassSpec property(String name) {
        return property(name, Property.DEFAULT_BITS);
    }

    /** A property whose value takes {@code bits}. Every move changes one named ReplicatedMovement. */
    public ClassSpec property(String name, int bits) {
        return property(name, bits, Condition.NONE);
    }

    /** A property that replicates only where its condition holds. */
    public ClassSpec property(String name, int bits, Condition condition) {
        properties.add(new Property(memberOf(name), bits, condition.toEvent(), componentOf(name)));
        return this;
    }

    /** A replicated, stably named subobject. */
    public ClassSpec component(String name) {
        return component(name, Condition.NONE);
    }

    /** A component with a condition; {@code groups} are for {@link Condition#NET_GROUP}. */
    public ClassSpec component(String name, Condition condition, String... groups) {
        components.add(new Component(name, condition.toEvent(), List.of(groups)));
        return this;
    }

    /** A NetMulticast RPC whose parameters take {@code bits}. */
    public ClassSpec multicast(String name, Reliability reliability, int bits) {
        return rpc(name, RpcKind.NET_MULTICAST, reliability, bits);
    }

    /** A Client RPC whose parameters take {@code bits}. */
    public ClassSpec clientRpc(String name, Reliability reliability, int bits) {
        return rpc(name, RpcKind.CLIENT, reliability, bits);
    }

    ClassDeclaration toEvent() {
        return new ClassDeclaration(name, base, fields, properties, components, rpcs, extension, path);
    }

    private ClassSpec rpc(String name, RpcKind kind, Reliability reliability, int bits) {
        rpcs.add(new Rpc(memberOf(name), kind, reliability == Reliability.RELIABLE, bits, componentOf(name)));
        return this;
    }

    private static String memberOf(String qualifiedName) {
        return qualifiedName.substring(qualifiedName.indexOf('.') + 1);
    }

    private static @Nullable String componentOf(String qualifiedName) {
        int dot = qualifiedName.indexOf('.');
        return dot < 0 ? null : qualifiedName.substring(0, dot);
    }
}
