package dev.repscope.project.source;

import dev.repscope.event.Condition;
import dev.repscope.event.EngineNamed;
import dev.repscope.project.source.NativeClass.Stated;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads each property's condition from GetLifetimeReplicatedProps, in order, since parameters change between uses. */
final class LifetimeReader {
    static final String FUNCTION = "GetLifetimeReplicatedProps";

    private static final String PARAMETERS = "FDoRepLifetimeParams";

    /** The condition that each FDoRepLifetimeParams variable holds now, where that is known. */
    private final Map<String, Condition> parameters = new HashMap<>();

    private final Map<String, Stated> conditions = new LinkedHashMap<>();

    private LifetimeReader() {}

    /** By the name of the property. */
    static Map<String, Stated> read(Code body, CppFile file) {
        LifetimeReader reader = new LifetimeReader();
        Statement.in(body).forEach(statement -> reader.run(statement, file.place(statement.line())));
        return reader.conditions;
    }

    private void run(Statement statement, String place) {
        Code code = statement.code();
        int start = 0;
        while (code.is(start, "const") || code.is(start, "static") || code.is(start, "constexpr")) {
            start++;
        }
        if (code.is(start, PARAMETERS) || code.is(start, "auto")) {
            for (Code variable : code.from(start + 1).items()) {
                hold(variable.text(0), conditionOfParameters(variable.from(variable.is(1, "=") ? 2 : 1)));
            }
        } else if (code.is(1, ".") && code.is(2, "Condition") && code.is(3, "=")) {
            hold(code.text(0), condition(code.from(4)).filter(any -> statement.isCertain()));
        } else if (code.is(1, "=")) {
            hold(code.text(0), conditionOfParameters(code.from(2)).filter(any -> statement.isCertain()));
        } else if (code.is(1, "(")) {
            register(statement, place);
        }
    }

    private void register(Statement statement, String place) {
        String macro = statement.code().text(0);
        List<Code> arguments = statement.code().inside(1).items();
        if (!macro.matches("(DOREPLIFETIME|RESET_REPLIFETIME|DISABLE_REPLICATED)(?!_ACTIVE|_CHANGE)\\w*")) {
            // A function that is handed the parameters may change them.
            arguments.forEach(argument -> parameters.remove(argument.simpleName()));
        } else if (arguments.size() >= 2) {
            String quoted = statement.code().quoted();
            Stated stated = conditionOfMacro(macro, arguments)
                    .map(condition -> statement.isCertain()
                            ? Stated.of(condition, place)
                            : Stated.unknown(place, quoted + " holds only under a condition"))
                    .orElseGet(() -> Stated.unknown(place, quoted + " has a condition that cannot be evaluated"));
            conditions.put(arguments.get(1).text(0), stated);
        }
    }

    private Optional<Condition> conditionOfMacro(String macro, List<Code> arguments) {
        if (macro.startsWith("DISABLE")) {
            return Optional.of(Condition.NEVER);
        }
        if (macro.contains("WITH_PARAMS")) {
            return conditionOfParameters(arguments.get(arguments.size() - 1));
        }
        if (macro.contains("CONDITION")) {
            return arguments.size() > 2 ? condition(arguments.get(2)) : Optional.empty();
        }
        return arguments.size() == 2 ? Optional.of(Condition.NONE) : Optional.empty();
    }

    /** Takes nothing, a variable, {@code {COND_X, …}} or {@code {.Condition = COND_X}}, each with or without the type. */
    private Optional<Condition> conditionOfParameters(Code given) {
        Code value = given.from(given.is(0, PARAMETERS) ? 1 : 0);
        if (!value.isEmpty() && !value.opens(0)) {
            return Optional.ofNullable(parameters.get(value.simpleName()));
        }
        for (Code item : value.inside(0).items()) {
            if (!item.is(0, ".")) {
                return condition(item).or(() -> Optional.ofNullable(parameters.get(item.simpleName())));
            }
            if (item.is(1, "Condition")) {
                return condition(item.from(3));
            }
        }
        return Optional.of(Condition.NONE);
    }

    private static Optional<Condition> condition(Code name) {
        return Optional.ofNullable(EngineNamed.find(Condition.values(), name.simpleName()));
    }

    private void hold(String variable, Optional<Condition> condition) {
        parameters.compute(variable, (any, before) -> condition.orElse(null));
    }
}
