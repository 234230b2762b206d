package dev.repscope.report.section;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Episode;
import dev.repscope.analysis.Sighting;
import dev.repscope.report.page.Block;
import dev.repscope.report.page.PageTable;
import dev.repscope.report.page.Section;
import dev.repscope.report.page.Span;
import dev.repscope.report.selection.Spans;
import dev.repscope.text.Units;
import dev.repscope.world.ActorType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
                .listed(episode -> new PageTable.During(episode.startSeconds(), episode.endSeconds()), "saturation.csv")
                .note("The budget is given tick by tick, so a burst can saturate in a second that stays under the"
                        + " limit. Saturated ticks less than 1 s apart are one episode. Debt is the most that was sent beyond the budget"
                        + " (QueuedBits) when a tick ended. The rate needed is an estimate of what would have ended it within a second."
                        + (analysis.hitsPacketLimit()
                                ? " Where there is none, the limit is on the packets in a tick, and no rate alone would help."
                                : ""))
                .link("Connection", episode -> Spans.of(episode.client()))
                .moment(
                        "Start",
                        episode -> new PageTable.Focus(
                                episode.client().id(), episode.startSeconds(), episode.endSeconds()))
                .number("Length", Episode::lengthSeconds, Units::seconds)
                .count("Ticks", Episode::ticks)
                .number("Debt", episode -> (double) episode.peakDebtBytes(), Units::bytes)
                .number(
                        "Limit",
                        episode -> episode.packetLimit() > 0
                                ? analysis.system().mostBytesPerSecond()
                                : episode.limitBytesPerSecond(),
                        Units::bytesPerSecond)
                .number("Rate needed", analysis.enoughRates()::bytesPerSecond, Units::bytesPerSecond)
                .spans("Spent by", SaturationSection::spenders)
                .spans("Waited longest", SaturationSection::waiters)
                .build();
    }

    /** A function is named, under its class, only where it was a good part of the episode. */
    private static List<Span> spenders(Episode episode) {
        Optional<Episode.Spender> function = episode.rpcs().stream()
                .findFirst()
                .filter(spender -> spender.bits() >= Byte.SIZE * episode.bytes() / 10);
        List<Span> spans = new ArrayList<>();
        for (int rank = 0; rank < episode.classes().size(); rank++) {
            Episode.Spender spender = episode.classes().get(rank);
            Optional<Episode.Spender> own = function.filter(each -> each.type().equals(spender.type()));
            if (rank < NAMED || own.isPresent()) {
                addLine(spans, spender.type(), Units.bits((double) spender.bits()));
                own.ifPresent(each ->
                        spans.add(new Span("\nof which " + each.name() + " " + Units.bits((double) each.bits()))));
            }
        }
        return orDash(spans);
    }

    private static List<Span> waiters(Episode episode) {
        List<Span> spans = new ArrayList<>();
        episode.starved().stream()
                .limit(NAMED)
                .forEach(starved -> addLine(spans, starved.type(), Units.seconds(starved.longestSeconds())));
        return orDash(spans);
    }

    private static void addLine(List<Span> spans, ActorType type, String amount) {
        if (!spans.isEmpty()) {
            spans.add(new Span("\n"));
        }
        spans.addAll(List.of(Spans.of(type), new Span(" " + amount)));
    }

    private static List<Span> orDash(List<Span> spans) {
        return spans.isEmpty() ? List.of(new Span(Units.UNKNOWN)) : spans;
    }

    private static PageTable starved(Analysis analysis) {
        return PageTable.of("Who starved", Subjects.classesBy(analysis, SaturationSection::longestWait))
                .note("The longest that one actor of each class waited for bandwidth.")
                .computedBy("starved")
                .link("Class", Spans::of)
                .bar("Longest wait", SaturationSection::longestWait, ClassSections::delay)
                .link(
                        "Actor",
                        type -> Spans.actorOf(type.longestStarvationSeconds().where()))
                .link(
                        "Connection",
                        type -> Spans.connectionOf(
                                type.longestStarvationSeconds().where()))
                .moment("Until", SaturationSection::endOfLongestWait)
                .build();
    }

    private static PageTable.@Nullable Focus endOfLongestWait(ClassStats type) {
        Sighting start = type.longestStarvationSeconds().where();
        return Subjects.focusOn(
                start == null
                        ? null
                        : new Sighting(start.actor(), start.client(), start.seconds() + longestWait(type)));
    }

    private static double longestWait(ClassStats type) {
        return type.longestStarvationSeconds().value();
    }
}
