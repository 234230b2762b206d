package dev.repscope.capture;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.ClassDeclaration.Component;
import dev.repscope.event.ClassDeclaration.Property;
import dev.repscope.event.ClassDeclaration.Rpc;
import dev.repscope.event.Condition;
import dev.repscope.event.EventSink;
import dev.repscope.event.GameOverride;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Observation;
import dev.repscope.event.Session;
import dev.repscope.event.Source;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.event.View;
import it.unimi.dsi.fastutil.longs.LongList;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints a match as UTF-8 capture text that reads back to the same events. It flushes at the end, and never closes. */
public final class CaptureWriter implements EventSink {
    private final JsonLines out;

    public CaptureWriter(OutputStream out) {
        this.out = new JsonLines(out);
    }

    @Override
    public void session(Session session) {
        out.begin("session")
                .field("format", Declarations.FORMAT)
                .field("name", session.name())
                .field("tickRate", session.tickRateHz())
                .field("requiresEnd", true)
                .field("driver", session.driver());
        if (!session.settings().isEmpty()) {
            out.object("settings", () -> session.settings().forEach(out::field));
        }
        Source source = session.source();
        if (source != null) {
            out.object("source", () -> source(source));
        }
        out.end();
    }

    @Override
    public void declareClass(ClassDeclaration declaration) {
        out.begin("class")
                .field("name", declaration.name())
                .field("base", declaration.base())
                .field("path", declaration.path())
                .unless(false, "extend", declaration.extend());
        actorFields(declaration.fields());
        out.objects("components", declaration.components(), this::component);
        out.objects("properties", declaration.properties(), this::property);
        out.objects("rpcs", declaration.rpcs(), this::function);
        out.end();
    }

    @Override
    public void tickNumber(long number) {
        out.begin("tick").field("n", number).end();
    }

    @Override
    public void tickAt(double seconds) {
        out.begin("tick").field("t", seconds).end();
    }

    @Override
    public void connect(long connection, @Nullable String name, long controller, LinkFields link) {
        onConnection("connect", connection).field("name", name).unless(NONE, "controller", controller);
        linkFields(link).end();
    }

    @Override
    public void link(long connection, LinkFields link) {
        onConnection("link", connection);
        linkFields(link).end();
    }

    @Override
    public void view(long connection, View view) {
        onConnection("view", connection)
                .unless(0, "player", view.player())
                .field("position", view.position())
                .field("direction", view.direction())
                .reference("target", view.target())
                .reference("controller", view.controller())
                .end();
    }

    @Override
    public void level(long connection, String level, boolean loaded) {
        onConnection("level", connection)
                .field("level", level)
                .field("loaded", loaded)
                .end();
    }

    @Override
    public void disconnect(long connection, @Nullable String reason) {
        onConnection("disconnect", connection).field("reason", reason).end();
    }

    @Override
    public void spawn(Spawn spawn) {
        onActor("spawn", spawn.actor())
                .field("class", spawn.className())
                .field("name", spawn.name())
                .field("position", spawn.position())
                .unless(false, "positionUnknown", spawn.positionUnknown())
                .unless(false, "placed", spawn.placed())
                .field("level", spawn.level());
        actorFields(spawn.fields());
        out.end();
    }

    @Override
    public void move(long actor, double x, double y, double z, int bits, boolean interpolated) {
        onActor("move", actor)
                .field("position", new Vector(x, y, z))
                .unless(NO_BITS, "bits", bits)
                .unless(false, "interpolated", interpolated)
                .end();
    }

    @Override
    public void set(long actor, ActorFields fields) {
        onActor("set", actor);
        actorFields(fields);
        out.end();
    }

    @Override
    public void change(long actor, String property, int bits, long value, int totalBits, LongList refs) {
        onActor("change", actor)
                .field("property", property)
                .unless(NO_BITS, "bits", bits)
                .unless(NO_BITS, "totalBits", totalBits)
                .unless(NO_VALUE, "value", value)
                .unless(NO_REFS, "refs", refs)
                .end();
    }

    @Override
    public void condition(long actor, String property, @Nullable Condition condition, @Nullable Boolean active) {
        onActor("condition", actor)
                .field("property", property)
                .field("condition", condition)
                .field("active", active)
                .end();
    }

    @Override
    public void rpc(long actor, String name, int bits, LongList refs) {
        onActor("rpc", actor)
                .field("name", name)
                .unless(NO_BITS, "bits", bits)
                .unless(NO_REFS, "refs", refs)
                .end();
    }

    @Override
    public void force(long actor) {
        onActor("force", actor).end();
    }

    @Override
    public void flush(long actor) {
        onActor("flush", actor).end();
    }

    @Override
    public void tearOff(long actor) {
        onActor("tearOff", actor).end();
    }

    @Override
    public void destroy(long actor) {
        onActor("destroy", actor).end();
    }

    @Override
    public void override(long actor, long connection, GameOverride override) {
        onActor("override", actor)
                .field("connection", connection)
                .edit("relevant", override.relevant())
                .edit("priority", override.priority())
                .edit("dormant", override.dormant())
                .edit("paused", override.paused())
                .end();
    }

    @Override
    public void measured(long connection, long bytes, int channels, long packetsLost) {
        onConnection("measured", connection)
                .field("bytes", bytes)
                .field("channels", channels < 0 ? null : channels)
                .unless((long) NOT_COUNTED, "packetsLost", packetsLost)
                .end();
    }

    @Override
    public void measuredReplication(double milliseconds) {
        out.begin("measured").field("replicationMs", milliseconds).end();
    }

    @Override
    public void measuredCapture(double milliseconds) {
        out.begin("measured").field("captureMs", milliseconds).end();
    }

    @Override
    public void unmeasured(String className, String member) {
        out.begin("unmeasured")
                .field("class", className)
                .field("member", member)
                .end();
    }

    @Override
    public void mark(String label) {
        out.begin("mark").field("label", label).end();
    }

    @Override
    public void end(boolean complete, @Nullable String reason) {
        out.begin("end")
                .unless(true, "complete", complete)
                .field("reason", reason)
                .end();
        out.flush();
    }

    private JsonLines onActor(String kind, long actor) {
        return out.begin(kind).field("actor", actor);
    }

    private JsonLines onConnection(String kind, long connection) {
        return out.begin(kind).field("connection", connection);
    }

    private void source(Source source) {
        out.field("kind", source.kind())
                .field("description", source.description())
                .unless(List.of(), "assumptions", source.assumptions())
                .unless(List.of(), "unchecked", source.unchecked())
                .unless(List.of(), "maps", source.maps());
        out.objects("observations", source.observations(), this::observation);
    }

    private void observation(Observation observation) {
        out.field("setting", observation.setting())
                .field("value", observation.value())
                .unless(observation.value(), "proven", observation.proven())
                .field("evidence", observation.evidence());
    }

    private void component(Component component) {
        out.field("name", component.name())
                .unless(Condition.NONE, "condition", component.condition())
                .unless(List.of(), "groups", component.groups());
    }

    private void property(Property property) {
        out.field("name", property.name())
                .field("bits", property.bits())
                .unless(Condition.NONE, "condition", property.condition())
                .field("component", property.component());
    }

    private void function(Rpc rpc) {
        out.field("name", rpc.name())
                .field("kind", rpc.kind())
                .unless(false, "reliable", rpc.reliable())
                .field("bits", rpc.bits())
                .field("component", rpc.component());
    }

    private JsonLines linkFields(LinkFields link) {
        return out.field("netSpeed", link.netSpeedBytesPerSecond())
                .field("rttMs", link.rttMs())
                .field("loss", link.loss())
                .field("jitterMs", link.jitterMs())
                .field("silent", link.silent())
                .field("replay", link.replay())
                .field("groups", link.groups());
    }

    private void actorFields(ActorFields fields) {
        for (ActorField field : fields.given()) {
            String name = field.engineName();
            switch (field.kind()) {
                case FLAG -> out.field(name, fields.flag(field));
                case NUMBER -> out.field(name, fields.number(field));
                case DORMANCY -> out.field(name, fields.dormancy());
                case ROLE -> out.field(name, fields.remoteRole());
                case ACTOR -> out.reference(name, fields.actor(field));
            }
        }
    }
}
