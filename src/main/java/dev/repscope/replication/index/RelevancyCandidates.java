package dev.repscope.replication.index;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

    /** What one thread uses and finds in a tick. */
    private record Search(Audience audience, IntArrayList found) {}

    private final ActorTable actors;
    private final Rules rules;
    private final Audience cameras;
    private final CameraTravel cameraTravel = new CameraTravel(LOOKAHEAD_CM);
    private final PairSet excluded = new PairSet();
    private @Nullable Search[] searches = {};
    private NetConnection[] connectionsBySlot = {};

    /** This tick's candidates. Only those of the {@code found} actors, which are by ascending id, are up to date. */
    private final PairSet candidates = new PairSet();

    private final IntArrayList found = new IntArrayList();

    public RelevancyCandidates(ActorTable actors, Rules rules) {
        this.actors = actors;
        this.rules = rules;
        this.cameras = new Audience();
    }

    /** Must follow an actor's spawn, and every change to it but a move. */
    public void recheck(int actorSlot) {
        actors.setRecheckAtCm(actorSlot, 0);
    }

    /** An excluded pair is never a candidate: its turn looks at it anyway, or would do nothing with it. */
    public void setExcluded(int actorSlot, NetConnection connection, boolean isExcluded) {
        excluded.set(actorSlot, connection.slot(), isExcluded);
        recheck(actorSlot);
    }

    public void beginSearch(List<NetConnection> ready, int connectionSlots, int threads) {
        cameras.beginTick(ready, connectionSlots);
        excluded.cover(actors.size(), cameras.words());
        candidates.cover(actors.size(), cameras.words());
        cameraTravel.advance(ready);
        connectionsBySlot = ObjectArrays.grow(connectionsBySlot, connectionSlots);
        ready.forEach(connection -> connectionsBySlot[connection.slot()] = connection);
        searches = new Search[threads];
    }

    /** No camera has closed in on anything by more than this has risen. A jump counts as 40 m. */
    public double cameraTravelCm() {
        return cameraTravel.totalCm();
    }

    /** Whether only distance could make the actor relevant, and no camera is within this much of its cull distance. */
    public boolean isBeyondEveryCamera(int slot, double marginCm) {
        if (!rules.isDecidedByDistance(slot) || actors.isTraced(slot)) {
            return false;
        }
        double rangeCm = actors.traits(slot).cullDistanceCm() + marginCm;
        cameras.clear();
        cameras.addWithin(actors.x(slot), actors.y(slot), rangeCm);
        for (int word = 0; word < cameras.words(); word++) {
            for (long left = cameras.word(word); left != 0; left &= left - 1) {
                if (lowestOf(left, word).distanceSquaredTo(actors.x(slot), actors.y(slot), actors.z(slot))
                        <= rangeCm * rangeCm) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Parts of the list may be searched in parallel. */
    public void search(ConsiderList considered, int worker, int fromPlace, int toPlace) {
        Search search = searches[worker];
        if (search == null) {
            // Made by its own thread, which keeps it off the cache lines of the others.
            search = new Search(new Audience(cameras), new IntArrayList());
            searches[worker] = search;
        }
        for (int place = fromPlace; place < toPlace; place++) {
            int slot = considered.slotAt(place);
            if (!rules.isDecidedByDistance(slot) || actors.isTraced(slot)) {
                findByRules(slot, search);
            } else if (cameraTravelCm() >= actors.recheckAtCm(slot)) {
                findByDistance(slot, search);
            }
        }
    }

    /** Returns the slots of the actors that are a candidate on some connection. */
    public IntList endSearch() {
        found.clear();
        for (Search search : searches) {
            if (search != null) {
                found.addAll(search.found());
            }
        }
        found.sort(actors::compareIds);
        return found;
    }

    /** Adds the slots of one connection's candidates, by ascending actor id. */
    public void collect(NetConnection connection, IntArrayList slots) {
        for (int i = 0; i < found.size(); i++) {
            if ((candidates.word(found.getInt(i), connection.slot() / Long.SIZE) >>> connection.slot() & 1) != 0) {
                slots.add(found.getInt(i));
            }
        }
    }

    private void findByDistance(int slot, Search search) {
        Audience audience = search.audience();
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
                leewayCm = gapCm < leewayCm ? gapCm : leewayCm;
                if (gapCm > 0) {
                    audience.remove(connection);
                }
            }
        }
        actors.setRecheckAtCm(slot, cameraTravelCm() + leewayCm);
        if (leewayCm <= 0) {
            keep(slot, search);
        }
    }

    private void findByRules(int slot, Search search) {
        search.audience().clear();
        if (actors.isTraced(slot)) {
            search.audience().addEveryone();
        } else {
            rules.addPossiblyRelevant(actors.actor(slot), search.audience());
        }
        keep(slot, search);
    }

    private void keep(int slot, Search search) {
        long any = 0;
        for (int word = 0; word < cameras.words(); word++) {
            long connections = search.audience().word(word) & ~excluded.word(slot, word);
            candidates.setWord(slot, word, connections);
            any |= connections;
        }
        if (any != 0) {
            search.found().add(slot);
        }
    }

    private NetConnection lowestOf(long slots, int word) {
        return connectionsBySlot[word * Long.SIZE + Long.numberOfTrailingZeros(slots)];
    }
}
