package dev.repscope.report.chart;

import dev.repscope.analysis.Absences;
import dev.repscope.analysis.Absences.Outcome;
import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Counter;
import dev.repscope.text.Units;
import java.awt.Color;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.ui.TextAnchor;

/** How long actors were away, against the grace period, and when their channels reopened. */
final class ChurnChart {
    private static final int MAX_BINS = 200;
    private static final int LONGER = Absences.BINS - 1;

    private final Analysis analysis;
    private final Absences absences;
    private final TimeBins bins;

    ChurnChart(Analysis analysis) {
        this.analysis = analysis;
        absences = analysis.absences();
        bins = TimeBins.of(analysis, MAX_BINS);
    }

    Figure figure() {
        String title = analysis.system().words().channels() ? "Channel churn" : "Scope churn";
        long all = Arrays.stream(Outcome.values()).mapToLong(absences::total).sum();
        if (all == 0) {
            return new Figure(
                    title,
                    "No absence and no reopen. " + timeoutLabel() + ".",
                    List.of(Panel.empty("No actor lost its relevancy and came back.", bins)));
        }
        String summary = "%s: %s ended in a respawn, at a cost of %s, and %s of those lasted under %s."
                .formatted(
                        Units.count(all, "absence"),
                        Units.count(absences.total(Outcome.RESPAWNED)),
                        Units.bits((double) analysis.totals().get(Counter.RESPAWN_BITS)),
                        Units.count(analysis.totals().get(Counter.QUICK_REOPENS)),
                        Units.seconds(absences.quickSeconds()));
        return new Figure(title, summary, List.of(histogram(), reopens()));
    }

    private Panel histogram() {
        double width = absences.binSeconds();
        double tallest = (double)
                IntStream.range(0, LONGER).mapToLong(this::countIn).max().orElse(0);
        // The long absences, players moving on, can outnumber the rest many times. Their bar is cut, and labelled.
        double longer = (double) countIn(LONGER);
        double top = tallest == 0 ? longer : Math.max(tallest, Math.min(1.2 * tallest, longer));
        NumberAxis x = Axes.numbers(0, (Absences.BINS + 0.5) * width, Axes.roundStep(LONGER * width, 10), " s");
        Panel panel = new Panel("Absences by length, from the last time relevant", 340, x, Axes.counts(top));
        Stack stack = new Stack(Absences.BINS);
        for (Outcome outcome : List.of(Outcome.SURVIVED, Outcome.RESPAWNED, Outcome.KEPT_STALE)) {
            double[] counts = IntStream.range(0, Absences.BINS)
                    .mapToDouble(bin -> absences.count(outcome, bin) * Math.min(1, top / Math.max(1, countIn(bin))))
                    .toArray();
            if (outcome != Outcome.KEPT_STALE || absences.total(outcome) > 0) {
                panel.boxes(stack.columns(counts, 0, width), colourOf(outcome))
                        .key(nameOf(outcome) + " (" + Units.count(absences.total(outcome)) + ")", colourOf(outcome));
            }
        }
        if (countIn(LONGER) > 0) {
            String label = Units.seconds(LONGER * width) + " or longer: " + Units.count(countIn(LONGER))
                    + (countIn(LONGER) > top ? " (bar cut)" : "");
            panel.text(label, Absences.BINS * width, 1.02 * top, TextAnchor.BOTTOM_RIGHT);
        }
        return panel.rule(absences.graceSeconds().get(0), timeoutLabel(), Panel.Pen.dashed(Palette.INK));
    }

    private Panel reopens() {
        double[] reopens = bins.sums(List.of(analysis.reopens()));
        if (Stack.highest(reopens) == 0) {
            return Panel.empty("No actor was sent anew.", bins);
        }
        return new Panel("Reopens " + bins.per(), 190, Axes.time(bins), Axes.counts(1.1 * Stack.highest(reopens)))
                .boxes(new Stack(bins.count()).columns(reopens, bins), colourOf(Outcome.RESPAWNED))
                .marks(analysis.match().marks());
    }

    private long countIn(int bin) {
        return Arrays.stream(Outcome.values())
                .mapToLong(outcome -> absences.count(outcome, bin))
                .sum();
    }

    private String timeoutLabel() {
        return analysis.system().words().grace() + " "
                + absences.graceSeconds().stream().map(Units::seconds).collect(Collectors.joining(" to "));
    }

    private static String nameOf(Outcome outcome) {
        return switch (outcome) {
            case SURVIVED -> "survived";
            case KEPT_STALE -> "map-placed: kept, but stale";
            case RESPAWNED -> "destroyed and respawned";
        };
    }

    private static Color colourOf(Outcome outcome) {
        return switch (outcome) {
            case SURVIVED -> Palette.BLUE;
            case KEPT_STALE -> Palette.BAND;
            case RESPAWNED -> Palette.VERMILION;
        };
    }
}
