package dev.repscope.cli;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Counts;
import dev.repscope.text.Units;
import dev.repscope.whatif.MemberCost;
import java.util.Locale;

/** Where the bytes go: the headers, and the costliest classes and members. Every share is of all the bytes sent. */
final class BytesText {
    private static final int SHOWN = 3;

    private final Analysis analysis;
    private final Counts totals;
    private final long sentBits;
    private final Table table = new Table().alignRight(1, 2);
    private String heading = "";

    private BytesText(Analysis analysis) {
        this.analysis = analysis;
        this.totals = analysis.scaledUp(analysis.totals());
        this.sentBits = Byte.SIZE * totals.get(Counter.BYTES);
    }

    /** Prints nothing if nothing was sent. */
    static void print(Analysis analysis, Terminal terminal) {
        BytesText text = new BytesText(analysis);
        if (text.sentBits > 0) {
            text.addClasses();
            text.addMembers();
            text.addHeaders();
            terminal.println();
            terminal.print(text.table);
        }
    }

    private void addClasses() {
        heading = "Classes";
        for (ClassStats stats : analysis.classes().stream().limit(SHOWN).toList()) {
            add(analysis.scaledUp(stats.counts()).bunchBits(), stats.name());
        }
    }

    private void addMembers() {
        heading = "Members";
        MemberCost.of(analysis).stream()
                .limit(SHOWN)
                .forEach(member -> add(member.bits(), member.className() + "." + member.name()));
    }

    private void addHeaders() {
        heading = "Overhead";
        add(sentBits - totals.bunchBits(), "packet headers and idle packets");
        add(
                totals.get(Counter.HEADER_BITS) + totals.get(Counter.FRAMING_BITS),
                "bunch and block headers, which the classes include");
    }

    private void add(long bits, String what) {
        if (bits > 0) {
            table.row(
                    heading,
                    String.format(Locale.ROOT, "%.1f%%", 100.0 * bits / sentBits),
                    Units.bits((double) bits),
                    what);
            heading = "";
        }
    }
}
