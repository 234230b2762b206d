package dev.repscope.capture;

import static dev.repscope.event.EventSink.NONE;
import static dev.repscope.event.EventSink.NOT_COUNTED;
import static dev.repscope.event.EventSink.NO_BITS;
import static dev.repscope.event.EventSink.NO_REFS;
import static dev.repscope.event.EventSink.NO_VALUE;

import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.EventSink;
import dev.repscope.event.GameOverride;
import dev.repscope.event.GameOverride.Edit;
import dev.repscope.event.IgnoringSink;
import dev.repscope.event.InputException;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Names;
import dev.repscope.event.Session;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.event.View;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns each parsed line into a call on a sink. It holds back {@code end}, which must prove to be the last line. */
final class LineDecoder {
    /** An {@code end} event. */
    private record End(boolean complete, @Nullable String reason) {}

    private final Function<Session, EventSink> sinkFor;
    private final Consumer<String> warnings;
    private final UnknownNames unknown;
    private final JsonFields event;
    private final Map<String, Runnable> decoders = new HashMap<>();
    private final MoveScanner moveScanner = new MoveScanner();
    private final LongArrayList refs = new LongArrayList();
    private EventSink sink = new IgnoringSink();
    private boolean started;
    private boolean requiresEnd;
    private @Nullable End end;

    LineDecoder(Function<Session, EventSink> sinkFor, Consumer<String> warnings) {
        this.sinkFor = sinkFor;
        this.warnings = warnings;
        this.unknown = new UnknownNames(warnings);
        this.event = new JsonFields(unknown);
        decoders.put("session", this::session);
        decoders.put("class", this::declareClass);
        decoders.put("tick", this::tick);
        decoders.put("connect", this::connect);
        decoders.put("link", () -> sink.link(connection(), link()));
        decoders.put("view", this::view);
        decoders.put("level", this::level);
        decoders.put("disconnect", () -> sink.disconnect(connection(), event.optionalText("reason")));
        decoders.put("spawn", this::spawn);
        decoders.put("move", this::move);
        decoders.put("set", () -> sink.set(actor(), Declarations.actorFields(event)));
        decoders.put("change", this::change);
        decoders.put("condition", this::condition);
        decoders.put("rpc", () -> sink.rpc(actor(), event.text("name"), bits(), refs()));
        decoders.put("force", () -> sink.force(actor()));
        decoders.put("flush", () -> sink.flush(actor()));
        decoders.put("tearoff", () -> sink.tearOff(actor()));
        decoders.put("destroy", () -> sink.destroy(actor()));
        decoders.put("override", this::override);
        decoders.put("measured", this::measured);
        decoders.put("unmeasured", () -> sink.unmeasured(event.text("class"), event.text("member")));
        decoders.put("mark", () -> sink.mark(event.text("label")));
        decoders.put("end", () -> end = new End(event.flag("complete", true), event.optionalText("reason")));
    }

    void decode(JsonValue line) {
        event.open(line);
        JsonValue name = event.required("e");
        String written = name.asText();
        String kind = decoders.containsKey(written) ? written : Names.fold(written.strip());
        if (kind.equals("session") == started) {
            throw started
                    ? new InputException("a second session starts here; expected one match in a capture")
                    : name.expected("\"session\" first, as in {\"e\":\"session\",\"format\":1}");
        }
        Runnable decoder = decoders.get(kind);
        if (decoder == null) {
            unknown.skip("event", written, decoders.keySet());
        } else {
            decoder.run();
            event.warnOfUnknown(kind);
        }
    }

    /** False if the line has yet to be parsed and given to {@link #decode}. */
    boolean decodeIfScannedAsMove(Lines line) {
        return started && line.playInto(moveScanner, sink);
    }

    boolean hasStarted() {
        return started;
    }

    boolean requiresEnd() {
        return requiresEnd;
    }

    boolean hasSeenEnd() {
        return end != null;
    }

    /** Ends the stream as its {@code end} event says, or else as complete. */
    void finish() {
        sink.end(end == null || end.complete(), end == null ? null : end.reason());
    }

    private void session() {
        requiresEnd = event.flag("requiresEnd", false);
        Session session = Declarations.session(event);
        sink = sinkFor.apply(session);
        sink.session(session);
        started = true;
    }

    private void declareClass() {
        ClassDeclaration declaration = Declarations.actorClass(event);
        sink.declareClass(declaration);
        if (!declaration.extend() && !StandardCharsets.UTF_8.newEncoder().canEncode(declaration.name())) {
            warnings.accept(
                    "the name of class " + declaration.name()
                            + " holds half of a UTF-16 surrogate pair, which UTF-8 files cannot spell; its writer may have cut it inside a character");
        }
    }

    private void tick() {
        JsonValue seconds = event.optional("t");
        JsonValue number = event.optional("n");
        if (seconds != null && number == null) {
            sink.tickAt(seconds.asNumber());
        } else if (number != null && seconds == null) {
            sink.tickNumber(number.asLong());
        } else {
            throw new InputException("a tick takes either \"t\" (seconds) or \"n\" (its number); found "
                    + (seconds == null ? "neither" : "both"));
        }
    }

    private void connect() {
        sink.connect(
                connection(), event.optionalText("name"), event.orElse("controller", JsonValue::asLong, NONE), link());
    }

    private LinkFields link() {
        return new LinkFields(
                event.optional("netSpeed", JsonValue::asInt),
                event.optional("rttMs", JsonValue::asNumber),
                event.optional("silent", JsonValue::asFlag),
                event.optional("replay", JsonValue::asFlag),
                event.optional("groups", groups -> groups.asList(JsonValue::asText)),
                event.optional("loss", JsonValue::asNumber),
                event.optional("jitterMs", JsonValue::asNumber));
    }

    private void view() {
        View view = new View(
                event.count("player", 0),
                event.optional("position", LineDecoder::vector),
                event.optional("direction", LineDecoder::vector),
                reference("target"),
                reference("controller"));
        sink.view(connection(), view);
    }

    private void level() {
        sink.level(connection(), event.text("level"), event.required("loaded").asFlag());
    }

    private void spawn() {
        sink.spawn(new Spawn(
                actor(),
                event.text("class"),
                event.optionalText("name"),
                event.optional("position", LineDecoder::vector),
                event.flag("positionUnknown", false),
                event.flag("placed", false),
                event.optionalText("level"),
                Declarations.actorFields(event)));
    }

    private void move() {
        Vector to = vector(event.required("position"));
        sink.move(actor(), to.x(), to.y(), to.z(), bits(), event.flag("interpolated", false));
    }

    private void change() {
        JsonValue value = event.optional("value");
        sink.change(
                actor(),
                event.text("property"),
                bits(),
                value == null ? NO_VALUE : value.asValueHash(),
                event.count("totalBits", NO_BITS),
                refs());
    }

    private void condition() {
        sink.condition(
                actor(),
                event.text("property"),
                event.optional("condition", Declarations::condition),
                event.optional("active", JsonValue::asFlag));
    }

    private void override() {
        GameOverride answers = new GameOverride(
                edit("relevant", JsonValue::asFlag),
                edit("priority", JsonValue::asNumber),
                edit("dormant", JsonValue::asFlag),
                edit("paused", JsonValue::asFlag));
        sink.override(actor(), connection(), answers);
    }

    private void measured() {
        JsonValue replicationMs = event.optional("replicationMs");
        JsonValue captureMs = event.optional("captureMs");
        // The server's times belong to no connection, but a writer may name one anyway.
        event.optional("connection");
        JsonValue bytes = event.optional("bytes");
        int channels = event.count("channels", NOT_COUNTED);
        long packetsLost = event.orElse("packetsLost", JsonValue::asLong, (long) NOT_COUNTED);
        boolean hasTime = replicationMs != null || captureMs != null;
        if (!hasTime || bytes != null || channels != NOT_COUNTED || packetsLost != NOT_COUNTED) {
            sink.measured(connection(), event.required("bytes").asLong(), channels, packetsLost);
        }
        if (replicationMs != null) {
            sink.measuredReplication(replicationMs.asNumber());
        }
        if (captureMs != null) {
            sink.measuredCapture(captureMs.asNumber());
        }
    }

    private long actor() {
        return event.id("actor");
    }

    private long connection() {
        return event.id("connection");
    }

    private int bits() {
        return event.count("bits", NO_BITS);
    }

    /** Valid until the next call. */
    private LongList refs() {
        JsonValue list = event.optional("refs");
        if (list == null) {
            return NO_REFS;
        }
        if (!list.isArray()) {
            throw list.expected("a list of actor ids, such as [7,12]");
        }
        refs.clear();
        for (JsonValue ref = list.firstChild(); ref != null; ref = ref.nextSibling()) {
            if (!ref.isNull()) {
                refs.add(ref.asLong());
            }
        }
        return refs;
    }

    private @Nullable Long reference(String name) {
        JsonValue value = event.written(name);
        return value == null ? null : Long.valueOf(Declarations.actorOrNone(value));
    }

    private <T> Edit<T> edit(String name, Function<JsonValue, T> as) {
        JsonValue value = event.written(name);
        if (value == null) {
            return Edit.keep();
        }
        return value.isNull() ? Edit.clear() : Edit.to(as.apply(value));
    }

    private static Vector vector(JsonValue list) {
        JsonValue x = list.isArray() ? list.firstChild() : null;
        JsonValue y = x == null ? null : x.nextSibling();
        JsonValue z = y == null ? null : y.nextSibling();
        if (x == null || y == null || z == null || z.nextSibling() != null) {
            throw list.expected("three numbers, such as [100.5,0,-20]");
        }
        return new Vector(x.asNumber(), y.asNumber(), z.asNumber());
    }
}
