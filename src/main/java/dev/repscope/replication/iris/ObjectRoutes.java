package dev.repscope.replication.iris;

import dev.repscope.settings.ClassSettings;
import dev.repscope.settings.Settings;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Traits;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.HashMap;
import java.util.Map;

/** Each object's route, by actor slot. The actors of a class share one until their traits differ. */
final class ObjectRoutes {
    /** A class's settings, and its latest route with the traits that gave it. */
    private record OfClass(ClassSettings given, Traits traits, ObjectRoute route) {}

    private final Settings settings;
    private final Map<ActorType, OfClass> byClass = new HashMap<>();
    private ObjectRoute[] bySlot = {};

    ObjectRoutes(Settings settings) {
        this.settings = settings;
    }

    /** Must follow an actor's spawn, and every change to it but a move. */
    void refresh(Actor actor) {
        OfClass known = byClass.get(actor.type());
        if (known == null || !known.traits().equals(actor.traits())) {
            ClassSettings given = known != null
                    ? known.given()
                    : settings.forClass(actor.type().declared());
            known = new OfClass(given, actor.traits(), route(actor.traits(), given));
            byClass.put(actor.type(), known);
        }
        bySlot = ObjectArrays.grow(bySlot, actor.slot() + 1);
        bySlot[actor.slot()] = known.route();
    }

    ObjectRoute of(int slot) {
        return bySlot[slot];
    }

    /** A destroyed actor's slot may be another's by now. */
    ObjectRoute of(Actor actor) {
        return actor.isDestroyed()
                ? route(actor.traits(), settings.forClass(actor.type().declared()))
                : of(actor.slot());
    }

    /** That of an actor with the class's defaults. */
    ObjectRoute of(ActorType type) {
        return route(Traits.of(type), settings.forClass(type.declared()));
    }

    private ObjectRoute route(Traits traits, ClassSettings given) {
        return ObjectRoute.of(traits, given, settings.iris(), settings.tickRateHz());
    }
}
