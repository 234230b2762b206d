package dev.repscope.report.selection;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.event.Dormancy;
import dev.repscope.report.chart.TimeBins;
import dev.repscope.report.page.TimeCharts;
import dev.repscope.traffic.Miss;
import java.util.Arrays;
import java.util.List;

/**
 * What the script must know of the match besides its counts. match.js has the same fields.
 *
 * @param toSeconds where the last counted tick ends
 * @param windowToSeconds infinite if the analysis had no {@code --to}
 * @param everyPlayer false if the analysis was limited to these
 * @param openActors the heading for open channels, in the replication system's words
 * @param sampled whether the players are a sample
 * @param players in the order in which the series number them, from 1
 * @param misses the ids of the reasons, by their places
 * @param episodes each [connection, start, end]
 */
record MatchOutline(
        int firstSecond,
        int endSecond,
        double fromSeconds,
        double toSeconds,
        double windowToSeconds,
        double tickSeconds,
        boolean everyPlayer,
        String openActors,
        boolean sampled,
        List<Player> players,
        List<ActorClass> classes,
        List<String> misses,
        List<List<Object>> marks,
        List<double[]> episodes,
        double quickSeconds,
        int reliableSlots) {

    record Player(long id, String name) {}

    /** {@code dormancy} is the class's default, and {@code sleeps} whether that is a dormant state. */
    record ActorClass(int index, String name, int actors, String dormancy, boolean sleeps) {
        static ActorClass of(ClassStats stats) {
            Dormancy dormancy = stats.defaultDormancy();
            return new ActorClass(
                    stats.type().index(),
                    stats.name(),
                    stats.actors(),
                    dormancy.engineName(),
                    dormancy.isDormantState());
        }
    }

    static MatchOutline of(Analysis analysis) {
        TimeBins seconds = TimeBins.of(analysis, Integer.MAX_VALUE / 2);
        double tickSeconds = 1 / analysis.settings().tickRateHz();
        double windowToSeconds = analysis.run().window().toSeconds();
        return new MatchOutline(
                seconds.firstSecond(),
                seconds.endSecond(),
                analysis.fromSeconds(),
                Math.min(windowToSeconds, analysis.match().seconds() + tickSeconds),
                windowToSeconds,
                tickSeconds,
                analysis.run().connections().isAll(),
                analysis.system().words().openActors(),
                analysis.sample() != null,
                analysis.connections().stream()
                        .map(each -> new Player(each.id(), each.label()))
                        .toList(),
                analysis.classes().stream().map(ActorClass::of).toList(),
                Arrays.stream(Miss.values()).map(Miss::id).toList(),
                TimeCharts.fewOf(analysis.match().marks()),
                analysis.episodes().stream()
                        .map(episode -> new double[] {
                            (double) episode.client().id(), episode.startSeconds(), episode.endSeconds()
                        })
                        .toList(),
                analysis.absences().quickSeconds(),
                analysis.system().calls().reliableSlots());
    }
}
