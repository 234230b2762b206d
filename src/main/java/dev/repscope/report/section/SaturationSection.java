package dev.repscope.report.section;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Episode;
import dev.repscope.report.page.Block;
import dev.repscope.report.page.PageTable;
import dev.repscope.report.page.Section;
import dev.repscope.text.Units;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** When connections ran out of budget, who spent it, and who waited. */
final class SaturationSection {
    static final String ID = "saturation";
    private static final int NAMED = 3;

    private SaturationSection() {}

    static Section of(Analysis analysis, Block chart) {
        return new Section(ID, "Saturation", List.of(chart, episodes(analysis), starved(analysis)));
    }

    private static PageTable episodes(Analysis analysis) {
        List<Episode> longestFirst = analysis.episodes().stream()
                .sorted(Comparator.comparingInt(Episode::ticks).reversed())
                .toList();
        return PageTable.of("Episodes", longestFirst)
                .note(
                        "The budget is given tick by tick, so a burst can saturate in a second that stays under the"
                                + " limit. Saturated ticks less than 1 s apart are one episode. Debt is the most that was sent beyond the budget"
                                + " (QueuedBits) when a tick ended. The rate needed is an estimate of what would have ended it within a second.")
                .text("Connection", episode -> episode.client().toString())
                .moment(
                        "Start",
                        episode -> new PageTable.Focus(
                                episode.client().id(), episode.startSeconds(), episode.endSeconds()))
                .number("Length", Episode::lengthSeconds, Units::seconds)
                .count("Ticks", Episode::ticks)
                .number("Debt", episode -> (double) episode.peakDebtBytes(), Units::bytes)
                .number("Limit", Episode::limitBytesPerSecond, Units::bytesPerSecond)
                .number(
                        "Rate needed",
                        episode -> (double) analysis.enoughRates().bytesPerSecond(episode),
                        Units::bytesPerSecond)
                .prose("Spent by", SaturationSection::spenders)
                .prose("Waited longest", SaturationSection::waiters)
                .build();
    }

    private static String spenders(Episode episode) {
        Stream<String> classes = episode.classes().stream()
                .limit(NAMED)
                .map(spender -> spender.name() + " " + Units.bits((double) spender.bits()));
        // A function is named only where it was a good part of the episode.
        Stream<String> rpc = episode.rpcs().stream()
                .limit(1)
                .filter(spender -> spender.bits() >= Byte.SIZE * episode.bytes() / 10)
                .map(spender -> "of which " + spender.name() + " " + Units.bits((double) spender.bits()));
        return lines(Stream.concat(classes, rpc));
    }

    private static String waiters(Episode episode) {
        return lines(episode.starved().stream()
                .limit(NAMED)
                .map(starved -> starved.type().name() + " " + Units.seconds(starved.longestSeconds())));
    }

    private static String lines(Stream<String> lines) {
        String text = lines.collect(Collectors.joining("\n"));
        return text.isEmpty() ? Units.UNKNOWN : text;
    }

    private static PageTable starved(Analysis analysis) {
        return PageTable.of("Who starved", Subjects.classesBy(analysis, SaturationSection::longestWait))
                .note("The longest that one actor of each class waited for bandwidth.")
                .text("Class", ClassStats::name)
                .bar("Longest wait", SaturationSection::longestWait, Units::seconds)
                .text(
                        "Actor",
                        type -> Subjects.actorOf(type.longestStarvationSeconds().where()))
                .text(
                        "Connection",
                        type -> Subjects.connectionOf(
                                type.longestStarvationSeconds().where()))
                .moment(
                        "From",
                        type -> Subjects.focusOn(type.longestStarvationSeconds().where()))
                .build();
    }

    private static double longestWait(ClassStats type) {
        return type.longestStarvationSeconds().value();
    }
}
