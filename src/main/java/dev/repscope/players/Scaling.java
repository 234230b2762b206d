package dev.repscope.players;

import dev.repscope.event.EventSink;
import dev.repscope.event.InputException;
import dev.repscope.event.Limits;
import dev.repscope.event.Positions;
import dev.repscope.event.Session;
import dev.repscope.event.Source;
import dev.repscope.event.Vector;
import dev.repscope.text.Units;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a match is brought to another number of players. Each seat is played some number of times, in <em>layers</em>: layer
 * 0 is the recorded player, and each further one a copy. A layer is shifted as a whole, so that copies meet each other as
 * their originals did.
 */
public final class Scaling {
    /** Players who stand on one spot, or a lone one, show no spacing to go by. This is a few strides. */
    private static final double LEAST_SHIFT_CM = 300;

    /** Turning by this spreads any number of layers evenly, like the seeds of a sunflower. */
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    private final Lineup lineup;
    private final int players;
    private final int[] layersBySeat;
    private final double shiftCm;
    private final Vector[] shiftsByLayer;

    private Scaling(Lineup lineup, int players, long seed) {
        this.lineup = lineup;
        this.players = players;
        // Drawn, since every second seat is often one team. A seat's layers never fall as the players rise.
        Random random = new Random(seed);
        int[] ranks = IntArrays.shuffle(IntStream.range(0, lineup.seats()).toArray(), random);
        this.layersBySeat = Arrays.stream(ranks)
                .map(rank -> players / ranks.length + (rank < players % ranks.length ? 1 : 0))
                .toArray();
        this.shiftCm = lineup.spacingCm > LEAST_SHIFT_CM ? lineup.spacingCm : LEAST_SHIFT_CM;
        double firstAngle = 2 * Math.PI * random.nextDouble();
        this.shiftsByLayer = IntStream.rangeClosed(0, players / ranks.length)
                .mapToObj(layer -> shift(shiftCm * Math.sqrt(layer), firstAngle + layer * GOLDEN_ANGLE))
                .toArray(Vector[]::new);
    }

    /**
     * Empty if the match has that many players already.
     *
     * @param players the most that are to be connected at once
     * @param seed draws the players that are left out, or copied once more than the rest
     * @throws InputException if the match gives nothing to go by, or would pass a limit
     */
    public static Optional<Scaling> to(int players, Session session, Lineup lineup, long seed) {
        if (players == lineup.seats()) {
            return Optional.empty();
        }
        try {
            requirePlayers(session.source(), lineup);
            Scaling scaling = new Scaling(lineup, players, seed);
            Limits.require(scaling.countOf(lineup.actors), Limits.MAX_TOTAL_ACTORS, "actors in one match");
            Limits.require(scaling.mostActorsAlive(), Limits.MAX_LIVE_ACTORS, "actors alive at once");
            Limits.require(
                    scaling.countOf(lineup.connections), Limits.MAX_TOTAL_CONNECTIONS, "connections in one match");
            return Optional.of(scaling);
        } catch (InputException e) {
            throw e.at("Players=" + players);
        }
    }

    /** Takes the recorded match, and gives {@code next} the scaled one. */
    public EventSink into(EventSink next) {
        return new Scaler(this, next);
    }

    /** What is made up, for whatever shows the figures. */
    public String assumptions() {
        String recorded = "This is an extrapolation from the " + Units.count(lineup.seats(), "player") + " recorded. ";
        return recorded
                + (players < lineup.seats()
                        ? "Players drawn by --seed are left out, with what they own and spawn. The rest act as they did,"
                                + " and what the absent did to them and to the world still happens."
                        : "A copy does what its original did, in the same tick, with copies of what that owns and spawns,"
                                + " " + Units.metres(shiftCm) + " or more away. So bursts coincide, and peaks are"
                                + " overstated. The map, its AI and whatever cannot be traced to a player stay as recorded.");
    }

    /** 1 for a replay connection, and 0 for a player who is left out. */
    int layersOfConnection(long connection) {
        return layersOf(lineup.connections.byId().get(connection));
    }

    /** 1 for an actor of the world. */
    int layersOfActor(long actor) {
        return layersOf(lineup.actors.byId().get(actor));
    }

    long connectionIn(int layer, long connection) {
        return idIn(layer, connection, lineup.connections);
    }

    /** The actor as a layer knows it: that layer's copy, or else the original, or else none. */
    long actorIn(int layer, long actor) {
        return idIn(layer, actor, lineup.actors);
    }

    boolean belongsTo(long connection, long actor) {
        Lineup.Belonging belonging = lineup.actors.byId().get(actor);
        return belonging != null && belonging.connection() == connection;
    }

    Vector shiftOf(int layer) {
        return shiftsByLayer[layer];
    }

    private static void requirePlayers(@Nullable Source source, Lineup lineup) {
        if (lineup.seats() == 0) {
            throw new InputException("the match has no player to copy");
        }
        if (source != null
                && source.kind().equals(Source.REPLAY)
                && (source.recordedOnClient() || lineup.seats() == 1)) {
            throw new InputException("this replay shows the match for "
                    + (source.recordedOnClient() ? "the one client that recorded it" : "only one player")
                    + ", so it cannot tell what more or fewer players would do; expected a capture, or a replay that the"
                    + " server recorded with several players");
        }
    }

    private int layersOf(Lineup.@Nullable Belonging belonging) {
        return belonging == null ? 1 : layersBySeat[belonging.seat()];
    }

    private long idIn(int layer, long id, Lineup.Belongings kind) {
        Lineup.Belonging belonging = kind.byId().get(id);
        int layers = layersOf(belonging);
        if (belonging != null && layer > 0 && layer < layers) {
            return kind.copyIds().of(layer, belonging.number());
        }
        return layers == 0 ? EventSink.NONE : id;
    }

    private long countOf(Lineup.Belongings kind) {
        return kind.recorded()
                + kind.byId().values().stream()
                        .mapToLong(belonging -> layersOf(belonging) - 1)
                        .sum();
    }

    private long mostActorsAlive() {
        long alive = 0;
        long most = 0;
        for (int place = 0; place < lineup.spawnsAndEnds.size(); place++) {
            long id = lineup.spawnsAndEnds.getLong(place);
            alive += id >= 0 ? layersOfActor(id) : -layersOfActor(~id);
            most = Math.max(most, alive);
        }
        return most;
    }

    /** Level, and as fine as positions are kept. StrictMath gives the same on every platform. */
    private static Vector shift(double distanceCm, double angle) {
        return new Vector(
                Positions.toCentimetres(Positions.toSteps(distanceCm * StrictMath.cos(angle))),
                Positions.toCentimetres(Positions.toSteps(distanceCm * StrictMath.sin(angle))),
                0);
    }
}
