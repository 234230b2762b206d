package dev.repscope.replication.index;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds the pairs of an actor and a connection on which a filter's answer has changed since the previous tick. Asking
 * about every pair in every tick would give the same results.
 */
public final class FilterCrossings {
    /** How far beyond a cull distance the search looks, and so the most travel between two searches. */
    private static final double LOOKAHEAD_CM = 4_000;

    /** The actors are searched in this many parts, which threads share out. */
    private static final int PARTS = 32;

    /** A system's filter, and what it tells the index. Several threads may ask it at once. */
    public interface Filter {
        boolean passes(int actorSlot, NetConnection connection);

        /** Whether the answers change only with a {@link #recheck}, or with the distance from the actor's own place. */
        boolean isSteady(int actorSlot);

        /** For a steady actor, the distance at which the answer changes; infinite if there is none. */
        double edgeCm(int actorSlot);

        /** Those that it may pass for, or would if their cameras were {@code nearerCm} nearer. */
        void addPossiblyPassing(int actorSlot, double nearerCm, Audience audience);
    }

    /** Receives the pairs that were found. */
    public interface Sink {
        void crossed(int actorSlot, NetConnection connection, boolean passes);
    }

    private record Crossing(int actorSlot, NetConnection connection, boolean passes) {}

    private final ActorTable actors;
    private final Filter filter;
    private final Audience cameras;
    private final CameraTravel cameraTravel = new CameraTravel(LOOKAHEAD_CM);
    private final ActiveActors followed = new ActiveActors();
    private final PairSet passing = new PairSet();
    private final List<List<Crossing>> foundByPart =
            Stream.<List<Crossing>>generate(ArrayList::new).limit(PARTS).toList();
    private NetConnection[] connectionsBySlot = {};

    public FilterCrossings(ActorTable actors, Filter filter) {
        this.actors = actors;
        this.filter = filter;
        this.cameras = new Audience();
    }

    /** Follows an actor from now on. Must come after every change to its answers that is not a move. */
    public void recheck(int actorSlot) {
        actors.setRecheckAtCm(actorSlot, 0);
        followed.set(actorSlot, true);
    }

    /** The actor is gone, and passes nowhere. */
    public void forget(int actorSlot) {
        followed.set(actorSlot, false);
    }

    /** Takes an answer that was given between two searches. */
    public void assume(int actorSlot, NetConnection connection, boolean passes) {
        passing.set(actorSlot, connection.slot(), passes);
        recheck(actorSlot);
    }

    /** Must be called in every tick. The answers of a connection that is not ready stay as they were. */
    public void find(List<NetConnection> ready, int connectionSlots, Workers workers, int pairs, Sink sink) {
        cameras.beginTick(ready, connectionSlots);
        passing.cover(actors.size(), cameras.words());
        cameraTravel.advance(ready);
        connectionsBySlot = ObjectArrays.grow(connectionsBySlot, connectionSlots);
        ready.forEach(connection -> connectionsBySlot[connection.slot()] = connection);
        int[] slots = followed.slots();
        workers.run(PARTS, pairs, (worker, part) -> search(slots, part));
        for (List<Crossing> found : foundByPart) {
            found.forEach(each -> sink.crossed(each.actorSlot(), each.connection(), each.passes()));
            found.clear();
        }
    }

    private void search(int[] slots, int part) {
        Audience audience = new Audience(cameras);
        int end = followed.size() * (part + 1) / PARTS;
        for (int place = followed.size() * part / PARTS; place < end; place++) {
            if (cameraTravel.totalCm() >= actors.recheckAtCm(slots[place])) {
                retest(slots[place], audience, foundByPart.get(part));
            }
        }
    }

    private void retest(int slot, Audience audience, List<Crossing> found) {
        boolean steady = filter.isSteady(slot);
        // The margin keeps rounding from hiding a new camera, which counts as a step of exactly the lookahead.
        double leewayCm = steady ? LOOKAHEAD_CM - Audience.MARGIN_CM : 0;
        audience.clear();
        filter.addPossiblyPassing(slot, leewayCm, audience);
        for (int word = 0; word < audience.words(); word++) {
            long passed = passing.word(slot, word);
            for (long left = (audience.word(word) | passed) & audience.ready(word); left != 0; left &= left - 1) {
                NetConnection connection = connectionsBySlot[word * Long.SIZE + Long.numberOfTrailingZeros(left)];
                boolean passes = filter.passes(slot, connection);
                if (passes != ((passed & Long.lowestOneBit(left)) != 0)) {
                    passing.set(slot, connection.slot(), passes);
                    found.add(new Crossing(slot, connection, passes));
                }
                leewayCm = steady ? Math.min(leewayCm, gapCm(slot, connection)) : 0;
            }
        }
        actors.setRecheckAtCm(slot, cameraTravel.totalCm() + leewayCm);
    }

    private double gapCm(int slot, NetConnection connection) {
        double distanceCm = Math.sqrt(connection.distanceSquaredTo(actors.x(slot), actors.y(slot), actors.z(slot)));
        return Math.abs(distanceCm - filter.edgeCm(slot)) - Audience.MARGIN_CM;
    }
}
