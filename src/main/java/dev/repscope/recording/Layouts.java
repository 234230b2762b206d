package dev.repscope.recording;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.ClassDeclaration.Component;
import dev.repscope.event.ClassDeclaration.Property;
import dev.repscope.event.ClassDeclaration.Rpc;
import dev.repscope.event.Condition;
import dev.repscope.event.Dormancy;
import dev.repscope.event.GameOverride;
import dev.repscope.event.GameOverride.Edit;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Observation;
import dev.repscope.event.Positions;
import dev.repscope.event.Role;
import dev.repscope.event.RpcKind;
import dev.repscope.event.Session;
import dev.repscope.event.Source;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.event.View;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** How the values that events carry are packed. Each writer stands beside its reader. */
final class Layouts {
    private static final ActorField[] ACTOR_FIELDS = ActorField.values();

    private Layouts() {}

    static void packSession(Packer out, Session session) {
        out.optional(session.name(), Packer::text);
        out.real(session.tickRateHz());
        out.unsigned(session.settings().size());
        session.settings().forEach((key, value) -> {
            out.text(key);
            out.text(value);
        });
        out.optional(session.driver(), Packer::text);
        out.optional(session.source(), Layouts::packSource);
    }

    static Session session(Unpacker in) {
        String name = in.optional(Unpacker::text);
        double tickRateHz = in.real();
        Map<String, String> settings = new LinkedHashMap<>();
        for (int left = in.count(); left > 0; left--) {
            settings.put(in.text(), in.text());
        }
        return new Session(name, tickRateHz, settings, in.optional(Unpacker::text), in.optional(Layouts::source));
    }

    private static void packSource(Packer out, Source source) {
        out.text(source.kind());
        out.text(source.description());
        out.list(source.assumptions(), Packer::text);
        out.list(source.unchecked(), Packer::text);
        out.list(source.maps(), Packer::text);
        out.list(source.observations(), Layouts::packObservation);
    }

    private static Source source(Unpacker in) {
        return new Source(
                in.text(),
                in.text(),
                in.list(Unpacker::text),
                in.list(Unpacker::text),
                in.hasFormat(2) ? in.list(Unpacker::text) : List.of(),
                in.hasFormat(2) ? in.list(Layouts::observation) : List.of());
    }

    private static void packObservation(Packer out, Observation observation) {
        out.text(observation.setting());
        out.real(observation.value());
        out.real(observation.proven());
        out.text(observation.evidence());
    }

    private static Observation observation(Unpacker in) {
        return new Observation(in.text(), in.real(), in.real(), in.text());
    }

    static void packClass(Packer out, ClassDeclaration declaration) {
        out.name(declaration.name());
        out.optional(declaration.base(), Packer::name);
        packFields(out, declaration.fields());
        out.list(declaration.properties(), Layouts::packProperty);
        out.list(declaration.components(), Layouts::packComponent);
        out.list(declaration.rpcs(), Layouts::packRpc);
        out.flag(declaration.extend());
        out.optional(declaration.path(), Packer::text);
    }

    static ClassDeclaration declaration(Unpacker in) {
        return new ClassDeclaration(
                in.name(),
                in.optional(Unpacker::name),
                fields(in),
                in.list(Layouts::property),
                in.list(Layouts::component),
                in.list(Layouts::rpc),
                in.flag(),
                in.hasFormat(2) ? in.optional(Unpacker::text) : null);
    }

    private static void packProperty(Packer out, Property property) {
        out.name(property.name());
        out.signed(property.bits());
        out.constant(property.condition());
        out.optional(property.component(), Packer::name);
    }

    private static Property property(Unpacker in) {
        return new Property(in.name(), in.signedInt(), condition(in), in.optional(Unpacker::name));
    }

    private static void packComponent(Packer out, Component component) {
        out.name(component.name());
        out.constant(component.condition());
        packNames(out, component.groups());
    }

    private static Component component(Unpacker in) {
        return new Component(in.name(), condition(in), names(in));
    }

    private static void packRpc(Packer out, Rpc rpc) {
        out.name(rpc.name());
        out.constant(rpc.kind());
        out.flag(rpc.reliable());
        out.signed(rpc.bits());
        out.optional(rpc.component(), Packer::name);
    }

    private static Rpc rpc(Unpacker in) {
        return new Rpc(
                in.name(), in.constant(RpcKind.values()), in.flag(), in.signedInt(), in.optional(Unpacker::name));
    }

    static Condition condition(Unpacker in) {
        return in.constant(Condition.values());
    }

    static void packFields(Packer out, ActorFields fields) {
        out.unsigned(fields.given().size());
        for (ActorField field : fields.given()) {
            out.constant(field);
            switch (field.kind()) {
                case FLAG -> out.flag(fields.flag(field));
                case NUMBER -> out.real(fields.number(field));
                case DORMANCY -> out.constant(fields.dormancy());
                case ROLE -> out.constant(fields.remoteRole());
                case ACTOR -> out.signed(fields.actor(field));
            }
        }
    }

    static ActorFields fields(Unpacker in) {
        ActorFields fields = ActorFields.NONE;
        for (int left = in.count(); left > 0; left--) {
            ActorField field = in.constant(ACTOR_FIELDS);
            fields = switch (field.kind()) {
                case FLAG -> fields.withFlag(field, in.flag());
                case NUMBER -> fields.withNumber(field, in.real());
                case DORMANCY -> fields.withDormancy(in.constant(Dormancy.values()));
                case ROLE -> fields.withRemoteRole(in.constant(Role.values()));
                case ACTOR -> fields.withActor(field, in.signed());
            };
        }
        return fields;
    }

    static void packSpawn(Packer out, Spawn spawn) {
        out.unsigned(spawn.actor());
        out.name(spawn.className());
        out.optional(spawn.name(), Packer::text);
        out.optional(spawn.position(), Layouts::packPosition);
        out.flag(spawn.positionUnknown());
        out.flag(spawn.placed());
        out.optional(spawn.level(), Packer::name);
        packFields(out, spawn.fields());
    }

    static Spawn spawn(Unpacker in) {
        return new Spawn(
                in.unsigned(),
                in.name(),
                in.optional(Unpacker::text),
                in.optional(Layouts::position),
                in.flag(),
                in.flag(),
                in.optional(Unpacker::name),
                fields(in));
    }

    static void packLink(Packer out, LinkFields link) {
        out.optional(link.netSpeedBytesPerSecond(), (packer, speed) -> packer.signed(speed));
        out.optional(link.rttMs(), Packer::real);
        out.optional(link.silent(), Packer::flag);
        out.optional(link.replay(), Packer::flag);
        out.optional(link.groups(), Layouts::packNames);
        out.optional(link.loss(), Packer::real);
        out.optional(link.jitterMs(), Packer::real);
    }

    static LinkFields link(Unpacker in) {
        return new LinkFields(
                in.optional(Unpacker::signedInt),
                in.optional(Unpacker::real),
                in.optional(Unpacker::flag),
                in.optional(Unpacker::flag),
                in.optional(Layouts::names),
                in.hasFormat(2) ? in.optional(Unpacker::real) : null,
                in.hasFormat(2) ? in.optional(Unpacker::real) : null);
    }

    static void packView(Packer out, View view) {
        out.signed(view.player());
        out.optional(view.position(), Layouts::packPosition);
        out.optional(view.direction(), Layouts::packDirection);
        out.optional(view.target(), Packer::signed);
        out.optional(view.controller(), Packer::signed);
    }

    static View view(Unpacker in) {
        return new View(
                in.signedInt(),
                in.optional(Layouts::position),
                in.optional(Layouts::direction),
                in.optional(Unpacker::signed),
                in.optional(Unpacker::signed));
    }

    static void packOverride(Packer out, GameOverride override) {
        packEdit(out, override.relevant(), Packer::flag);
        packEdit(out, override.priority(), Packer::real);
        packEdit(out, override.dormant(), Packer::flag);
        packEdit(out, override.paused(), Packer::flag);
    }

    static GameOverride override(Unpacker in) {
        return new GameOverride(
                edit(in, Unpacker::flag),
                edit(in, Unpacker::real),
                edit(in, Unpacker::flag),
                in.hasFormat(2) ? edit(in, Unpacker::flag) : Edit.keep());
    }

    private static <T> void packEdit(Packer out, Edit<T> edit, BiConsumer<Packer, T> packAnswer) {
        out.flag(edit.given());
        out.optional(edit.answer().orElse(null), packAnswer);
    }

    private static <T> Edit<T> edit(Unpacker in, Function<Unpacker, T> answer) {
        return new Edit<>(in.flag(), Optional.ofNullable(in.optional(answer)));
    }

    private static void packPosition(Packer out, Vector position) {
        out.signed(Positions.toSteps(position.x()));
        out.signed(Positions.toSteps(position.y()));
        out.signed(Positions.toSteps(position.z()));
    }

    private static Vector position(Unpacker in) {
        return new Vector(
                Positions.toCentimetres(in.signed()),
                Positions.toCentimetres(in.signed()),
                Positions.toCentimetres(in.signed()));
    }

    private static void packDirection(Packer out, Vector direction) {
        out.real(direction.x());
        out.real(direction.y());
        out.real(direction.z());
    }

    private static Vector direction(Unpacker in) {
        return new Vector(in.real(), in.real(), in.real());
    }

    private static void packNames(Packer out, List<String> names) {
        out.list(names, Packer::name);
    }

    private static List<String> names(Unpacker in) {
        return in.list(Unpacker::name);
    }
}
