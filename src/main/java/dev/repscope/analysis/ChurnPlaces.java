package dev.repscope.analysis;

import dev.repscope.world.Actor;
import dev.repscope.world.Point;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Where actors were at their quick reopens, over all connections, in squares seen from above. */
public final class ChurnPlaces {
    public static final int SQUARE_CM = 1000;

    /** The centre of a square. */
    public record Place(double xCm, double yCm, long quickReopens) {}

    private record Square(long column, long row) {}

    private final Map<Square, Long> counts = new LinkedHashMap<>();

    ChurnPlaces() {}

    public List<Place> worstFirst() {
        return counts.entrySet().stream()
                .map(entry -> new Place(
                        (entry.getKey().column() + 0.5) * SQUARE_CM,
                        (entry.getKey().row() + 0.5) * SQUARE_CM,
                        entry.getValue()))
                .sorted(Comparator.comparingLong(Place::quickReopens).reversed())
                .toList();
    }

    void add(Actor actor) {
        Point position = actor.position();
        if (position != null) {
            counts.merge(new Square(indexOf(position.x()), indexOf(position.y())), 1L, Long::sum);
        }
    }

    private static long indexOf(double centimetres) {
        return (long) Math.floor(centimetres / SQUARE_CM);
    }
}
