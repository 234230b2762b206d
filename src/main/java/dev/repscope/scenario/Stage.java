package dev.repscope.scenario;

import dev.repscope.event.ActorFields;
import dev.repscope.event.EventSink;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a simulated game stands on: a clock, timers, seeded dice, ids, and short ways to write events. */
final class Stage {
    static final double TICK_RATE_HZ = 30;

    private final EventSink sink;
    private final SplittableRandom random;
    private final double frameRateHz;
    private final NavigableMap<Long, List<Runnable>> timersByTick = new TreeMap<>();
    private long tick;
    private long lastActor;
    private long lastConnection;

    Stage(EventSink sink, long seed, double frameRateHz) {
        this.sink = sink;
        this.random = new SplittableRandom(seed);
        this.frameRateHz = frameRateHz;
    }

    void run(Function<Stage, Game> setUp, double lengthSeconds) {
        beginTick();
        Game game = setUp.apply(this);
        for (tick = 1; tick <= ticksIn(lengthSeconds); tick++) {
            beginTick();
            timersByTick.getOrDefault(tick, List.of()).forEach(Runnable::run);
            timersByTick.remove(tick);
            game.tick();
        }
    }

    EventSink sink() {
        return sink;
    }

    double seconds() {
        return tick / frameRateHz;
    }

    double deltaSeconds() {
        return 1 / frameRateHz;
    }

    void after(double delaySeconds, Runnable action) {
        timersByTick
                .computeIfAbsent(tick + ticksIn(delaySeconds), due -> new ArrayList<>())
                .add(action);
    }

    /** True once a period. Callers with different {@code phase}s, such as their ids, get different ticks. */
    boolean every(double periodSeconds, long phase) {
        return (tick + phase) % ticksIn(periodSeconds) == 0;
    }

    /** True at random, so many times a second on average. */
    boolean happens(double perSecond) {
        return chance(perSecond / frameRateHz);
    }

    boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    double between(double least, double most) {
        return least + (most - least) * random.nextDouble();
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    /** A point on the ground, in a square centred on the origin. */
    Vector inSquare(double sideCm) {
        return new Vector(between(-sideCm / 2, sideCm / 2), between(-sideCm / 2, sideCm / 2), 0);
    }

    /** A point in a level disc. */
    Vector near(Vector centre, double radiusCm) {
        return Geometry.around(centre, radiusCm * Math.sqrt(random.nextDouble()), between(0, 360));
    }

    long nextConnection() {
        return ++lastConnection;
    }

    long spawn(String className, @Nullable Vector position, ActorFields fields) {
        return spawn(className, null, position, fields);
    }

    long spawn(String className, @Nullable String name, @Nullable Vector position, ActorFields fields) {
        sink.spawn(new Spawn(++lastActor, className, name, position, false, false, null, fields));
        return lastActor;
    }

    /** Adds a startup actor. */
    long place(String className, Vector position) {
        place(++lastActor, className, position);
        return lastActor;
    }

    void place(long actor, String className, Vector position) {
        sink.spawn(new Spawn(actor, className, null, position, false, true, null, ActorFields.NONE));
    }

    void move(long actor, Vector position) {
        move(actor, position.x(), position.y(), position.z());
    }

    void move(long actor, double x, double y, double z) {
        sink.move(actor, x, y, z, EventSink.NO_BITS, false);
    }

    void change(long actor, String property) {
        sink.change(actor, property, EventSink.NO_BITS, EventSink.NO_VALUE, EventSink.NO_BITS, EventSink.NO_REFS);
    }

    void call(long actor, String rpc) {
        sink.rpc(actor, rpc, EventSink.NO_BITS, EventSink.NO_REFS);
    }

    private long ticksIn(double seconds) {
        return Math.max(1, Math.round(seconds * frameRateHz));
    }

    private void beginTick() {
        if (frameRateHz == TICK_RATE_HZ) {
            sink.tickNumber(tick);
        } else {
            sink.tickAt(seconds());
        }
    }
}
