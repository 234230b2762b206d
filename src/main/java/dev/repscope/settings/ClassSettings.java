package dev.repscope.settings;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.Condition;
import dev.repscope.event.EngineClass;
import java.util.List;
import java.util.function.Predicate;

/**
 * What the settings make of one class. Of two that match, the later wins (Z52). Immutable, and good for members that
 * the class gains later. Each answer about a member matches patterns afresh, so keep it out of inner loops.
 */
public final class ClassSettings {
    private final ActorClass type;
    private final List<ClassAssignment> memberAssignments;
    private final EngineClass engineClass;
    private final ActorFields fields;
    private final boolean flushOnChange;

    ClassSettings(ActorClass type, List<ClassAssignment> assignments) {
        this.type = type;
        memberAssignments =
                assignments.stream().filter(ClassAssignment::isForMember).toList();
        List<ClassAssignment> own = assignments.stream()
                .filter(assignment -> !assignment.isForMember() && assignment.reaches(type))
                .toList();
        engineClass = (EngineClass) last(own, ClassAssignment.BASE, any -> true, type.engineClass());
        flushOnChange = (Boolean) last(own, ClassAssignment.FLUSH_ON_CHANGE, any -> true, false);
        ActorFields forced = ActorFields.NONE;
        for (ClassAssignment assignment : own) {
            forced = assignment.applyTo(forced);
        }
        fields = forced;
    }

    /** The engine class whose defaults and rules apply (P7). */
    public EngineClass engineClass() {
        return engineClass;
    }

    /** Only the fields that settings force. They beat every value in the recording. */
    public ActorFields fields() {
        return fields;
    }

    /** Whether to act as if the game flushed dormancy before each change. */
    public boolean flushOnChange() {
        return flushOnChange;
    }

    public Condition condition(ClassDeclaration.Property property) {
        Predicate<ClassAssignment> applies =
                reaching(property.qualifiedName()).and(assignment -> assignment.value() != Condition.NET_GROUP);
        return (Condition) last(memberAssignments, ClassAssignment.CONDITION, applies, property.condition());
    }

    public Condition condition(ClassDeclaration.Component component) {
        return (Condition)
                last(memberAssignments, ClassAssignment.CONDITION, reaching(component.name()), component.condition());
    }

    public boolean reliable(ClassDeclaration.Rpc rpc) {
        return (Boolean)
                last(memberAssignments, ClassAssignment.RELIABLE, reaching(rpc.qualifiedName()), rpc.reliable());
    }

    private Predicate<ClassAssignment> reaching(String member) {
        return assignment -> assignment.reaches(type, member);
    }

    private static Object last(
            List<ClassAssignment> assignments, String key, Predicate<ClassAssignment> applies, Object otherwise) {
        for (int i = assignments.size() - 1; i >= 0; i--) {
            ClassAssignment assignment = assignments.get(i);
            if (assignment.key().equals(key) && applies.test(assignment)) {
                return assignment.value();
            }
        }
        return otherwise;
    }
}
