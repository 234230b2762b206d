package dev.repscope.testing;

import static dev.repscope.event.EventSink.NONE;
import static dev.repscope.event.EventSink.NO_BITS;
import static dev.repscope.event.EventSink.NO_REFS;
import static dev.repscope.event.EventSink.NO_VALUE;

import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.EventSink;
import dev.repscope.event.EventSource;
import dev.repscope.event.EventValidator;
import dev.repscope.event.GameOverride;
import dev.repscope.event.GameOverride.Edit;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Session;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.event.View;
import dev.repscope.settings.SettingLayers;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.LongToDoubleFunction;

/**
 * Writes a small match by hand, with the settings to play it under. Each event goes into the tick that {@link #at}
 * last named, at first tick 0. Ticks may be named in any order. Positions are on the ground, in centimetres.
 *
 * <pre>{@code
 * Match.exact().declare(Blueprint.actor("Barrel").property("Health"))
 *         .join(1).spawn(7, "Barrel", 1000, 0, frequency(2))
 *         .at(40).change(7, "Health")
 *         .until(100);
 * }</pre>
 */
public final class Match implements EventSource {
    private final Session session;
    private final NavigableMap<Long, List<Consumer<EventSink>>> ticks = new TreeMap<>();
    private SettingLayers layers = SettingLayers.NONE;
    private LongToDoubleFunction secondsOfTick;
    private long tick;

    private Match(Session session) {
        this.session = session;
        at(0);
    }

    /** With the default settings. */
    public static Match atRate(double tickRateHz) {
        return new Match(Session.of("test", tickRateHz));
    }

    /** Can be worked out on paper: 32 Hz, every random draw 0, acks after 4 ticks, no idle packets and no exports. */
    public static Match exact() {
        return exact(32);
    }

    public static Match exact(double tickRateHz) {
        return atRate(tickRateHz)
                .with(
                        "Engine=5.6",
                        "Model.Jitter=0",
                        "Model.AckDelayTicks=4",
                        "Model.IdlePackets=false",
                        "Model.ExportPaths=false");
    }

    /** Settings, as {@code --set} spells them. */
    public Match with(String... settings) {
        for (String setting : settings) {
            layers = layers.with(setting);
        }
        return this;
    }

    /** Gives every tick a real time, in place of its number. */
    public Match timed(LongToDoubleFunction seconds) {
        secondsOfTick = seconds;
        return this;
    }

    /** A tick below 0 is a lead-in, which makes the match start that much earlier: see {@link #leadInTicks}. */
    public Match at(long number) {
        tick = number;
        ticks.computeIfAbsent(number, any -> new ArrayList<>());
        return this;
    }

    /** Makes the match last to this tick at least. */
    public Match until(long lastTick) {
        return at(lastTick);
    }

    /** Writes the same events into each tick from {@code first} to {@code last}. */
    public Match during(long first, long last, Consumer<Match> events) {
        for (long number = first; number <= last; number++) {
            events.accept(at(number));
        }
        return this;
    }

    public Match times(int count, Consumer<Match> events) {
        for (int i = 0; i < count; i++) {
            events.accept(this);
        }
        return this;
    }

    /** Any event that has no method here. */
    public Match event(Consumer<EventSink> event) {
        ticks.get(tick).add(event);
        return this;
    }

    public Match declare(Blueprint type) {
        ClassDeclaration declaration = type.declaration();
        return event(sink -> sink.declareClass(declaration));
    }

    /** A ready connection with no controller, whose camera is at the origin and looks along +X. */
    public Match join(long connection) {
        return join(connection, NONE);
    }

    /** The same, with an actor already spawned as its controller. */
    public Match join(long connection, long controller) {
        return event(sink -> sink.connect(connection, null, controller, LinkFields.UNCHANGED))
                .camera(connection, 0, 0);
    }

    /** The same, with a new controller and a new pawn at the origin as its view target. */
    public Match joinWithPawn(long connection, long controller, long pawn, String pawnClass) {
        return spawn(controller, "PlayerController", 0, 0)
                .spawn(pawn, pawnClass, 0, 0, Fields.owner(controller))
                .join(connection, controller)
                .view(connection, View.of(pawn));
    }

    public Match camera(long connection, double x, double y) {
        return view(connection, new View(0, new Vector(x, y, 0), null, null, null));
    }

    public Match view(long connection, View view) {
        return event(sink -> sink.view(connection, view));
    }

    public Match netSpeed(long connection, int bytesPerSecond) {
        return event(sink -> sink.link(connection, new LinkFields(bytesPerSecond, null, null, null, null)));
    }

    public Match silent(long connection, boolean silent) {
        return event(sink -> sink.link(connection, new LinkFields(null, null, silent, null, null)));
    }

    /** {@code share} of the packets are lost, each way. */
    public Match loss(long connection, double share) {
        return event(sink -> sink.link(connection, new LinkFields(null, null, null, null, null, share, null)));
    }

    public Match jitter(long connection, double milliseconds) {
        return event(sink -> sink.link(connection, new LinkFields(null, null, null, null, null, null, milliseconds)));
    }

    public Match level(long connection, String level, boolean loaded) {
        return event(sink -> sink.level(connection, level, loaded));
    }

    public Match disconnect(long connection) {
        return disconnect(connection, null);
    }

    public Match disconnect(long connection, String reason) {
        return event(sink -> sink.disconnect(connection, reason));
    }

    public Match measured(long connection, long bytes, int channels, long packetsLost) {
        return event(sink -> sink.measured(connection, bytes, channels, packetsLost));
    }

    public Match measuredCapture(double milliseconds) {
        return event(sink -> sink.measuredCapture(milliseconds));
    }

    public Match unmeasured(String className, String member) {
        return event(sink -> sink.unmeasured(className, member));
    }

    public Match measuredReplication(double milliseconds) {
        return event(sink -> sink.measuredReplication(milliseconds));
    }

    public Match spawn(long actor, String type, double x, double y, ActorFields... fields) {
        return spawn(Spawn.of(actor, type, new Vector(x, y, 0), Fields.all(fields)));
    }

    /** A startup actor. */
    public Match place(long actor, String type, double x, double y, ActorFields... fields) {
        return spawn(new Spawn(actor, type, null, new Vector(x, y, 0), false, true, null, Fields.all(fields)));
    }

    public Match spawn(Spawn spawn) {
        return event(sink -> sink.spawn(spawn));
    }

    public Match move(long actor, double x, double y) {
        return event(sink -> sink.move(actor, x, y, 0, NO_BITS, false));
    }

    public Match set(long actor, ActorFields... fields) {
        return event(sink -> sink.set(actor, Fields.all(fields)));
    }

    /** To a new value of the same size. */
    public Match change(long actor, String property) {
        return resize(actor, property, NO_BITS);
    }

    /** To a new value of this size. */
    public Match resize(long actor, String property, int bits) {
        return event(sink -> sink.change(actor, property, bits, NO_VALUE, NO_BITS, NO_REFS));
    }

    /** To a value that it may have had before. */
    public Match assign(long actor, String property, long value) {
        return event(sink -> sink.change(actor, property, NO_BITS, value, NO_BITS, NO_REFS));
    }

    /** By a delta of {@code bits}, after which the whole value has {@code totalBits}. */
    public Match delta(long actor, String property, int bits, int totalBits) {
        return event(sink -> sink.change(actor, property, bits, NO_VALUE, totalBits, NO_REFS));
    }

    /** To a value that refers to these actors. */
    public Match refer(long actor, String property, long... refs) {
        return event(sink -> sink.change(actor, property, NO_BITS, NO_VALUE, NO_BITS, LongList.of(refs)));
    }

    public Match rpc(long actor, String name) {
        return rpc(actor, name, NO_BITS);
    }

    public Match rpc(long actor, String name, int bits) {
        return event(sink -> sink.rpc(actor, name, bits, NO_REFS));
    }

    /** A call whose parameters refer to these actors. */
    public Match rpcAbout(long actor, String name, long... refs) {
        return event(sink -> sink.rpc(actor, name, NO_BITS, LongList.of(refs)));
    }

    public Match pause(long actor, long connection, boolean paused) {
        GameOverride answer = new GameOverride(Edit.keep(), Edit.keep(), Edit.keep(), Edit.to(paused));
        return event(sink -> sink.override(actor, connection, answer));
    }

    public Match force(long actor) {
        return event(sink -> sink.force(actor));
    }

    public Match flush(long actor) {
        return event(sink -> sink.flush(actor));
    }

    public Match tearOff(long actor) {
        return event(sink -> sink.tearOff(actor));
    }

    public Match destroy(long actor) {
        return event(sink -> sink.destroy(actor));
    }

    public Session session() {
        return session;
    }

    public SettingLayers layers() {
        return layers;
    }

    /** How many ticks are played before the one written as 0. A sink sees them all counted from 0. */
    public long leadInTicks() {
        return -ticks.firstKey();
    }

    /** Plays it through an {@link EventValidator}, so that a test cannot rest on a match that no user could have. */
    @Override
    public void playInto(EventSink target) {
        EventSink sink = new EventValidator(target);
        sink.session(session);
        for (long number = ticks.firstKey(); number <= ticks.lastKey(); number++) {
            if (secondsOfTick != null) {
                sink.tickAt(secondsOfTick.applyAsDouble(number));
            } else if (ticks.containsKey(number)) {
                sink.tickNumber(number + leadInTicks());
            }
            ticks.getOrDefault(number, List.of()).forEach(event -> event.accept(sink));
        }
        sink.end(true, null);
    }
}
