package dev.repscope.replication.state;

import dev.repscope.event.Condition;
import dev.repscope.traffic.PropertyState;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import org.jspecify.annotations.Nullable;

/** A row of the {@link PropertyTable}, as observers see it. */
public final class PropertyView implements PropertyState {
    private final ActorTable actors;
    private final Actor actor;
    private final ActorType.Property property;
    private final int row;

    PropertyView(ActorTable actors, Actor actor, int row) {
        this.actors = actors;
        this.actor = actor;
        this.property = actors.properties().property(row);
        this.row = row;
    }

    /** Fails once the actor is destroyed, so that a late reader does not get another actor's figures. */
    public int row() {
        if (actor.isDestroyed()) {
            throw new IllegalStateException(actor + " is destroyed");
        }
        return row;
    }

    @Override
    public ActorType.Property property() {
        return property;
    }

    @Override
    public @Nullable Barrier barrierFor(Client client, boolean initial) {
        ActorType.Component component = property.component();
        if (component != null && !Conditions.permits(component, actors, actor.slot(), client, initial)) {
            return new Barrier(component.name(), component.condition());
        }
        Condition condition = actors.properties().condition(row());
        if (!Conditions.permits(condition, actors, actor.slot(), client, initial)) {
            return new Barrier(property.name(), condition);
        }
        return actors.properties().isActive(row) ? null : new Barrier(property.name(), null);
    }

    @Override
    public int valueBits() {
        return actors.properties().valueBits(row());
    }

    @Override
    public double firstChangeSeconds() {
        return actors.properties().firstChangeSeconds(row());
    }

    @Override
    public double lastChangeSeconds() {
        return actors.properties().lastChangeSeconds(row());
    }

    @Override
    public int version() {
        return actors.properties().version(row());
    }
}
