package dev.repscope.report.chart;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Match;
import dev.repscope.settings.ReplicationKind;
import dev.repscope.text.Units;
import java.util.List;

/** The four charts of a report. */
public enum Chart {
    BYTES("bytes-per-connection.png"),
    SATURATION("saturation.png"),
    CHURN("channel-churn.png"),
    MISSED_RPCS("missed-rpcs.png");

    private final String fileName;

    Chart(String fileName) {
        this.fileName = fileName;
    }

    public String fileName() {
        return fileName;
    }

    /** A picture travels without its page, so it names the match and says what most limits its figures. */
    public Figure of(Analysis analysis) {
        Figure figure = plain(analysis);
        return new Figure(
                figure.title() + ": " + Fonts.shortened(analysis.match().name()),
                figure.summary() + limits(analysis),
                figure.panels());
    }

    private static String limits(Analysis analysis) {
        Match match = analysis.match();
        return (match.complete() ? "" : " The recording stops short at " + Units.moment(match.seconds()) + ".")
                + (analysis.sample() == null
                        ? ""
                        : " An estimate: this shows a sample of "
                                + analysis.sample().label() + ".")
                + system(analysis)
                + (analysis.assumesClassSettings() ? " Class settings are assumed." : "");
    }

    private static String system(Analysis analysis) {
        String title = analysis.system().words().title();
        if (analysis.settings().otherDriver().isPresent()) {
            return " Models " + title + ", not the game's.";
        }
        return analysis.settings().replication() == ReplicationKind.DEFAULT ? "" : " Under " + title + ".";
    }

    private Figure plain(Analysis analysis) {
        return switch (this) {
            case BYTES -> new BytesChart(analysis).figure();
            case SATURATION -> new SaturationChart(analysis).figure();
            case CHURN -> new ChurnChart(analysis).figure();
            case MISSED_RPCS -> new MissedRpcsChart(analysis).figure();
        };
    }

    /** Loads fonts and drawing code, which takes longer than the four charts then do. False if there is no font. */
    public static boolean warmUp() {
        if (!Fonts.areAvailable()) {
            return false;
        }
        TimeBins bins = TimeBins.covering(0, 2, 2);
        double[] values = {1, 2};
        Panel panel = new Panel("Heading", 150, Axes.time(bins), Axes.counts(2))
                .boxes(new Stack(2).columns(values, bins), Palette.BLUE)
                .steps(bins, values, 2, Panel.Pen.dashed(Palette.INK))
                .rule(1, "Rule", Panel.Pen.solid(Palette.INK))
                .key("Key", Palette.BLUE);
        return new Figure("Title", "Summary", List.of(panel)).png().length > 0;
    }
}
