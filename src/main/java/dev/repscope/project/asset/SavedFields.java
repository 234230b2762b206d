package dev.repscope.project.asset;

import dev.repscope.event.ActorField;
import dev.repscope.event.Dormancy;
import dev.repscope.event.EngineNamed;
import dev.repscope.event.Role;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** The replication fields that a class's default object, or a placed actor, saves. */
final class SavedFields {
    private SavedFields() {}

    /** A dormancy that the stock engine lacks is given as its name. */
    static Map<ActorField, Object> of(Tags actor) {
        Map<ActorField, Object> fields = new EnumMap<>(ActorField.class);
        for (ActorField field : ActorField.values()) {
            read(actor, field).ifPresent(value -> fields.put(field, value));
        }
        return fields;
    }

    private static Optional<?> read(Tags actor, ActorField field) {
        String name = field.engineName();
        return switch (field.kind()) {
            case FLAG -> actor.flag(field == ActorField.COLLISION ? "bActorEnableCollision" : name);
            case NUMBER -> actor.number(name);
            case DORMANCY -> actor.name(name).map(SavedFields::dormancy);
            // The saved RemoteRole misleads: the engine derives it from bReplicates on loading.
            case ROLE -> actor.flag("bReplicates").map(on -> on ? Role.SIMULATED_PROXY : Role.NONE);
            case ACTOR -> Optional.empty();
        };
    }

    private static Object dormancy(String name) {
        Dormancy known = EngineNamed.find(Dormancy.values(), name);
        return known != null ? known : name;
    }
}
