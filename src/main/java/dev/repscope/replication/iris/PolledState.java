package dev.repscope.replication.iris;

import dev.repscope.replication.state.ActorTable;
import dev.repscope.replication.state.Comparisons;
import dev.repscope.replication.state.Conditions;
import dev.repscope.replication.state.PropertyTable;
import dev.repscope.traffic.PropertyState;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import dev.repscope.world.Traits;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values that the latest polls copied, by property row. All connections send from these (I7). */
final class PolledState {

    /** What a poll found. */
    enum Found {
        NOTHING,
        CHANGE,

        /** One that the conditions let through to every client that is neither the owner nor a replay. */
        CHANGE_FOR_BYSTANDERS
    }

    /** A property as its latest poll found it. */
    private record Polled(PropertyState live, int version, double lastChangeSeconds) implements PropertyState {
        @Override
        public ActorType.Property property() {
            return live.property();
        }

        @Override
        public @Nullable Barrier barrierFor(Client client, boolean initial) {
            return live.barrierFor(client, initial);
        }

        @Override
        public int valueBits() {
            return live.valueBits();
        }

        @Override
        public double firstChangeSeconds() {
            return live.firstChangeSeconds();
        }
    }

    private final ActorTable actors;
    private final PropertyTable properties;
    private final Comparisons comparisons;
    private int[] versions = {};
    private int[] valueBits = {};
    private double[] changeSeconds = {};

    PolledState(ActorTable actors) {
        this.actors = actors;
        this.properties = actors.properties();
        this.comparisons = new Comparisons(properties);
    }

    /** Copies an object's changed properties. */
    Found copy(int slot) {
        Found found = Found.NOTHING;
        for (int row = actors.firstPropertyRow(slot); row != PropertyTable.NONE; row = properties.next(row)) {
            if (properties.version(row) != version(row)) {
                copyRow(row);
                if (found != Found.CHANGE_FOR_BYSTANDERS) {
                    found = goesToBystanders(row, actors.traits(slot)) ? Found.CHANGE_FOR_BYSTANDERS : Found.CHANGE;
                }
            }
        }
        comparisons.publish();
        return found;
    }

    /** Whether {@link #copy} would find anything. */
    boolean isBehind(int slot) {
        for (int row = actors.firstPropertyRow(slot); row != PropertyTable.NONE; row = properties.next(row)) {
            if (properties.version(row) != version(row)) {
                return true;
            }
        }
        return false;
    }

    /** The rows of a destroyed actor are about to be used again. */
    void forget(int slot) {
        for (int row = actors.firstPropertyRow(slot); row != PropertyTable.NONE; row = properties.next(row)) {
            if (row < versions.length) {
                versions[row] = 0;
            }
        }
    }

    /** 0 is the class default. */
    int version(int row) {
        return row < versions.length ? versions[row] : 0;
    }

    int valueBits(int row) {
        return valueBits[row];
    }

    PropertyState view(int slot, int row) {
        return new Polled(actors.view(slot, row), versions[row], changeSeconds[row]);
    }

    private boolean goesToBystanders(int row, Traits traits) {
        ActorType.Component component = properties.component(row);
        return properties.isActive(row)
                && Conditions.permitsBystanders(properties.condition(row), traits)
                && (component == null || Conditions.permitsBystanders(component.condition(), traits));
    }

    private void copyRow(int row) {
        if (row >= versions.length) {
            versions = IntArrays.grow(versions, row + 1);
            valueBits = Arrays.copyOf(valueBits, versions.length);
            changeSeconds = Arrays.copyOf(changeSeconds, versions.length);
        }
        versions[row] = comparisons.compare(row);
        valueBits[row] = properties.valueBits(row);
        changeSeconds[row] = properties.lastChangeSeconds(row);
    }
}
