package dev.repscope.replication.index;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.List;

/**
 * Finds the pairs of a considered actor and a connection that are worth a relevancy test. Testing every pair would give
 * the same results, and that is what happens to a traced actor.
 */
public final class RelevancyCandidates {
    /** How far beyond a cull distance the search looks, and so the most travel between two searches. */
    private static final double LOOKAHEAD_CM = 4_000;

    /** What the system's relevancy rules tell the index. */
    public interface Rules {
        /** Whether the actor is relevant to exactly those cameras that are within its cull distance. */
        boolean isDecidedByDistance(int actorSlot);

        void addPossiblyRelevant(Actor actor, Audience audience);
    }

    /** Receives the pairs that were found. */
    public interface Sink {
        void addCandidate(int actorSlot, NetConnection connection);
    }

    private final ActorTable actors;
    private final Rules rules;
    private final Audience audience;
    private final CameraTravel cameraTravel = new CameraTravel(LOOKAHEAD_CM);
    private final PairSet excluded = new PairSet();
    private NetConnection[] connectionsBySlot = {};
    /**
     * By actor slot, the total travel of the cameras and the actor at which its range must be checked again. If the
     * nearest camera is 30 m outside its cull distance, no check is needed until they have moved 30 m between them.
     */
    private double[] recheckAtCm = {};

    public RelevancyCandidates(ActorTable actors, Rules rules) {
        this.actors = actors;
        this.rules = rules;
        this.audience = new Audience(actors);
    }

    /** Must follow an actor's spawn, and every change to it but a move. */
    public void recheck(int actorSlot) {
        recheckAtCm = DoubleArrays.grow(recheckAtCm, actorSlot + 1);
        recheckAtCm[actorSlot] = 0;
    }

    /** An excluded pair is never a candidate: its turn looks at it anyway, or would do nothing with it. */
    public void setExcluded(int actorSlot, NetConnection connection, boolean isExcluded) {
        excluded.set(actorSlot, connection.slot(), isExcluded);
        recheck(actorSlot);
    }

    public void find(ConsiderList considered, List<NetConnection> ready, int connectionSlots, Sink sink) {
        audience.beginTick(ready, connectionSlots);
        excluded.cover(actors.size(), audience.words());
        cameraTravel.advance(ready);
        connectionsBySlot = ObjectArrays.grow(connectionsBySlot, connectionSlots);
        ready.forEach(connection -> connectionsBySlot[connection.slot()] = connection);
        for (int place = 0; place < considered.size(); place++) {
            int slot = considered.slotAt(place);
            if (!rules.isDecidedByDistance(slot) || actors.isTraced(slot)) {
                findByRules(slot, sink);
            } else if (travelCm(slot) >= recheckAtCm[slot]) {
                findByDistance(slot, sink);
            }
        }
    }

    private void findByDistance(int slot, Sink sink) {
        double rangeCm = actors.traits(slot).cullDistanceCm() + Audience.MARGIN_CM;
        // The margin keeps rounding from hiding a new camera, which counts as a step of exactly the lookahead.
        double leewayCm = LOOKAHEAD_CM - Audience.MARGIN_CM;
        audience.clear();
        audience.addWithin(actors.x(slot), actors.y(slot), rangeCm + LOOKAHEAD_CM);
        for (int word = 0; word < audience.words(); word++) {
            for (long left = audience.word(word) & ~excluded.word(slot, word); left != 0; left &= left - 1) {
                NetConnection connection = lowestOf(left, word);
                double gapCm = Math.sqrt(connection.distanceSquaredTo(actors.x(slot), actors.y(slot), actors.z(slot)))
                        - rangeCm;
                leewayCm = Math.min(leewayCm, gapCm);
                if (gapCm <= 0) {
                    sink.addCandidate(slot, connection);
                }
            }
        }
        recheckAtCm[slot] = travelCm(slot) + leewayCm;
    }

    private void findByRules(int slot, Sink sink) {
        audience.clear();
        if (actors.isTraced(slot)) {
            audience.addEveryone();
        } else {
            rules.addPossiblyRelevant(actors.actor(slot), audience);
        }
        for (int word = 0; word < audience.words(); word++) {
            for (long left = audience.word(word) & ~excluded.word(slot, word); left != 0; left &= left - 1) {
                sink.addCandidate(slot, lowestOf(left, word));
            }
        }
    }

    private double travelCm(int slot) {
        return cameraTravel.totalCm() + actors.travelledCm(slot);
    }

    private NetConnection lowestOf(long slots, int word) {
        return connectionsBySlot[word * Long.SIZE + Long.numberOfTrailingZeros(slots)];
    }
}
