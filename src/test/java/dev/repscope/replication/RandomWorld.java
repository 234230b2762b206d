package dev.repscope.replication;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.Condition;
import dev.repscope.event.EventSink;
import dev.repscope.event.EventValidator;
import dev.repscope.event.GameOverride;
import dev.repscope.event.IgnoringSink;
import dev.repscope.event.InputException;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.event.View;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;

/**
 * A match drawn from a seed. Events are made up with little care, and those that a validator refuses are left out.
 * Each world has its own mix of events, since a fault often shows only when some other kind of event stays away.
 */
final class RandomWorld {
    private static final List<String> CLASSES = List.of("C0", "C1", "C2", "C3", "Sub");

    private final long seed;
    private final boolean bustling;
    private final Chance chance;
    private final RandomParts parts;
    private final List<String> settings;
    private final Match match;
    private final EventSink judge = new EventValidator(new IgnoringSink() {});
    private final List<Long> everSpawned = new ArrayList<>();
    private final List<Long> actors = new ArrayList<>();
    private final List<Long> connections = new ArrayList<>();
    private final Map<Integer, List<Long>> connectionsAfterTick = new TreeMap<>();
    private final int tiePercent;
    private final int placedPercent;
    private int endTick;

    RandomWorld(long seed) {
        this(seed, false);
    }

    /** In a {@code bustling} world many actors change in every tick, as in a real match, so most updates are routine. */
    RandomWorld(long seed, boolean bustling) {
        this.seed = seed;
        this.bustling = bustling;
        chance = new Chance(seed);
        parts = new RandomParts(chance, chance.oneOf(4000.0, 15_000.0, 40_000.0));
        settings = RandomSettings.draw(chance);
        match = Match.atRate(chance.oneOf(8.0, 10.0, 20.0, 30.0, 32.0)).with(settings.toArray(String[]::new));
        tiePercent = chance.oneOf(5, 25, 60);
        placedPercent = chance.oneOf(10, 30, 80);
        judge.session(match.session());
        declareClasses();
        if (chance.percent(4)) {
            play(chance.between(66, 80), 5, chance.between(20, 40));
        } else if (chance.percent(8)) {
            play(chance.between(6, 10), 50, chance.between(30, 60));
        } else {
            play(chance.between(1, 4), chance.between(2, 15), chance.between(40, 200));
        }
    }

    RandomWorld underGraph() {
        return with(RandomSettings.drawForGraph(chance));
    }

    RandomWorld underIris() {
        return with(RandomSettings.drawForIris(chance));
    }

    /** Impairs its links by settings, by recorded losses that come and go, or by both. */
    RandomWorld onBadLinks() {
        int changePercent = chance.oneOf(0, 3, 20);
        varyLoss(changePercent);
        return changePercent == 0 || chance.percent(50) ? with(RandomSettings.drawForLinks(chance)) : this;
    }

    /** Its links lose packets while it plays. Then nothing happens for half a minute, and nothing is lost. */
    RandomWorld healing() {
        if (chance.percent(60)) {
            with(List.of("bUseDistanceBasedRelevancy=false", "C*:NetUpdateFrequency=5"));
        }
        varyLoss(50);
        match.at(endTick + 1);
        connections.forEach(connection -> match.loss(connection, 0));
        match.until(endTick + 30 * (long) match.session().tickRateHz());
        return this;
    }

    private void varyLoss(int changePercent) {
        connectionsAfterTick.forEach((tick, present) -> {
            if (!present.isEmpty() && chance.percent(changePercent)) {
                match.at(tick).loss(chance.of(present), chance.oneOf(0.0, 0.0, 0.1, 0.4, 1.0));
            }
        });
    }

    private RandomWorld with(List<String> more) {
        match.with(more.toArray(String[]::new));
        settings.addAll(more);
        return this;
    }

    Match match() {
        return match;
    }

    /** For the pipelines' own draws too. */
    long seed() {
        return seed;
    }

    private void declareClasses() {
        declare(parts.type("C0", "Actor"));
        declare(parts.type("C1", chance.oneOf("Actor", "Info", "PlayerState", "GameStateBase")));
        declare(parts.type("C2", chance.oneOf("Pawn", "Character")));
        declare(parts.type("C3", "PlayerController"));
        declare(Blueprint.of("Sub", "C0").with(parts.fields(8)).property("Own"));
        // Never spawned. A setting on C*.P0 would be refused in the rare world whose other classes all lack that.
        declare(Blueprint.actor("C4").property("P0"));
    }

    private void play(int players, int others, int lastTick) {
        repeat(others, this::spawn);
        repeat(players, this::join);
        List<Runnable> mix = mix();
        int mostInATick = chance.oneOf(1, 4, 10);
        for (int tick = 0; tick <= lastTick; tick += chance.percent(3) ? chance.between(2, 30) : 1) {
            match.at(tick);
            repeat(chance.between(0, mostInATick), () -> chance.of(mix).run());
            repeat(bustling ? actors.size() : 0, this::bustle);
            connectionsAfterTick.put(tick, List.copyOf(connections));
        }
        endTick = lastTick;
        match.until(lastTick);
        if (chance.percent(20)) {
            timeUnevenly(lastTick);
        }
    }

    private void timeUnevenly(int lastTick) {
        double[] seconds = new double[lastTick + 1];
        seconds[0] = chance.between(0, 5000);
        for (int tick = 1; tick <= lastTick; tick++) {
            double frames = chance.oneOf(1.0, 1.0, 1.0, 1.0, 1 + chance.around(0.3), 0.0, 0.4, 4.0);
            seconds[tick] = seconds[tick - 1] + frames / match.session().tickRateHz();
        }
        double rateHz = match.session().tickRateHz();
        match.timed(tick -> seconds[(int) Math.min(tick, lastTick)] + (double) Math.max(0, tick - lastTick) / rateHz);
    }

    private List<Runnable> mix() {
        List<Runnable> mix = new ArrayList<>();
        List<Runnable> common = List.of(this::move, this::change, this::call, this::look, this::spawn, this::set);
        common.forEach(event -> mix.addAll(Collections.nCopies(chance.oneOf(1, 6, 15), event)));
        List<Runnable> rare = List.of(
                this::join,
                this::leave,
                this::destroy,
                this::condition,
                this::link,
                this::level,
                this::override,
                this::annotate,
                () -> onActor(EventSink::force),
                () -> onActor(EventSink::flush),
                () -> onActor(chance.percent(30) ? EventSink::tearOff : EventSink::flush),
                () -> declare(Blueprint.extending(chance.of(CLASSES))
                        .property("Extra")
                        .unreliableMulticast("Late", 5)));
        rare.forEach(event -> mix.addAll(Collections.nCopies(chance.oneOf(0, 1, 3), event)));
        return mix;
    }

    private void declare(Blueprint type) {
        ClassDeclaration declaration = type.declaration();
        offer(sink -> sink.declareClass(declaration));
    }

    private void spawn() {
        spawn(chance.of(CLASSES), Fields.all(parts.fields(8), ties()));
    }

    private long spawn(String type, ActorFields fields) {
        Vector position = chance.maybe(85, parts.position());
        boolean unknown = position == null && chance.percent(50);
        String level = chance.maybe(12, chance.of(RandomParts.LEVELS));
        Spawn spawn =
                new Spawn(chance.id(), type, null, position, unknown, chance.percent(placedPercent), level, fields);
        if (!offer(sink -> sink.spawn(spawn))) {
            return EventSink.NONE;
        }
        actors.add(spawn.actor());
        everSpawned.add(spawn.actor());
        return spawn.actor();
    }

    private ActorFields ties() {
        ActorFields ties = ActorFields.NONE;
        long other = actorOrNone();
        for (ActorField tie : List.of(ActorField.OWNER, ActorField.ATTACHED_TO, ActorField.INSTIGATOR)) {
            other = chance.percent(40) ? other : actorOrNone();
            ties = chance.percent(tiePercent) ? ties.withActor(tie, other) : ties;
        }
        return ties;
    }

    private void join() {
        boolean embodied = chance.percent(connections.size() < 10 ? 80 : 5);
        long controller = embodied ? spawn(chance.oneOf("C3", "C3", "C0"), ActorFields.NONE) : EventSink.NONE;
        long pawn = embodied ? spawn("C2", Fields.owner(controller)) : actorOrNone();
        long id = chance.id();
        LinkFields link = parts.link();
        View view = new View(0, chance.maybe(50, parts.position()), null, chance.maybe(80, pawn), null);
        if (offer(sink -> sink.connect(id, null, controller, link))) {
            connections.add(id);
            if (chance.percent(92)) {
                offer(sink -> sink.view(id, view));
            }
        }
    }

    private void leave() {
        long id = connection();
        offer(sink -> sink.disconnect(id, null));
        connections.remove(Long.valueOf(id));
    }

    private void look() {
        long id = connection();
        View view = new View(
                chance.percent(90) ? 0 : chance.between(1, 2),
                chance.maybe(seed % 2 == 0 ? 70 : 3, parts.position()),
                chance.maybe(40, parts.direction()),
                chance.maybe(20, actorOrNone()),
                chance.maybe(6, actorOrNone()));
        offer(sink -> sink.view(id, view));
    }

    private void link() {
        long id = connection();
        LinkFields link = parts.link();
        offer(sink -> sink.link(id, link));
    }

    private void level() {
        long id = connection();
        String level = chance.of(RandomParts.LEVELS);
        boolean loaded = chance.percent(60);
        offer(sink -> sink.level(id, level, loaded));
    }

    private void annotate() {
        long id = connection();
        offer(sink -> sink.measured(id, 1000, 3, EventSink.NOT_COUNTED));
        offer(sink -> sink.mark("here"));
    }

    private void move() {
        Vector to = parts.position();
        int bits = parts.bitsOrUnchanged();
        boolean interpolated = chance.percent(10);
        onActor((sink, id) -> sink.move(id, to.x(), to.y(), to.z(), bits, interpolated));
    }

    private void bustle() {
        Vector to = parts.position();
        boolean interpolated = chance.percent(30);
        String property = chance.oneOf("P0", "P1", "P2", "Own", "Extra");
        if (chance.percent(30)) {
            onActor((sink, id) -> sink.move(id, to.x() / 4, to.y() / 4, to.z(), EventSink.NO_BITS, interpolated));
        } else {
            onActor((sink, id) -> sink.change(
                    id, property, EventSink.NO_BITS, EventSink.NO_VALUE, EventSink.NO_BITS, EventSink.NO_REFS));
        }
    }

    private void set() {
        ActorFields fields = Fields.all(parts.fields(5), ties());
        onActor((sink, id) -> sink.set(id, fields));
    }

    private void change() {
        String property = chance.of(RandomParts.PROPERTIES);
        int bits = parts.bitsOrUnchanged();
        long value = chance.percent(50) ? EventSink.NO_VALUE : chance.between(0, 1);
        int totalBits = bits != EventSink.NO_BITS && bits % 5 == 0 ? 3 * bits : EventSink.NO_BITS;
        onActor((sink, id) -> sink.change(id, property, bits, value, totalBits, EventSink.NO_REFS));
    }

    private void condition() {
        String property = chance.of(RandomParts.PROPERTIES);
        Condition condition = chance.maybe(50, parts.propertyCondition());
        Boolean active = (condition == null || chance.percent(30)) ? chance.percent(50) : null;
        onActor((sink, id) -> sink.condition(id, property, condition, active));
    }

    private void override() {
        long connection = connection();
        GameOverride override = parts.override();
        onActor((sink, id) -> sink.override(id, connection, override));
    }

    /** Some come in bursts, and some on an actor that is gone. */
    private void call() {
        long id = chance.percent(10) && !everSpawned.isEmpty() ? chance.of(everSpawned) : actorOrNone();
        String name = chance.of(RandomParts.RPCS);
        int bits = parts.bitsOrUnchanged();
        repeat(
                chance.percent(85) ? 1 : chance.between(2, 6),
                () -> offer(sink -> sink.rpc(id, name, bits, EventSink.NO_REFS)));
    }

    private void destroy() {
        long id = actorOrNone();
        offer(sink -> sink.destroy(id));
        actors.remove(Long.valueOf(id));
    }

    private void onActor(ObjLongConsumer<EventSink> event) {
        long id = actorOrNone();
        offer(sink -> event.accept(sink, id));
    }

    private long actorOrNone() {
        return actors.isEmpty() || chance.percent(8) ? EventSink.NONE : chance.of(actors);
    }

    private long connection() {
        return connections.isEmpty() ? EventSink.NONE : chance.of(connections);
    }

    private boolean offer(Consumer<EventSink> event) {
        try {
            event.accept(judge);
        } catch (InputException refused) {
            return false;
        }
        match.event(event);
        return true;
    }

    private static void repeat(int times, Runnable action) {
        for (int i = 0; i < times; i++) {
            action.run();
        }
    }

    @Override
    public String toString() {
        return "new RandomWorld(" + seed + "L, " + bustling + ") with " + settings;
    }
}
