package dev.repscope.report.section;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.RpcStats;
import dev.repscope.report.page.Block;
import dev.repscope.report.page.PageTable;
import dev.repscope.report.page.Section;
import dev.repscope.report.page.Span;
import dev.repscope.report.selection.Spans;
import dev.repscope.text.Units;
import dev.repscope.traffic.Miss;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Each function's calls, deliveries and misses, and how near the reliable buffer came to overflowing. */
final class RpcSection {
    static final String ID = "rpcs";

    private RpcSection() {}

    static Section of(Analysis analysis, Block chart) {
        return new Section(
                ID,
                "RPCs",
                List.of(chart, ledger(analysis), heldUp(analysis), disconnects(analysis), buffer(analysis)));
    }

    private static PageTable ledger(Analysis analysis) {
        Comparator<RpcStats> harm =
                Comparator.comparingLong(RpcSection::noticeable).thenComparingLong(RpcStats::calls);
        return PageTable.of("Ledger", Subjects.members(analysis, ClassStats::rpcs, harm))
                .note(
                        "Deliveries and misses count once for each connection. A miss out of range is noticeable only if"
                                + " the client held the actor, or received it within 10 s. Delay runs from the call to the bunch that gets through.")
                .computedBy("ledger")
                .spans(
                        "Class and function",
                        member -> List.of(
                                Spans.of(member.owner()),
                                new Span("\n" + member.stats().rpc().name())))
                .prose("Kind", member -> Spans.kindOf(member.stats().rpc()))
                .count("Calls", member -> member.stats().calls())
                .count("Delivered", member -> member.stats().delivered())
                .number("Mean delay", member -> member.stats().meanDelaySeconds(), ClassSections::delay)
                .number(
                        "Max delay",
                        member -> member.stats().delivered() == 0
                                ? Double.NaN
                                : member.stats().maxDelaySeconds(),
                        ClassSections::delay)
                .count("Noticeable misses", member -> noticeable(member.stats()))
                .prose("All misses, by reason", member -> reasonsOf(member.stats()))
                .build();
    }

    private static PageTable heldUp(Analysis analysis) {
        Comparator<RpcStats> harm =
                Comparator.comparingDouble(stats -> stats.longestHoldUpSeconds().value());
        return PageTable.of(
                        "Held up by packet loss",
                        Subjects.members(analysis, ClassStats::rpcs, harm).stream()
                                .filter(member ->
                                        member.stats().longestHoldUpSeconds().where() != null)
                                .toList())
                .note("Reliable calls that were lost and resent, or that waited for an earlier one of their actor.")
                .link("Class", member -> Spans.of(member.owner()))
                .text("Function", member -> member.stats().rpc().name())
                .count("Held up", member -> member.stats().heldUp())
                .count("Of", member -> member.stats().delivered())
                .bar("Longest", member -> member.stats().longestHoldUpSeconds().value(), ClassSections::delay)
                .moment(
                        "Called at",
                        member -> Subjects.focusOn(
                                member.stats().longestHoldUpSeconds().where()))
                .build();
    }

    private static PageTable disconnects(Analysis analysis) {
        return PageTable.of("Disconnected by the reliable buffer", analysis.overflows())
                .listed(
                        overflow -> new PageTable.During(
                                overflow.where().seconds(), overflow.where().seconds()),
                        "summary.json")
                .link("Connection", overflow -> Spans.connectionOf(overflow.where()))
                .moment("At", overflow -> Subjects.focusOn(overflow.where()))
                .link("Actor", overflow -> Spans.actorOf(overflow.where()))
                .text(
                        "Last bunch",
                        overflow -> overflow.rpc() == null
                                ? "a property update"
                                : overflow.rpc().name())
                .build();
    }

    private static PageTable buffer(Analysis analysis) {
        int slots = analysis.system().calls().reliableSlots();
        return PageTable.of("Reliable buffer", Subjects.classesBy(analysis, RpcSection::peakUse))
                .note(
                        analysis.system().words().channels()
                                ? "The most unacknowledged reliable bunches on one channel. It holds "
                                        + Units.count(slots) + ", and one more disconnects the client."
                                : "An object queues " + Units.count(slots, "call")
                                        + " for a client, and drops any more.")
                .computedBy("buffer")
                .link("Class", Spans::of)
                .number("Peak use", RpcSection::peakUse, Units::number)
                .number("Headroom", type -> Math.max(0, 1 - peakUse(type) / slots), Subjects::percent)
                .link("Actor", type -> Spans.actorOf(type.reliableBufferUse().where()))
                .link(
                        "Connection",
                        type -> Spans.connectionOf(type.reliableBufferUse().where()))
                .moment("At", type -> Subjects.focusOn(type.reliableBufferUse().where()))
                .build();
    }

    private static double peakUse(ClassStats type) {
        return type.reliableBufferUse().value();
    }

    private static long noticeable(RpcStats stats) {
        return Arrays.stream(Miss.values()).mapToLong(stats::noticeable).sum();
    }

    private static String reasonsOf(RpcStats stats) {
        String text = Arrays.stream(Miss.values())
                .filter(reason -> stats.missed(reason) > 0)
                .sorted(Comparator.comparingLong(stats::missed).reversed())
                .map(reason -> reason.id() + " " + Units.count(stats.missed(reason))
                        + (stats.noticeable(reason) == stats.missed(reason)
                                ? ""
                                : " (" + Units.count(stats.noticeable(reason)) + " noticeable)"))
                .collect(Collectors.joining("\n"));
        return text.isEmpty() ? "none" : text;
    }
}
