package dev.repscope.scenario;

import dev.repscope.event.EventSource;
import dev.repscope.event.EventValidator;
import dev.repscope.event.IgnoringSink;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a match holds at its end, having passed validation. */
final class Census extends IgnoringSink {
    final Map<Long, Spawn> actors = new HashMap<>();
    final List<Double> frameTimes = new ArrayList<>();
    final List<Long> joinTicks = new ArrayList<>();
    private final Map<Long, Vector> positions = new HashMap<>();
    long lastTick;
    int movesInLastTick;
    long moveHash;

    static Census of(EventSource match) {
        Census census = new Census();
        match.playInto(new EventValidator(census));
        return census;
    }

    List<Vector> positionsOf(String className) {
        return actors.values().stream()
                .filter(spawn -> spawn.className().equals(className))
                .map(spawn -> positions.get(spawn.actor()))
                .toList();
    }

    @Override
    public void tickNumber(long number) {
        lastTick = number;
        movesInLastTick = 0;
    }

    @Override
    public void tickAt(double seconds) {
        frameTimes.add(seconds);
    }

    @Override
    public void connect(long connection, String name, long controller, LinkFields link) {
        joinTicks.add(lastTick);
    }

    @Override
    public void spawn(Spawn spawn) {
        actors.put(spawn.actor(), spawn);
        positions.put(spawn.actor(), spawn.position());
    }

    @Override
    public void move(long actor, double x, double y, double z, int bits, boolean interpolated) {
        positions.put(actor, new Vector(x, y, z));
        movesInLastTick++;
        moveHash = 31 * moveHash + actor + Double.hashCode(x + y + z);
    }

    @Override
    public void destroy(long actor) {
        actors.remove(actor);
    }
}
