package dev.repscope.whatif;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.event.Names;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * What one property or RPC of one class cost, over all connections. From a sample, it is scaled up.
 *
 * @param bits without bunch and packet headers
 */
public record MemberCost(String className, String name, MemberKind kind, long bits, long sends) {
    /** What a member is. */
    public enum MemberKind {
        PROPERTY,
        RPC;

        /** As JSON spells it. */
        public String id() {
            return Names.fold(name());
        }
    }

    /** Those that were sent, the costliest first. */
    public static List<MemberCost> of(Analysis analysis) {
        return analysis.classes().stream()
                .flatMap(MemberCost::of)
                .map(member -> new MemberCost(
                        member.className,
                        member.name,
                        member.kind,
                        analysis.scaledUp(member.bits),
                        analysis.scaledUp(member.sends)))
                .filter(member -> member.sends() > 0)
                .sorted(Comparator.comparingLong(MemberCost::bits).reversed())
                .toList();
    }

    private static Stream<MemberCost> of(ClassStats type) {
        return Stream.concat(
                type.properties().stream()
                        .map(each -> new MemberCost(
                                type.name(), each.property().name(), MemberKind.PROPERTY, each.bits(), each.sends())),
                type.rpcs().stream()
                        .map(each -> new MemberCost(
                                type.name(), each.rpc().name(), MemberKind.RPC, each.bits(), each.sends())));
    }
}
