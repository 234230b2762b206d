package dev.repscope.project.source;

import dev.repscope.event.ActorField;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A place where code gives one of an actor's replication fields a value.
 *
 * @param operator {@code =} for a setter too, or such as {@code *=}
 * @param own whether it is this actor's field, and not another's
 * @param whole whether the statement does nothing else but make such writes
 */
record FieldWrite(ActorField field, String operator, Code value, int line, boolean own, boolean whole) {
    private static final Set<String> OPERATORS = Set.of("=", "+=", "-=", "*=", "/=");
    private static final int MAX_IN_STATEMENT = 64;
    private static final Map<String, ActorField> MEMBERS = new HashMap<>();
    private static final Map<String, ActorField> SETTERS = new HashMap<>();

    static {
        for (ActorField field : ActorField.values()) {
            if (field.kind() == ActorField.Kind.NUMBER || field.kind() == ActorField.Kind.DORMANCY) {
                MEMBERS.put(field.engineName(), field);
                SETTERS.put("Set" + field.engineName(), field);
            } else if (field.engineName().startsWith("b") && field != ActorField.REP_PHYSICS) {
                MEMBERS.put(field.engineName(), field);
            }
        }
        MEMBERS.put("bReplicates", ActorField.REMOTE_ROLE);
        SETTERS.put("SetReplicates", ActorField.REMOTE_ROLE);
        SETTERS.put("SetHidden", ActorField.HIDDEN);
        SETTERS.put("SetActorHiddenInGame", ActorField.HIDDEN);
        SETTERS.put("SetActorEnableCollision", ActorField.COLLISION);
    }

    /** The field that a member or a setter of AActor stands for. Whether it replicates is its RemoteRole. */
    static Optional<ActorField> fieldOf(String name) {
        return Optional.ofNullable(MEMBERS.getOrDefault(name, SETTERS.get(name)));
    }

    /** Whether a write at run time is worth a word. Hiding and collision change all the time, and a match records it. */
    static boolean isSetting(ActorField field) {
        return field != ActorField.HIDDEN && field != ActorField.COLLISION;
    }

    static List<FieldWrite> in(Code statement) {
        List<FieldWrite> writes = new ArrayList<>();
        int chained = 0;
        for (int at = 0; at < statement.size() && writes.size() < MAX_IN_STATEMENT; at++) {
            ActorField set = statement.is(at + 1, "(") ? SETTERS.get(statement.text(at)) : null;
            ActorField field = OPERATORS.contains(statement.text(at + 1)) ? MEMBERS.get(statement.text(at)) : set;
            if (field == null) {
                continue;
            }
            int start = statement.nameStart(at);
            start -= statement.is(start - 1, "->") && statement.is(start - 2, "this") ? 2 : 0;
            // A local variable of the same name, or the member of some struct.
            if (statement.isWord(start - 1) || statement.is(start - 1, ".")) {
                continue;
            }
            writes.add(new FieldWrite(
                    field,
                    set != null ? "=" : statement.text(at + 1),
                    set != null ? statement.inside(at + 1) : afterChain(statement.from(at + 2)),
                    statement.get(at).line(),
                    !statement.is(start - 1, "->"),
                    start == chained));
            chained = start == chained ? at + 2 : chained;
        }
        return writes;
    }

    /** In {@code A = B = 5}, A gets 5 too. */
    private static Code afterChain(Code value) {
        int start = 0;
        while (value.isWord(start) && value.is(start + 1, "=")) {
            start += 2;
        }
        return value.from(start);
    }
}
