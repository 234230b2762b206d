package dev.repscope.replication;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.Condition;
import dev.repscope.event.Dormancy;
import dev.repscope.event.EventSink;
import dev.repscope.event.GameOverride;
import dev.repscope.event.GameOverride.Edit;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Role;
import dev.repscope.event.Vector;
import dev.repscope.testing.Blueprint;
import java.util.List;

/** Draws the values that events carry. {@code spreadCm} is how far from the origin things are. */
record RandomParts(Chance chance, double spreadCm) {
    static final List<String> PROPERTIES =
            List.of("P0", "P1", "P2", "Part.P3", "Part.P4", "Extra", "ReplicatedMovement");
    static final List<String> RPCS = List.of("R0", "R1", "R2", "R3", "Part.R4", "Part.R5", "Late");
    static final List<String> LEVELS = List.of("Cave", "Tower");

    /** Some lie on a grid, so that distances and priorities tie and meet their limits exactly. */
    Vector position() {
        if (chance.percent(25)) {
            return new Vector(500.0 * chance.between(-4, 4), chance.oneOf(0.0, 2000.0, 8000.0, -15_000.0), 0);
        }
        return new Vector(chance.around(spreadCm), chance.around(spreadCm), chance.around(spreadCm / 10));
    }

    Vector direction() {
        return chance.percent(30)
                ? new Vector(0, -2, 0)
                : new Vector(chance.around(1), chance.around(1), chance.around(1));
    }

    /** Mostly small; now and then near a bunch's limit, in many pieces, or too large to send. */
    int bits() {
        if (chance.percent(88)) {
            return chance.between(0, 300);
        }
        return chance.oneOf(
                chance.between(1000, 4000), chance.between(7540, 7620), chance.between(8000, 70_000), 2000, 600_000);
    }

    int bitsOrUnchanged() {
        return chance.percent(70) ? EventSink.NO_BITS : bits();
    }

    Condition propertyCondition() {
        Condition any = chance.oneOf(Condition.values());
        return any == Condition.NET_GROUP ? Condition.DYNAMIC : any;
    }

    Blueprint type(String name, String base) {
        Blueprint type = Blueprint.of(name, base)
                .with(fields(8))
                .component(
                        "Part",
                        chance.oneOf(Condition.NONE, Condition.NET_GROUP, chance.oneOf(Condition.values())),
                        "Red")
                .unreliableMulticast("R0", 10)
                .reliableMulticast("R1", 33)
                .reliableClient("R2", 200)
                .unreliableClient("R3", 0)
                .unreliableMulticast("Part.R4", 50)
                .reliableClient("Part.R5", 8);
        for (String property : PROPERTIES) {
            if (!property.equals("Extra") && chance.percent(80)) {
                Condition condition =
                        chance.oneOf(Condition.NONE, Condition.NONE, Condition.DYNAMIC, propertyCondition());
                type.property(property, chance.between(1, 130), condition);
            }
        }
        return type;
    }

    /** Each flag has this chance of being given, and the other fields more. No field refers to an actor. */
    ActorFields fields(int percent) {
        ActorFields fields = ActorFields.NONE;
        for (ActorField field : ActorField.values()) {
            if (chance.percent(field.kind() == ActorField.Kind.FLAG ? percent : 3 * percent)) {
                fields = fields.overlaidWith(valueOf(field));
            }
        }
        return fields;
    }

    private ActorFields valueOf(ActorField field) {
        ActorFields none = ActorFields.NONE;
        return switch (field) {
            case NET_PRIORITY -> none.withNumber(field, chance.oneOf(0.0, 0.5, 1.0, 2.7, 50.0));
            case NET_UPDATE_FREQUENCY -> none.withNumber(field, chance.oneOf(0.0, 0.3, 2.0, 8.0, 10.0, 30.0, 100.0));
            case MIN_NET_UPDATE_FREQUENCY -> none.withNumber(field, chance.oneOf(0.0, 0.5, 5.0, 200.0));
            case NET_CULL_DISTANCE_SQUARED -> none.withCullDistance(chance.oneOf(0.0, 2000.0, 8000.0, 30_000.0, 1e12));
            case NET_DORMANCY -> none.withDormancy(chance.oneOf(Dormancy.values()));
            case REMOTE_ROLE -> chance.percent(30) ? none.withRemoteRole(chance.oneOf(Role.values())) : none;
            case OWNER, INSTIGATOR, ATTACHED_TO -> none;
            default -> none.withFlag(field, chance.percent(60));
        };
    }

    LinkFields link() {
        return new LinkFields(
                chance.maybe(50, chance.oneOf(1500, 3000, 10_000, 100_000, 5_000_000)),
                chance.maybe(50, chance.oneOf(0.0, 60.0, 125.0, 400.0)),
                chance.maybe(40, chance.percent(20)),
                chance.maybe(20, chance.percent(30)),
                chance.maybe(40, chance.oneOf(List.of(), List.of("Red"), List.of("Blue", "Red"))));
    }

    GameOverride override() {
        return new GameOverride(
                edit(chance.percent(50)),
                edit(chance.oneOf(0.0, 1.0, 20.0)),
                edit(chance.percent(80)),
                edit(chance.percent(30)));
    }

    private <T> Edit<T> edit(T answer) {
        return chance.percent(50) ? Edit.to(answer) : chance.percent(50) ? Edit.keep() : Edit.clear();
    }
}
