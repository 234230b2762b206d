package dev.repscope.replication;

import dev.repscope.world.Actor;
import dev.repscope.world.Point;
import dev.repscope.world.Viewer;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Offers each considered actor to the connections that could find it relevant, and do not watch it already. An index,
 * not a rule: offering every actor to every connection gives the same results.
 */
final class Routing {
    /** Keeps rounding from losing a camera that is just inside the cull distance. */
    private static final double MARGIN_CM = 1;

    /** How far beyond its cull distance a loner looks for cameras, and so the longest rest that it can take. */
    private static final double LOOKAHEAD_CM = 4_000;

    private final Relevancy relevancy;
    private final Seats seats;
    private final Exemptions exemptions;
    private final Odometer odometer = new Odometer(LOOKAHEAD_CM);
    private final AxisIndex xAxis = new AxisIndex();
    private final AxisIndex yAxis = new AxisIndex();

    /** For a controller, a view target or what that stands on: the connections to which it ties other actors. */
    private final Int2ObjectMap<long[]> anchorsByIndex = new Int2ObjectOpenHashMap<>();

    private final BitSet anchors = new BitSet();
    private ConnectionDriver[] driversBySlot = {};
    private long[] everyone = {};
    private long[] reach = {};
    private int pairs;

    Routing(Model model) {
        this.relevancy = model.relevancy();
        this.seats = model.seats();
        this.exemptions = model.exemptions();
    }

    /** Whether only a camera's approach, or an event on the actor or its level, can stir a silent channel of it. */
    static boolean canRest(Actor actor) {
        return !actor.traits().onlyRelevantToOwner() && (actor.level() == null || actor.owningClient() == null);
    }

    /** Makes this tick's offers, and returns about how many pairs the turns will look at. */
    int route(ConsiderList considered, List<ConnectionDriver> ready, int slots) {
        beginTick(ready, slots);
        for (int place = 0; place < considered.size(); place++) {
            int seat = considered.seatAt(place);
            if (!seats.isLoner(seat) || seats.isTraced(seat)) {
                routeEntangled(seat);
            } else if (seats.restsUntilCm(seat) <= odometer.travelledCm()) {
                routeLoner(seat);
            }
        }
        return pairs;
    }

    private void beginTick(List<ConnectionDriver> ready, int slots) {
        if (driversBySlot.length != slots) {
            driversBySlot = new ConnectionDriver[slots];
            everyone = new long[(slots + Long.SIZE - 1) / Long.SIZE];
            reach = new long[everyone.length];
        }
        exemptions.cover(seats.size(), everyone.length);
        pairs = 0;
        Arrays.fill(everyone, 0);
        seats.clearAnchors();
        anchors.clear();
        anchorsByIndex.clear();
        for (ConnectionDriver driver : ready) {
            int slot = driver.connection.slot();
            everyone[slot / Long.SIZE] |= 1L << slot;
            driversBySlot[slot] = driver;
            pairs += driver.channels.watchlist().size();
            for (Viewer viewer : driver.connection.viewerArray()) {
                Actor target = viewer.viewTarget();
                anchor(viewer.controller(), slot);
                anchor(target, slot);
                anchor(target == null ? null : target.parent(), slot);
            }
        }
        odometer.advance(ready);
        xAxis.rebuild(ready, everyone.length, Viewer::x);
        yAxis.rebuild(ready, everyone.length, Viewer::y);
    }

    /** Offers it to those in range, and lets it rest until the nearest of the others could be. */
    private void routeLoner(int seat) {
        double rangeCm = seats.traits(seat).cullDistanceCm() + MARGIN_CM;
        double leewayCm = LOOKAHEAD_CM;
        Arrays.fill(reach, 0);
        addNear(seats.x(seat), seats.y(seat), rangeCm + LOOKAHEAD_CM);
        for (int word = 0; word < reach.length; word++) {
            for (long slots = reach[word] & ~exemptions.word(seat, word); slots != 0; slots &= slots - 1) {
                ConnectionDriver driver = lowestOf(slots, word);
                double gapCm = Math.sqrt(driver.connection.distanceSquaredTo(seat)) - rangeCm;
                leewayCm = Math.min(leewayCm, gapCm);
                if (gapCm <= 0) {
                    offer(seat, driver);
                }
            }
        }
        seats.restUntil(seat, odometer.travelledCm() + leewayCm);
    }

    private void routeEntangled(int seat) {
        Arrays.fill(reach, 0);
        if (seats.isTraced(seat)) {
            add(everyone);
        } else {
            addPossiblyRelevant(seats.actor(seat));
        }
        for (int word = 0; word < reach.length; word++) {
            long wanted = reach[word] & everyone[word];
            for (long slots = wanted & ~exemptions.word(seat, word); slots != 0; slots &= slots - 1) {
                offer(seat, lowestOf(slots, word));
            }
        }
    }

    private ConnectionDriver lowestOf(long slots, int word) {
        return driversBySlot[word * Long.SIZE + Long.numberOfTrailingZeros(slots)];
    }

    private void offer(int seat, ConnectionDriver driver) {
        seats.netActor(seat).makeRoomForSlots(driversBySlot.length);
        driver.gatherer.offer(seat);
        pairs++;
    }

    private void addPossiblyRelevant(Actor first) {
        Actor actor = first;
        for (int hops = 0; actor != null && hops < Actor.MAX_HOPS; hops++) {
            Relevancy.Rule rule = relevancy.ruleForStrangers(actor);
            if (actor.hasOverrides() || (rule != null && rule.isRelevant())) {
                add(everyone);
                return;
            }
            for (Actor link = actor; link != null; link = link.owner()) {
                addAnchoredTo(link);
            }
            addAnchoredTo(actor.instigator());
            addAnchoredTo(actor.parent());
            if (rule == null) {
                Point position = actor.positionOrOrigin();
                addNear(position.x(), position.y(), actor.traits().cullDistanceCm() + MARGIN_CM);
            }
            actor = Relevancy.delegate(actor, rule);
        }
    }

    private void addNear(double x, double y, double radiusCm) {
        int west = xAxis.offsetOf(x - radiusCm);
        int east = xAxis.offsetOf(x + radiusCm);
        int south = yAxis.offsetOf(y - radiusCm);
        int north = yAxis.offsetOf(y + radiusCm);
        for (int word = 0; word < reach.length; word++) {
            reach[word] |= xAxis.between(west, east, word) & yAxis.between(south, north, word);
        }
    }

    private void addAnchoredTo(@Nullable Actor actor) {
        if (actor != null && anchors.get(actor.index())) {
            add(anchorsByIndex.get(actor.index()));
        }
    }

    private void add(long[] slots) {
        for (int word = 0; word < reach.length; word++) {
            reach[word] |= slots[word];
        }
    }

    private void anchor(@Nullable Actor actor, int slot) {
        if (actor == null) {
            return;
        }
        if (!anchors.get(actor.index())) {
            anchors.set(actor.index());
            anchorsByIndex.put(actor.index(), new long[everyone.length]);
            seats.anchor(actor);
        }
        anchorsByIndex.get(actor.index())[slot / Long.SIZE] |= 1L << slot;
    }
}
