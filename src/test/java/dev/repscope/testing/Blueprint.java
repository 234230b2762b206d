package dev.repscope.testing;

import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.ClassDeclaration.Component;
import dev.repscope.event.ClassDeclaration.Property;
import dev.repscope.event.ClassDeclaration.Rpc;
import dev.repscope.event.Condition;
import dev.repscope.event.RpcKind;
import java.util.ArrayList;
import java.util.List;

/** Builds a class for {@link Match#declare}. A member named {@code Component.Member} belongs to that component. */
public final class Blueprint {
    private final String name;
    private final String base;
    private final List<Property> properties = new ArrayList<>();
    private final List<Component> components = new ArrayList<>();
    private final List<Rpc> rpcs = new ArrayList<>();
    private ActorFields fields = ActorFields.NONE;

    private Blueprint(String name, String base) {
        this.name = name;
        this.base = base;
    }

    public static Blueprint actor(String name) {
        return new Blueprint(name, "Actor");
    }

    public static Blueprint of(String name, String base) {
        return new Blueprint(name, base);
    }

    /** Members to append to a class that is already declared. */
    public static Blueprint extending(String name) {
        return new Blueprint(name, null);
    }

    public Blueprint with(ActorFields... more) {
        fields = fields.overlaidWith(Fields.all(more));
        return this;
    }

    /** A float. */
    public Blueprint property(String member) {
        return property(member, Property.DEFAULT_BITS);
    }

    public Blueprint property(String member, int bits) {
        return property(member, bits, Condition.NONE);
    }

    public Blueprint property(String member, int bits, Condition condition) {
        properties.add(new Property(ownName(member), bits, condition, componentOf(member)));
        return this;
    }

    public Blueprint component(String component, Condition condition, String... groups) {
        components.add(new Component(component, condition, List.of(groups)));
        return this;
    }

    public Blueprint reliableMulticast(String member, int bits) {
        return rpc(member, RpcKind.NET_MULTICAST, true, bits);
    }

    public Blueprint unreliableMulticast(String member, int bits) {
        return rpc(member, RpcKind.NET_MULTICAST, false, bits);
    }

    public Blueprint reliableClient(String member, int bits) {
        return rpc(member, RpcKind.CLIENT, true, bits);
    }

    public Blueprint unreliableClient(String member, int bits) {
        return rpc(member, RpcKind.CLIENT, false, bits);
    }

    public ClassDeclaration declaration() {
        return new ClassDeclaration(name, base, fields, properties, components, rpcs, base == null);
    }

    private Blueprint rpc(String member, RpcKind kind, boolean reliable, int bits) {
        rpcs.add(new Rpc(ownName(member), kind, reliable, bits, componentOf(member)));
        return this;
    }

    private static String ownName(String member) {
        return member.substring(member.indexOf('.') + 1);
    }

    private static String componentOf(String member) {
        return member.contains(".") ? member.substring(0, member.indexOf('.')) : null;
    }
}
