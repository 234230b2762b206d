package dev.repscope.replication.plain;

import dev.repscope.analysis.cost.Step;
import dev.repscope.replication.Entry;
import dev.repscope.replication.netdriver.Dice;
import dev.repscope.settings.ReplicationKind;
import dev.repscope.settings.Settings;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** What every part of one run can see. */
final class Run {
    /** Times closer than this are equal (Z2). */
    static final double MICROSECOND = 1e-6;

    final Settings settings;
    final long seed;
    final Dice dice;
    final Consumer<Entry> log;

    /** The live ones, by id. */
    final SortedMap<Long, Actor> actors = new TreeMap<>();

    /** In the order they connected. One that overflowed stays until it disconnects. */
    final List<Connection> connections = new ArrayList<>();

    final Driver driver;
    /** Null under any other system. */
    final PlainIris iris;

    /** The steps that the engine takes, counted one at a time. */
    final Map<Step, Long> steps = new EnumMap<>(Step.class);

    long tick;
    double now;
    long bytes;

    Run(Settings settings, long seed, Consumer<Entry> log) {
        this.settings = settings;
        this.seed = seed;
        this.dice = new Dice(seed, settings.fixedJitter());
        this.log = log;
        this.iris = settings.replication() == ReplicationKind.IRIS ? new PlainIris(this) : null;
        this.driver = Driver.of(this);
    }

    void count(Step step) {
        steps.merge(step, 1L, Long::sum);
    }

    boolean moreThan(double seconds, double since) {
        return now - since - seconds >= MICROSECOND;
    }

    boolean atLeast(double seconds, double since) {
        return now - since - seconds > -MICROSECOND;
    }

    List<Connection> openConnections() {
        return connections.stream().filter(connection -> !connection.closed).toList();
    }

    /** The connection one of whose players has this actor as its controller, or null. */
    Connection controlledBy(Actor controller) {
        for (Connection connection : connections) {
            if (connection.hasController(controller)) {
                return connection;
            }
        }
        return null;
    }

    /** N2, Z11. */
    Connection owningConnection(Actor actor) {
        for (Actor link = actor; link != null; link = link.owner) {
            Connection connection = controlledBy(link);
            if (connection != null) {
                return connection;
            }
        }
        return null;
    }
}
