package dev.repscope.players;

import dev.repscope.event.Vector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the actors that appear where another is destroyed, in the same tick. Games seldom give debris or a dropped item an
 * instigator, and yet there are more of them with more players.
 */
final class Remains {
    /** A fast projectile flies about this far between its last recorded move and its impact. */
    private static final double REACH_CM = 300;

    private record Located(long actor, Vector position) {}

    private record Cell(long column, long row) {
        static Cell of(Vector position) {
            return new Cell((long) Math.floor(position.x() / REACH_CM), (long) Math.floor(position.y() / REACH_CM));
        }
    }

    private final Ties ties;
    private final List<Located> spawned = new ArrayList<>();

    /** The first of each cell stands for the rest, so that a mass of actors on one spot costs no more than a few. */
    private Map<Cell, Located> destroyed = new HashMap<>();

    Remains(Ties ties) {
        this.ties = ties;
    }

    /** For an actor that has no other tie. */
    void spawned(long actor, Vector position) {
        spawned.add(new Located(actor, position));
    }

    void destroyed(long actor, Vector position) {
        destroyed.putIfAbsent(Cell.of(position), new Located(actor, position));
    }

    void tickEnded() {
        if (!destroyed.isEmpty()) {
            spawned.forEach(this::tieToWhatWasThere);
            destroyed = new HashMap<>();
        }
        spawned.clear();
    }

    private void tieToWhatWasThere(Located newcomer) {
        Cell cell = Cell.of(newcomer.position());
        for (long column = cell.column() - 1; column <= cell.column() + 1; column++) {
            for (long row = cell.row() - 1; row <= cell.row() + 1; row++) {
                Located gone = destroyed.get(new Cell(column, row));
                if (gone != null && gone.position().distanceTo(newcomer.position()) <= REACH_CM) {
                    ties.caused(gone.actor(), newcomer.actor());
                }
            }
        }
    }
}
