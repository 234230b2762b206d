package dev.repscope.replayfile.evidence;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ActorField;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.ClassTable;
import dev.repscope.event.Condition;
import dev.repscope.event.IgnoringSink;
import dev.repscope.event.Observation;
import dev.repscope.event.RpcKind;
import dev.repscope.event.Spawn;
import dev.repscope.text.Units;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The least connection rate, call cap, bunch limit and update frequencies that let through what the client received. */
final class TrafficBounds extends IgnoringSink {
    /** An actor whose frequency is the tick rate misses every other tick to the random delay (C5). */
    private static final int LONGEST_WAIT_TICKS = 1;

    /** Half the engine's limit on a bunch, which leaves room for handles and headers. */
    private static final int LARGE_UPDATE_BYTES = 32_768;

    /** The calls of one function on one actor in a tick, and in the tick before that had any, if they could share a queue. */
    private record Calls(long tick, int inTick, int earlier) {}

    private static final class Sender {
        final ActorClass type;
        /** Whether its default NetUpdateFrequency is below the tick rate, as a player state's is. */
        final boolean isThrottled;

        final Map<String, Calls> callsByFunction = new HashMap<>(0);
        long updateTick = -1;
        long updateBits;

        Sender(ActorClass type, double tickRateHz) {
            this.type = type;
            this.isThrottled = type.engineClass().defaults().number(ActorField.NET_UPDATE_FREQUENCY) < tickRateHz;
        }
    }

    private final double tickRateHz;
    private final RateBound rate;
    private final ClassTable classes = new ClassTable();
    private final Long2ObjectMap<Sender> senders = new Long2ObjectOpenHashMap<>();
    private final Set<String> throttledClasses = new LinkedHashSet<>();
    private long tick;
    private long largestUpdateBits;
    private int mostCallsQueued;
    private int mostCallsInTick;
    private String mostCalled = "";

    TrafficBounds(double tickRateHz) {
        this.tickRateHz = tickRateHz;
        this.rate = new RateBound(tickRateHz);
    }

    Stream<Observation> observations() {
        Stream<Observation> cap = mostCallsInTick == 0 ? Stream.empty() : Stream.of(callCap());
        Stream<Observation> frequencies = throttledClasses.stream().map(this::frequency);
        return Stream.of(rate.observation().stream(), cap, bunchLimit(), frequencies)
                .flatMap(Function.identity());
    }

    @Override
    public void declareClass(ClassDeclaration declaration) {
        classes.declare(declaration);
    }

    @Override
    public void tickNumber(long number) {
        tick = number;
        rate.beginTick(number);
    }

    @Override
    public void spawn(Spawn spawn) {
        senders.put(spawn.actor(), new Sender(classes.require(spawn.className()), tickRateHz));
    }

    @Override
    public void destroy(long actor) {
        senders.remove(actor);
    }

    @Override
    public void move(long actor, double x, double y, double z, int bits, boolean interpolated) {
        update(senders.get(actor), Math.max(0, bits), interpolated);
    }

    @Override
    public void change(long actor, String property, int bits, long value, int totalBits, LongList refs) {
        Sender sender = senders.get(actor);
        ActorClass type = sender.type;
        if (type.properties().get(type.properties().indexOf(property)).condition() != Condition.REPLAY_ONLY) {
            update(sender, bits, false);
        }
    }

    @Override
    public void rpc(long actor, String name, int bits, LongList refs) {
        Sender sender = senders.get(actor);
        ClassDeclaration.Rpc rpc = sender.type.rpcs().get(sender.type.rpcs().indexOf(name));
        update(sender, bits, false);
        if (rpc.kind() == RpcKind.NET_MULTICAST && !rpc.reliable()) {
            queue(sender, name);
        }
    }

    private void update(Sender sender, int bits, boolean interpolated) {
        if (sender.updateTick != tick) {
            if (sender.updateTick >= 0 && sender.isThrottled) {
                throttledClasses.add(sender.type.name());
            }
            sender.updateTick = tick;
            sender.updateBits = 0;
            rate.addUpdate();
        }
        sender.updateBits += bits;
        largestUpdateBits = Math.max(largestUpdateBits, sender.updateBits);
        rate.addValue(bits, interpolated);
    }

    /** Calls that wait for the same update count against one cap (N8). */
    private void queue(Sender sender, String function) {
        Calls before = sender.callsByFunction.getOrDefault(function, new Calls(tick, 0, 0));
        boolean sharesQueue = tick - before.tick() <= LONGEST_WAIT_TICKS;
        Calls calls = before.tick() == tick
                ? new Calls(tick, before.inTick() + 1, before.earlier())
                : new Calls(tick, 1, sharesQueue ? before.inTick() : 0);
        sender.callsByFunction.put(function, calls);
        mostCallsQueued = Math.max(mostCallsQueued, calls.inTick() + calls.earlier());
        if (calls.inTick() > mostCallsInTick) {
            mostCallsInTick = calls.inTick();
            mostCalled = sender.type.name() + "." + function;
        }
    }

    private Observation callCap() {
        return new Observation(
                "net.MaxRPCPerNetUpdate",
                mostCallsQueued,
                mostCallsInTick,
                mostCalled + " arrived " + Units.times(mostCallsInTick) + " on one actor in one tick"
                        + (mostCallsQueued > mostCallsInTick
                                ? ", and one function " + Units.times(mostCallsQueued) + " in two updates"
                                : ""));
    }

    /** It proves nothing, since the client may have gathered the value from many smaller updates. */
    private Stream<Observation> bunchLimit() {
        long bytes = largestUpdateBits / Byte.SIZE;
        return bytes < LARGE_UPDATE_BYTES
                ? Stream.empty()
                : Stream.of(new Observation(
                        "net.MaxConstructedPartialBunchSizeBytes",
                        2.0 * bytes,
                        0,
                        "one update in the file has " + Units.bytes((double) bytes) + " of values"));
    }

    /** It proves nothing: whatever a change waited on the server, the file has it at the time that it arrived. */
    private Observation frequency(String className) {
        return new Observation(
                className + ":" + ActorField.NET_UPDATE_FREQUENCY.engineName(),
                tickRateHz,
                0,
                "its changes are recorded when they arrived, so none is made to wait again");
    }
}
