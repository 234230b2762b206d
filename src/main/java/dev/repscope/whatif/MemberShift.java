package dev.repscope.whatif;

import dev.repscope.analysis.Analysis;
import dev.repscope.event.Names;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The bits of one property or RPC, before and after. In two matches they are per connection-second. */
public record MemberShift(
        String className, String name, MemberCost.MemberKind kind, double beforeBits, double afterBits) {
    /** Those that moved, by how many bits. A member that one side never sent has 0 there. */
    static List<MemberShift> between(Analysis before, Analysis after, boolean sameMatch) {
        Map<List<Object>, MemberShift> shifts = new LinkedHashMap<>();
        for (MemberCost was : MemberCost.of(before)) {
            shifts.put(
                    keyOf(was), of(was, was.bits() / (sameMatch ? 1 : before.connectionSeconds() * before.scale()), 0));
        }
        for (MemberCost is : MemberCost.of(after)) {
            double bits = is.bits() / (sameMatch ? 1 : after.connectionSeconds() * after.scale());
            shifts.compute(keyOf(is), (key, was) -> of(is, was == null ? 0 : was.beforeBits, bits));
        }
        return shifts.values().stream()
                .filter(shift -> shift.bytes().verdict() != Shift.Trend.SAME)
                .sorted(Comparator.comparingDouble(shift -> -Math.abs(shift.afterBits - shift.beforeBits)))
                .toList();
    }

    /** Such as "BP_Npc.Health". */
    public String label() {
        return className + "." + name;
    }

    public Shift bytes() {
        return new Shift(Measure.BYTES, beforeBits / Byte.SIZE, afterBits / Byte.SIZE, className, false);
    }

    private static MemberShift of(MemberCost member, double beforeBits, double afterBits) {
        return new MemberShift(member.className(), member.name(), member.kind(), beforeBits, afterBits);
    }

    private static List<Object> keyOf(MemberCost member) {
        return List.of(Names.fold(member.className()), Names.fold(member.name()), member.kind());
    }
}
