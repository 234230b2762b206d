package dev.repscope.findings;

import dev.repscope.traffic.Call;
import dev.repscope.traffic.PropertyState;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;

/** A property or a function of a class, spelt as a setting spells it. */
record Member(ActorType type, String name) {
    static Member of(Call call) {
        return new Member(call.actor().type(), call.rpc().name());
    }

    static Member of(Actor actor, PropertyState property) {
        return new Member(actor.type(), property.property().name());
    }

    @Override
    public String toString() {
        return type.name() + "." + name;
    }
}
