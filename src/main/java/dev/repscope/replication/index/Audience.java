package dev.repscope.replication.index;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.world.Actor;
import dev.repscope.world.Viewer;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The connections that could find one actor relevant, as a rule names them. It may hold too many, never too few. */
public final class Audience {
    /** Keeps rounding from losing a camera that is just inside a radius. */
    static final double MARGIN_CM = 1;

    private final AxisIndex xAxis;
    private final AxisIndex yAxis;
    private final Int2ObjectMap<long[]> viewersByActorSlot;
    // Sets of connection slots, 64 to a word.
    private long[] everyone = {};
    private long[] members = {};

    Audience() {
        this.xAxis = new AxisIndex();
        this.yAxis = new AxisIndex();
        this.viewersByActorSlot = new Int2ObjectOpenHashMap<>();
    }

    /** An empty one for another thread, on the same cameras. It is valid until their next tick begins. */
    Audience(Audience cameras) {
        this.xAxis = cameras.xAxis;
        this.yAxis = cameras.yAxis;
        this.viewersByActorSlot = cameras.viewersByActorSlot;
        this.everyone = cameras.everyone;
        this.members = new long[everyone.length];
    }

    public void addEveryone() {
        add(everyone);
    }

    /** Those whose controller or view target this is, or whose view target stands on it. */
    public void addViewersOf(@Nullable Actor actor) {
        long[] viewers = actor == null ? null : viewersByActorSlot.get(actor.slot());
        if (viewers != null) {
            add(viewers);
        }
    }

    public void addWithin(double x, double y, double radiusCm) {
        int west = xAxis.offsetOf(x - radiusCm - MARGIN_CM);
        int east = xAxis.offsetOf(x + radiusCm + MARGIN_CM);
        int south = yAxis.offsetOf(y - radiusCm - MARGIN_CM);
        int north = yAxis.offsetOf(y + radiusCm + MARGIN_CM);
        for (int word = 0; word < members.length; word++) {
            members[word] |= xAxis.between(west, east, word) & yAxis.between(south, north, word);
        }
    }

    /** Indexes this tick's cameras, and what they view. */
    void beginTick(List<NetConnection> ready, int connectionSlots) {
        everyone = new long[(connectionSlots + Long.SIZE - 1) / Long.SIZE];
        members = new long[everyone.length];
        viewersByActorSlot.clear();
        for (NetConnection connection : ready) {
            include(everyone, connection);
            for (Viewer viewer : connection.viewers()) {
                viewer.forEachViewed(actor -> include(
                        viewersByActorSlot.computeIfAbsent(actor.slot(), slot -> new long[everyone.length]),
                        connection));
            }
        }
        xAxis.rebuild(ready, everyone.length, Viewer::x);
        yAxis.rebuild(ready, everyone.length, Viewer::y);
    }

    void remove(NetConnection connection) {
        members[connection.slot() / Long.SIZE] &= ~(1L << connection.slot());
    }

    void clear() {
        Arrays.fill(members, 0);
    }

    int words() {
        return members.length;
    }

    long word(int word) {
        return members[word];
    }

    long ready(int word) {
        return everyone[word];
    }

    private void add(long[] slots) {
        for (int word = 0; word < members.length; word++) {
            members[word] |= slots[word];
        }
    }

    private static void include(long[] slots, NetConnection connection) {
        slots[connection.slot() / Long.SIZE] |= 1L << connection.slot();
    }
}
