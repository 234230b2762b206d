package dev.repscope.report.section;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Counts;
import dev.repscope.analysis.PropertyStats;
import dev.repscope.analysis.RpcStats;
import dev.repscope.report.page.Live;
import dev.repscope.report.page.PageTable;
import dev.repscope.report.page.Section;
import dev.repscope.report.selection.Spans;
import dev.repscope.text.Units;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Where the bytes went: by purpose, class, property, function and actor. */
final class BytesSection {
    private record Part(String name, String meaning, double bits) {}

    /** {@code bits} is NaN if the source could not measure the member. */
    private record MemberRow<T>(ClassStats owner, String name, double bits, T stats) {}

    private final Analysis analysis;
    private final Counts totals;
    private final double allBits;

    private BytesSection(Analysis analysis) {
        this.analysis = analysis;
        totals = analysis.totals();
        allBits = (double) Math.max(Byte.SIZE * totals.get(Counter.BYTES), totals.bunchBits());
    }

    static Section of(Analysis analysis) {
        BytesSection section = new BytesSection(analysis);
        return new Section(
                "bytes",
                "Bytes",
                List.of(
                        section.summary(),
                        new Live("bytesChart"),
                        section.purposes(),
                        section.shownApart(),
                        section.classes(),
                        section.properties(),
                        section.functions(),
                        section.actors()));
    }

    private Live summary() {
        return new Live(
                "bytes",
                "%s in %s, counted as the engine counts them."
                        .formatted(
                                Units.bytes((double) totals.get(Counter.BYTES)),
                                Units.count(totals.get(Counter.PACKETS), "packet")));
    }

    private PageTable purposes() {
        return parts(
                        "By purpose",
                        part("Properties", "Handles and values, the first ones included", Counter.PROPERTY_BITS),
                        part("RPCs", "Calls and their parameters", Counter.RPC_BITS),
                        part("Spawn data", "What a client needs to create or to destroy an actor", Counter.SPAWN_BITS),
                        part("Path exports", "Names of classes and map-placed actors", Counter.EXPORT_BITS),
                        part("Block framing", "Content block headers and ends of property lists", Counter.FRAMING_BITS),
                        part(
                                "Bunch headers",
                                analysis.system().words().channels()
                                        ? "Channel, flags and length"
                                        : "Of each batch, and of the stream in each packet",
                                Counter.HEADER_BITS),
                        part("Resent bunches", "Reliable bunches, whole, after a NAK", Counter.RESENT_BUNCH_BITS),
                        new Part(
                                "Packet headers",
                                "IP, UDP and the engine's own, with padding and idle packets",
                                allBits - totals.bunchBits()))
                .computedBy("purposes")
                .build();
    }

    private PageTable shownApart() {
        return parts(
                        "Shown apart",
                        part(
                                "Position unknown",
                                "Actors that the source could not place, counted as in range of everyone",
                                Counter.POSITION_UNKNOWN_BITS),
                        part(
                                "Interpolated",
                                "Movement that the import filled in between samples",
                                Counter.INTERPOLATED_BITS),
                        part("Respawns", "Actors sent anew after a relevancy close", Counter.RESPAWN_BITS),
                        part("Wakes", "Actors sent anew after dormancy", Counter.WAKE_BITS),
                        part(
                                "Sent again",
                                "Reliable bunches and unchanged values, after packet loss",
                                Counter.RESENT_BITS))
                .computedBy("shownApart")
                .note("These are part of the bytes above, and may overlap.")
                .build();
    }

    private PageTable.Builder<Part> parts(String title, Part... parts) {
        return PageTable.of(
                        title, Stream.of(parts).filter(part -> part.bits() > 0).toList())
                .text("Part", Part::name)
                .prose("What it is", Part::meaning)
                .bar("Bytes", Part::bits, Units::bits)
                .number("Share", part -> part.bits() / allBits, Subjects::percent);
    }

    private Part part(String name, String meaning, Counter counter) {
        return new Part(name, meaning, (double) totals.get(counter));
    }

    private PageTable classes() {
        PageTable.Builder<ClassStats> table = PageTable.of(
                        "By class", Subjects.classesBy(analysis, BytesSection::bunchBits))
                .note("Bunches only: packet headers belong to no class. Spawn includes path exports, and headers"
                        + " include block framing.")
                .computedBy("classes")
                .link("Class", Spans::of)
                .count("Actors", ClassStats::actors)
                .bar("Bytes", BytesSection::bunchBits, Units::bits)
                .number("Share", type -> bunchBits(type) / allBits, Subjects::percent)
                .number("Properties", bitsOf(Counter.PROPERTY_BITS), Units::bits)
                .number("RPCs", bitsOf(Counter.RPC_BITS), Units::bits)
                .number("Spawn", bitsOf(Counter.SPAWN_BITS, Counter.EXPORT_BITS), Units::bits)
                .number("Headers", bitsOf(Counter.HEADER_BITS, Counter.FRAMING_BITS), Units::bits);
        if (totals.get(Counter.RESENT_BITS) > 0) {
            table.number("Sent again", bitsOf(Counter.RESENT_BITS), Units::bits);
        }
        if (totals.get(Counter.POSITION_UNKNOWN_BITS) > 0) {
            table.number("Position unknown", bitsOf(Counter.POSITION_UNKNOWN_BITS), Units::bits);
        }
        if (totals.get(Counter.INTERPOLATED_BITS) > 0) {
            table.number("Interpolated", bitsOf(Counter.INTERPOLATED_BITS), Units::bits);
        }
        return table.build();
    }

    private PageTable properties() {
        List<MemberRow<PropertyStats>> rows =
                Subjects.members(analysis, ClassStats::properties, Comparator.comparingLong(PropertyStats::bits))
                        .stream()
                        .map(member -> row(
                                member,
                                member.stats().property().name(),
                                member.stats().bits()))
                        .toList();
        return PageTable.of("By property", rows)
                .computedBy("properties")
                .link("Class", row -> Spans.of(row.owner()))
                .text("Property", MemberRow::name)
                .text("Condition", row -> row.stats().property().condition().engineName())
                .bar("Bytes", MemberRow::bits, Units::bits)
                .number("Share", row -> row.bits() / allBits, Subjects::percent)
                .count("Sends", row -> row.stats().sends())
                .number("Bits a send", row -> row.bits() / row.stats().sends(), Units::number)
                .build();
    }

    private PageTable functions() {
        List<MemberRow<RpcStats>> rows =
                Subjects.members(analysis, ClassStats::rpcs, Comparator.comparingLong(RpcStats::bits)).stream()
                        .filter(member -> member.stats().sends() > 0)
                        .map(member -> row(
                                member,
                                member.stats().rpc().name(),
                                member.stats().bits()))
                        .toList();
        return PageTable.of("By RPC", rows)
                .computedBy("functions")
                .link("Class", row -> Spans.of(row.owner()))
                .text("Function", MemberRow::name)
                .bar("Bytes", MemberRow::bits, Units::bits)
                .number("Share", row -> row.bits() / allBits, Subjects::percent)
                .count("Deliveries", row -> row.stats().delivered())
                .number("Bits a delivery", row -> row.bits() / row.stats().sends(), Units::number)
                .build();
    }

    private <T> MemberRow<T> row(Subjects.OwnedMember<T> member, String name, long bits) {
        ClassStats owner = member.owner();
        return analysis.match().captureNotes().isUnmeasured(owner.type(), name)
                ? new MemberRow<>(owner, name + " (unmeasured)", Double.NaN, member.stats())
                : new MemberRow<>(owner, name, (double) bits, member.stats());
    }

    private PageTable actors() {
        return PageTable.of("The costliest actors", analysis.costliestActors())
                .link("Actor", cost -> Spans.of(cost.actor()))
                .link("Class", cost -> Spans.of(cost.actor().type()))
                .number("Id", cost -> (double) cost.actor().id(), id -> Long.toString((long) id))
                .bar("Bytes", cost -> (double) cost.bunchBits(), Units::bits)
                .number("Share", cost -> cost.bunchBits() / allBits, Subjects::percent)
                .build();
    }

    private static double bunchBits(ClassStats type) {
        return (double) type.counts().bunchBits();
    }

    private static ToDoubleFunction<ClassStats> bitsOf(Counter... parts) {
        return type -> (double) Stream.of(parts).mapToLong(type.counts()::get).sum();
    }
}
