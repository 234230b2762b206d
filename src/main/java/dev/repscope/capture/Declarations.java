package dev.repscope.capture;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.ClassDeclaration.Component;
import dev.repscope.event.ClassDeclaration.Property;
import dev.repscope.event.ClassDeclaration.Rpc;
import dev.repscope.event.Condition;
import dev.repscope.event.Dormancy;
import dev.repscope.event.EventSink;
import dev.repscope.event.InputException;
import dev.repscope.event.Observation;
import dev.repscope.event.Role;
import dev.repscope.event.RpcKind;
import dev.repscope.event.Session;
import dev.repscope.event.Source;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads what a capture declares: its session, its classes and the fields of actors. */
final class Declarations {
    static final int FORMAT = 1;

    private static final List<ActorField> ACTOR_FIELDS = List.of(ActorField.values());

    private Declarations() {}

    static Session session(JsonFields event) {
        JsonValue format = event.required("format");
        if (format.asInt() != FORMAT) {
            throw format.expected(FORMAT + "; a later format needs a newer RepScope");
        }
        return new Session(
                event.optionalText("name"),
                event.orElse("tickRate", JsonValue::asNumber, Session.DEFAULT_TICK_RATE_HZ),
                event.orElse("settings", Declarations::settings, Map.of()),
                event.optionalText("driver"),
                event.optional("source", source -> source(event, source)));
    }

    static ClassDeclaration actorClass(JsonFields event) {
        return new ClassDeclaration(
                event.text("name"),
                event.optionalText("base"),
                actorFields(event),
                event.objects("properties", Declarations::property),
                event.objects("components", Declarations::component),
                event.objects("rpcs", Declarations::rpc),
                event.flag("extend", false),
                event.optionalText("path"));
    }

    static ActorFields actorFields(JsonFields event) {
        ActorFields fields = ActorFields.NONE;
        for (ActorField field : ACTOR_FIELDS) {
            String name = field.engineName();
            JsonValue value = field.kind() == ActorField.Kind.ACTOR ? event.written(name) : event.optional(name);
            if (value != null) {
                fields = with(fields, field, value);
            }
        }
        JsonValue distance = event.optional(ActorField.NET_CULL_DISTANCE);
        return distance == null ? fields : withCullDistance(fields, distance);
    }

    static long actorOrNone(JsonValue value) {
        return value.isNull() ? EventSink.NONE : value.asLong();
    }

    static Condition condition(JsonValue value) {
        return value.asConstant(Condition.values());
    }

    private static ActorFields with(ActorFields fields, ActorField field, JsonValue value) {
        return switch (field.kind()) {
            case FLAG -> fields.withFlag(field, value.asFlag());
            case NUMBER -> fields.withNumber(field, value.asNumber());
            case DORMANCY -> fields.withDormancy(value.asConstant(Dormancy.values()));
            case ROLE -> fields.withRemoteRole(value.asConstant(Role.values()));
            case ACTOR -> fields.withActor(field, actorOrNone(value));
        };
    }

    private static ActorFields withCullDistance(ActorFields fields, JsonValue distance) {
        if (fields.has(ActorField.NET_CULL_DISTANCE_SQUARED)) {
            throw new InputException("both NetCullDistance and NetCullDistanceSquared are given; expected one");
        }
        if (distance.asNumber() < 0) {
            throw distance.expected("a distance of 0 or more");
        }
        return fields.withCullDistance(distance.asNumber());
    }

    private static Map<String, String> settings(JsonValue object) {
        if (!object.isObject()) {
            throw object.expected("an object such as {\"RelevantTimeout\":5}");
        }
        Map<String, String> settings = new LinkedHashMap<>();
        for (JsonValue setting : object.children()) {
            if (!setting.isNull() && settings.put(setting.name(), setting.asText()) != null) {
                throw new InputException("the setting \"" + setting.name() + "\" is given twice");
            }
        }
        return settings;
    }

    private static Source source(JsonFields event, JsonValue value) {
        if (!value.isObject()) {
            return new Source(Source.CAPTURE, value.asText(), List.of(), List.of());
        }
        return event.nested(
                value,
                source -> new Source(
                        source.orElse("kind", JsonValue::asText, Source.CAPTURE),
                        source.orElse("description", JsonValue::asText, ""),
                        source.texts("assumptions"),
                        source.texts("unchecked"),
                        source.texts("maps"),
                        source.objects("observations", Declarations::observation)));
    }

    private static Observation observation(JsonFields observation) {
        double value = observation.required("value").asNumber();
        return new Observation(
                observation.text("setting"),
                value,
                observation.orElse("proven", JsonValue::asNumber, value),
                observation.orElse("evidence", JsonValue::asText, ""));
    }

    private static Property property(JsonFields property) {
        return new Property(
                property.text("name"),
                property.count("bits", Property.DEFAULT_BITS),
                property.orElse("condition", Declarations::condition, Condition.NONE),
                property.optionalText("component"));
    }

    private static Component component(JsonFields component) {
        return new Component(
                component.text("name"),
                component.orElse("condition", Declarations::condition, Condition.NONE),
                component.texts("groups"));
    }

    private static Rpc rpc(JsonFields rpc) {
        JsonValue kind = rpc.required("kind");
        if (kind.asText().strip().equalsIgnoreCase("Server")) {
            throw new InputException(
                    "RPC " + rpc.text("name")
                            + " is a Server RPC, and traffic from clients is not modelled; leave it and its calls out of the capture");
        }
        return new Rpc(
                rpc.text("name"),
                kind.asConstant(RpcKind.values()),
                rpc.flag("reliable", false),
                rpc.count("bits", 0),
                rpc.optionalText("component"));
    }
}
