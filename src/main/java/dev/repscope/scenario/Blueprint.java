package dev.repscope.scenario;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.ClassDeclaration.Component;
import dev.repscope.event.ClassDeclaration.Property;
import dev.repscope.event.ClassDeclaration.Rpc;
import dev.repscope.event.Condition;
import dev.repscope.event.Dormancy;
import dev.repscope.event.EngineClass;
import dev.repscope.event.RpcKind;
import java.util.ArrayList;
import java.util.List;

/** Builds a class declaration. */
final class Blueprint {
    private final String name;
    private final EngineClass base;
    private final List<Property> properties = new ArrayList<>();
    private final List<Component> components = new ArrayList<>();
    private final List<Rpc> rpcs = new ArrayList<>();
    private ActorFields fields = ActorFields.NONE;

    Blueprint(String name, EngineClass base) {
        this.name = name;
        this.base = base;
    }

    static Blueprint actor(String name) {
        return new Blueprint(name, EngineClass.ACTOR);
    }

    Blueprint with(ActorField flag, boolean value) {
        fields = fields.withFlag(flag, value);
        return this;
    }

    Blueprint with(ActorField number, double value) {
        fields = fields.withNumber(number, value);
        return this;
    }

    Blueprint with(Dormancy dormancy) {
        fields = fields.withDormancy(dormancy);
        return this;
    }

    Blueprint culledAt(double centimetres) {
        fields = fields.withCullDistance(centimetres);
        return this;
    }

    Blueprint moving(int bits) {
        return property(Property.MOVEMENT, bits, Condition.SIMULATED_OR_PHYSICS);
    }

    Blueprint property(String property, int bits) {
        return property(property, bits, Condition.NONE);
    }

    Blueprint property(String property, int bits, Condition condition) {
        properties.add(new Property(property, bits, condition, null));
        return this;
    }

    /** Adds a component whose properties all have this size and condition. */
    Blueprint component(String component, List<String> members, int bits, Condition condition) {
        components.add(new Component(component, Condition.NONE, List.of()));
        members.forEach(member -> properties.add(new Property(member, bits, condition, component)));
        return this;
    }

    Blueprint unreliable(RpcKind kind, String rpc, int bits) {
        rpcs.add(new Rpc(rpc, kind, false, bits, null));
        return this;
    }

    Blueprint reliable(RpcKind kind, String rpc, int bits) {
        rpcs.add(new Rpc(rpc, kind, true, bits, null));
        return this;
    }

    void declare(Stage stage) {
        stage.sink()
                .declareClass(
                        new ClassDeclaration(name, base.engineName(), fields, properties, components, rpcs, false));
    }
}
