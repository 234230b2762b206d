package dev.repscope.project.source;

import dev.repscope.event.ActorField;
import dev.repscope.event.Dormancy;
import dev.repscope.event.EngineNamed;
import dev.repscope.event.Role;
import dev.repscope.project.source.NativeClass.Stated;
import dev.repscope.project.source.Token.Branch;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Runs a constructor, as far as it sets replication fields and makes components. */
final class ConstructorReader implements Expression.Scope {
    /** What the branches of one undecided {@code #if} have given a field so far. */
    private record Agreement(Token.Choice choice, @Nullable Object value, int branches) {}

    private final Constants constants;
    private final Map<ActorField, Object> inherited;
    private final Map<ActorField, Stated> fields = new EnumMap<>(ActorField.class);
    private final Map<ActorField, Agreement> agreements = new EnumMap<>(ActorField.class);
    private final Map<String, Quantity> locals = new HashMap<>();
    private final Map<String, String> components = new LinkedHashMap<>();

    ConstructorReader(Constants constants, Map<ActorField, Object> inherited) {
        this.constants = constants;
        this.inherited = inherited;
    }

    Map<ActorField, Stated> fields() {
        return fields;
    }

    /** Each one's C++ class, by the component's name. */
    Map<String, String> components() {
        return components;
    }

    void run(Code body, CppFile file) {
        for (Statement statement : Statement.in(body)) {
            Code code = statement.code();
            declareLocal(code);
            addComponent(code);
            for (FieldWrite write : FieldWrite.in(code)) {
                if (write.own()) {
                    fields.merge(
                            write.field(), outcome(write, statement, file.place(write.line())), Stated::followedBy);
                }
            }
        }
    }

    @Override
    public Quantity valueOf(String name) {
        Quantity local = locals.get(name);
        if (local != null) {
            return local;
        }
        return FieldWrite.fieldOf(name).map(this::current).orElseGet(() -> constants.valueOf(name));
    }

    @Override
    public Quantity call(String getter, List<Quantity> arguments) {
        return FieldWrite.fieldOf(Strings.CS.removeStart(getter, "Get"))
                .map(this::current)
                .orElse(Quantity.UNKNOWN);
    }

    private Stated outcome(FieldWrite write, Statement statement, String place) {
        String quoted = statement.code().quoted();
        if (statement.conditional() || !write.whole()) {
            return Stated.unknown(place, quoted + " runs only under a condition");
        }
        Object value = valueOf(write);
        if (value == null) {
            agreements.remove(write.field());
            return Stated.unknown(place, quoted + " cannot be evaluated");
        }
        Branch branch = statement.code().get(0).branch();
        return branch == null || everyBranchAgrees(write.field(), value, branch)
                ? Stated.of(value, place)
                : Stated.unknown(place, quoted + " is under an #if that cannot be decided");
    }

    /** Code for several engine versions often calls a setter in one branch and assigns the same in the other. */
    private boolean everyBranchAgrees(ActorField field, Object value, Branch branch) {
        Agreement before = new Agreement(branch.choice(), value, branch.index());
        if (branch.index() > 0 && !Objects.equals(agreements.remove(field), before)) {
            return false;
        }
        agreements.put(field, new Agreement(branch.choice(), value, branch.index() + 1));
        return branch.choice().exhaustive && branch.index() + 1 == branch.choice().branches;
    }

    private @Nullable Object valueOf(FieldWrite write) {
        if (write.field() == ActorField.NET_DORMANCY) {
            return EngineNamed.find(Dormancy.values(), write.value().simpleName());
        }
        Quantity value = constants.evaluate(write.value(), this);
        if (!write.operator().equals("=")) {
            value = current(write.field()).apply(write.operator().substring(0, 1), value);
        }
        if (!value.isKnown()) {
            return null;
        }
        return switch (write.field().kind()) {
            case NUMBER -> value.value();
            case ROLE -> value.isTrue() ? Role.SIMULATED_PROXY : Role.NONE;
            default -> value.isTrue();
        };
    }

    private Quantity current(ActorField field) {
        Stated own = fields.get(field);
        Object value = own == null ? inherited.get(field) : own.isKnown() ? own.value() : null;
        if (value instanceof Double number) {
            return Quantity.real(number);
        }
        return value instanceof Boolean flag ? Quantity.of(flag) : Quantity.UNKNOWN;
    }

    /** A local that is not constant hides any constant of its name, and is unknown. */
    private void declareLocal(Code statement) {
        int equals = statement.find(0, "=", "{");
        if (equals < statement.size() && statement.isWord(equals - 1) && statement.isWord(equals - 2)) {
            Quantity value = DeclarationParser.constant(statement, "")
                    .filter(constant -> Quantity.of(true).as(constant.type()).isKnown())
                    .map(constant -> constants.evaluate(constant.value(), this).as(constant.type()))
                    .orElse(Quantity.UNKNOWN);
            locals.merge(statement.text(equals - 1), value, (outer, inner) -> Quantity.UNKNOWN);
        }
    }

    private void addComponent(Code statement) {
        for (int at = 0; at < statement.size(); at++) {
            if (statement.is(at, "CreateDefaultSubobject") && statement.is(at + 3, ">")) {
                String type = statement.text(at + 2);
                statement.inside(at + 4).tokens().stream()
                        .filter(token -> token.text().startsWith("\""))
                        .findFirst()
                        .ifPresent(name -> components.put(name.text().replace("\"", ""), type));
                return;
            }
        }
    }
}
