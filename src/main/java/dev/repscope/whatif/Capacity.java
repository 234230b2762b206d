package dev.repscope.whatif;

import dev.repscope.text.Units;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says at how many players a sweep meets the limits of the links and of the frame. */
public final class Capacity {
    /** Less saturation than this is a joining client, or a rare burst. */
    public static final double NOTABLE_SATURATED_SHARE = 0.01;

    private record Size(long players, Figures figures) {}

    /** From the fewest players to the most. */
    private final List<Size> sizes;

    private Capacity(List<Size> sizes) {
        this.sizes =
                sizes.stream().sorted(Comparator.comparingLong(Size::players)).toList();
    }

    /** A line for each value of the other axis, or the one line; none if no axis is Players. */
    static List<String> of(List<Axis> axes, List<Sweep.GridPoint> points) {
        int players = IntStream.range(0, axes.size())
                .filter(axis -> axes.get(axis).isPlayers())
                .findFirst()
                .orElse(-1);
        if (players < 0) {
            return List.of();
        }
        int other = 1 - players;
        Map<String, List<Size>> sizesByPrefix = points.stream()
                .filter(point -> Axis.numberOf(point.values().get(players)) > 0)
                .collect(Collectors.groupingBy(
                        point -> axes.size() == 1
                                ? ""
                                : axes.get(other).key() + "=" + point.values().get(other) + ": ",
                        LinkedHashMap::new,
                        Collectors.mapping(
                                point -> new Size(
                                        (long) Axis.numberOf(point.values().get(players)), point.figures()),
                                Collectors.toList())));
        return sizesByPrefix.entrySet().stream()
                .map(each -> each.getKey() + new Capacity(each.getValue()).describe())
                .toList();
    }

    private String describe() {
        return saturation() + " " + frame();
    }

    private String saturation() {
        return firstReaching(Measure.SATURATED_SHARE, NOTABLE_SATURATED_SHARE)
                .map(size -> "Saturation starts " + where(size) + " ("
                        + size.figures().spell(Measure.SATURATED_SHARE) + " of ticks at " + Units.count(size.players())
                        + ").")
                .orElse("Under " + Units.percent(NOTABLE_SATURATED_SHARE) + " of ticks are saturated up to "
                        + Units.count(largest().players(), "player") + ".");
    }

    private String frame() {
        Optional<Size> perhaps = firstReaching(Measure.BUSY_FRAME_SHARE_HIGH, 1);
        Optional<Size> surely = firstReaching(Measure.BUSY_FRAME_SHARE_LOW, 1);
        if (perhaps.isEmpty()) {
            return "At " + Units.count(largest().players()) + ", replication takes "
                    + largest().figures().spell(Measure.BUSY_FRAME_SHARE)
                    + " of a busy frame, and the game needs the rest.";
        }
        if (perhaps.equals(surely)) {
            return "Replication alone fills a busy frame " + where(perhaps.get()) + ".";
        }
        return "Replication alone fills a busy frame " + where(perhaps.get()) + " at the high end of its range, and "
                + surely.map(this::where)
                        .orElse("beyond " + Units.count(largest().players())) + " at the low end.";
    }

    private Optional<Size> firstReaching(Measure measure, double limit) {
        return sizes.stream()
                .filter(size -> size.figures().get(measure) >= limit)
                .findFirst();
    }

    private String where(Size first) {
        int index = sizes.indexOf(first);
        return index == 0
                ? "at or below " + Units.count(first.players(), "player")
                : "between " + Units.count(sizes.get(index - 1).players()) + " and "
                        + Units.count(first.players(), "player");
    }

    private Size largest() {
        return sizes.get(sizes.size() - 1);
    }
}
