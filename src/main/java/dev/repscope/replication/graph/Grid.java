package dev.repscope.replication.graph;

import dev.repscope.event.Vector;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.replication.state.ClassCensus;
import dev.repscope.settings.GraphSettings;
import dev.repscope.traffic.ClassCounts;
import dev.repscope.world.Actor;
import dev.repscope.world.Point;
import dev.repscope.world.Viewer;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * UReplicationGraphNode_GridSpatialization2D (Y11 to Y14). Only the cells that hold a viewer are built, so neither a
 * vast cull distance nor a tiny cell costs memory.
 */
final class Grid {
    /** x, y, z and the square of the cull distance. An x of NaN is a place that the recording does not give. */
    private static final int PLACE_WORDS = 4;

    private final ActorTable actors;
    private final GlobalActorInfo infos;
    private final GridGeometry geometry;
    private final int buckets;

    private final Long2ObjectMap<GridCell> cellsByKey = new Long2ObjectOpenHashMap<>();
    private final List<GridCell> cells = new ArrayList<>();
    /** The dynamic actors, and the static ones that have yet to be placed. */
    private final SlotList unsettled;

    private final ClassCensus dynamic = new ClassCensus();

    // By actor slot.
    private final BitSet members = new BitSet();
    private final BitSet fixed = new BitSet();
    private double[] places = {};
    private final CellRanges ranges = new CellRanges();
    private int[] listNumbers = {};

    Grid(ActorTable actors, GlobalActorInfo infos, GraphSettings settings) {
        this.actors = actors;
        this.infos = infos;
        this.unsettled = new SlotList(actors);
        this.geometry = new GridGeometry(settings.cellSizeCm(), settings.spatialBiasXCm(), settings.spatialBiasYCm());
        this.buckets = settings.frequencyBuckets();
    }

    GridGeometry geometry() {
        return geometry;
    }

    int buckets() {
        return buckets;
    }

    /** It gets its cells in the next {@link #prepare}. */
    void add(int slot) {
        places = DoubleArrays.grow(places, PLACE_WORDS * (slot + 1));
        listNumbers = IntArrays.grow(listNumbers, slot + 1);
        ranges.set(slot, CellRange.NONE);
        listNumbers[slot] = listNumberOf(slot);
        members.set(slot);
        unsettled.set(slot, true);
        dynamic.set(actors.actor(slot), !isStatic(slot));
    }

    void remove(int slot) {
        setRange(slot, CellRange.NONE);
        if (!fixed.get(slot)) {
            unsettled.set(slot, false);
        }
        dynamic.set(actors.actor(slot), false);
        members.clear(slot);
        fixed.clear(slot);
    }

    /** Follows a flush or a change of fields, the dormancy state above all (Y12, Y32). */
    void review(int slot) {
        if (!members.get(slot)) {
            return;
        }
        CellRange range = ranges.of(slot);
        if (listNumbers[slot] == listNumberOf(slot)) {
            if (listNumbers[slot] == GridCell.SLEEPERS) {
                cells.stream().filter(range::contains).forEach(GridCell::invalidateDormantList);
            }
        } else if (infos.of(slot).node() == Node.GRID_DORMANCY) {
            remove(slot);
            add(slot);
        } else {
            setRange(slot, CellRange.NONE);
            listNumbers[slot] = listNumberOf(slot);
            setRange(slot, range);
        }
    }

    /** PrepareForReplication: places the dynamic actors again, and builds the cells that viewers are in (Y3). */
    void prepare(List<NetConnection> ready) {
        unsettled.settle();
        for (int i = 0; i < unsettled.size(); i++) {
            place(unsettled.slotAt(i));
        }
        Long2ObjectMap<GridCell> earlier = new Long2ObjectOpenHashMap<>(cellsByKey);
        cellsByKey.clear();
        for (NetConnection connection : ready) {
            for (Viewer viewer : connection.viewers()) {
                cellsByKey.computeIfAbsent(
                        keyOf(viewer), (long key) -> earlier.containsKey(key) ? earlier.get(key) : build(viewer));
            }
        }
        cells.clear();
        cells.addAll(cellsByKey.values());
        cells.forEach(GridCell::settle);
    }

    /** Those that the engine places again in every frame, moved or not. */
    ClassCounts dynamicActors() {
        return dynamic.counts();
    }

    /** For a viewer of a ready connection. */
    GridCell cellOf(Viewer viewer) {
        return cellsByKey.get(keyOf(viewer));
    }

    /** From the nearest viewer to where the grid holds the actor; 0 if its place is unknown. */
    double distanceSquared(int slot, NetConnection connection) {
        int at = PLACE_WORDS * slot;
        return Double.isNaN(places[at]) ? 0 : connection.distanceSquaredTo(places[at], places[at + 1], places[at + 2]);
    }

    /** The opposite of {@link ClassReplicationInfo#culls}, from the cache line that gave the distance, and with no branch. */
    int oneIfInRange(int slot, double distanceSquared) {
        return (int) (~Double.doubleToRawLongBits(places[PLACE_WORDS * slot + 3] - distanceSquared) >>> 63);
    }

    /** Where a static actor stays, whatever it has done since; null for any other. */
    @Nullable
    Vector fixedPlaceOf(Actor actor) {
        int at = PLACE_WORDS * actor.slot();
        return !actor.isDestroyed() && fixed.get(actor.slot())
                ? new Vector(places[at], places[at + 1], places[at + 2])
                : null;
    }

    CellRange rangeOf(int slot) {
        return members.get(slot) ? ranges.of(slot) : CellRange.NONE;
    }

    /** Its frequency bucket, or -1 if it is in none. */
    int bucketOf(int slot) {
        return members.get(slot) ? Math.max(-1, listNumbers[slot] - GridCell.BUCKETS) : -1;
    }

    boolean isStatic(int slot) {
        Node node = infos.of(slot).node();
        return node == Node.GRID_STATIC || (node == Node.GRID_DORMANCY && infos.wantsDormancy(slot));
    }

    private int listNumberOf(int slot) {
        if (isStatic(slot)) {
            return infos.wantsDormancy(slot) ? GridCell.SLEEPERS : GridCell.EVERY_FRAME;
        }
        return actors.actor(slot).level() != null
                ? GridCell.EVERY_FRAME
                : GridCell.BUCKETS + Math.floorMod(actors.id(slot), buckets);
    }

    /** An actor whose place is unknown is taken to be in range of everyone, until it has one. */
    private void place(int slot) {
        if (actors.isPositionUnknown(slot)) {
            moveTo(slot, Double.NaN, 0, 0);
            return;
        }
        if (actors.hasTies(slot)) {
            Point position = actors.actor(slot).positionOrOrigin();
            moveTo(slot, position.x(), position.y(), position.z());
        } else {
            moveTo(slot, actors.x(slot), actors.y(slot), actors.z(slot));
        }
        if (isStatic(slot)) {
            fixed.set(slot);
            unsettled.set(slot, false);
        }
    }

    private void moveTo(int slot, double x, double y, double z) {
        int at = PLACE_WORDS * slot;
        if (x != places[at] || y != places[at + 1] || ranges.of(slot).isEmpty()) {
            ClassReplicationInfo info = infos.of(slot);
            setRange(slot, Double.isNaN(x) ? CellRange.ALL : geometry.around(x, y, info.cullCm()));
            places[at] = x;
            places[at + 1] = y;
            places[at + 3] = info.cullDistanceSquared();
        }
        places[at + 2] = z;
    }

    private void setRange(int slot, CellRange range) {
        CellRange before = ranges.of(slot);
        if (!range.isSameAs(before)) {
            ranges.set(slot, range);
            for (GridCell cell : cells) {
                if (range.contains(cell) != before.contains(cell)) {
                    cell.set(listNumbers[slot], slot, range.contains(cell));
                }
            }
        }
    }

    private GridCell build(Viewer viewer) {
        GridCell cell = new GridCell(geometry.column(viewer.x()), geometry.row(viewer.y()), buckets, actors);
        for (int slot = members.nextSetBit(0); slot >= 0; slot = members.nextSetBit(slot + 1)) {
            if (ranges.of(slot).contains(cell)) {
                cell.set(listNumbers[slot], slot, true);
            }
        }
        return cell;
    }

    private long keyOf(Viewer viewer) {
        return GridCell.key(geometry.column(viewer.x()), geometry.row(viewer.y()));
    }
}
