package dev.repscope.project.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Evaluates the constant expressions of constructors and of {@code #if}. Anything else is unknown. */
final class Expression {
    /** Gives names their values. */
    interface Scope {
        /** {@code name} may be qualified, as in {@code Limits::Range}. */
        Quantity valueOf(String name);

        default Quantity call(String function, List<Quantity> arguments) {
            return Quantity.UNKNOWN;
        }

        default Quantity isDefined(String macro) {
            return Quantity.UNKNOWN;
        }
    }

    private static final int MAX_TOKENS = 200;

    /** The binary operators, loosest first. */
    private static final List<Set<String>> LEVELS = List.of(
            Set.of("||"),
            Set.of("&&"),
            Set.of("==", "!="),
            Set.of("<", "<=", ">", ">="),
            Set.of("+", "-"),
            Set.of("*", "/"));

    private static final Set<String> TYPES = Set.of("float", "double", "int", "int32", "int64", "uint32");

    private final Code code;
    private final Scope scope;
    private int at;
    private boolean malformed;

    private Expression(Code code, Scope scope) {
        this.code = code;
        this.scope = scope;
    }

    static Quantity evaluate(Code code, Scope scope) {
        if (code.size() > MAX_TOKENS) {
            return Quantity.UNKNOWN;
        }
        Expression expression = new Expression(code, scope);
        Quantity value = expression.choice();
        return expression.malformed || expression.at != code.size() ? Quantity.UNKNOWN : value;
    }

    private Quantity choice() {
        Quantity condition = binary(0);
        if (!accept("?")) {
            return condition;
        }
        Quantity ifTrue = choice();
        expect(":");
        Quantity ifFalse = choice();
        Quantity chosen = condition.isTrue() ? ifTrue : ifFalse;
        return condition.isKnown() ? ifTrue.with(ifFalse, chosen.value()) : Quantity.UNKNOWN;
    }

    private Quantity binary(int level) {
        if (level == LEVELS.size()) {
            return unary();
        }
        Quantity left = binary(level + 1);
        while (LEVELS.get(level).contains(code.text(at))) {
            left = left.apply(code.text(at++), binary(level + 1));
        }
        return left;
    }

    private Quantity unary() {
        if (accept("!")) {
            return unary().not();
        }
        if (code.is(at, "-") || code.is(at, "+")) {
            return Quantity.of(false).apply(code.text(at++), unary());
        }
        if (code.is(at, "(") && TYPES.contains(code.text(at + 1)) && code.is(at + 2, ")")) {
            String type = code.text(at + 1);
            at += 3;
            return unary().as(type);
        }
        if (accept("(")) {
            Quantity inner = choice();
            expect(")");
            return inner;
        }
        return code.isWord(at) || code.is(at, "::") ? named() : Quantity.parse(code.text(at++));
    }

    private Quantity named() {
        if (accept("defined")) {
            boolean bracketed = accept("(");
            Quantity defined = scope.isDefined(code.text(at++));
            malformed |= bracketed && !accept(")");
            return defined;
        }
        if (accept("this")) {
            expect("->");
        }
        StringBuilder name = new StringBuilder(accept("::") ? "::" : "").append(code.text(at++));
        String type = templateArgument();
        while (accept("::")) {
            name.append("::").append(code.text(at++));
            type = type.equals("auto") ? templateArgument() : type;
        }
        return accept("(") ? call(name.toString(), type, arguments()) : constant(name.toString());
    }

    private String templateArgument() {
        if (code.is(at, "<") && TYPES.contains(code.text(at + 1)) && code.is(at + 2, ">")) {
            at += 3;
            return code.text(at - 2);
        }
        return "auto";
    }

    private Quantity constant(String name) {
        return switch (name) {
            case "true", "false" -> Quantity.of(name.equals("true"));
            case "FLT_MAX", "MAX_flt", "MAX_FLT", "UE_MAX_FLT" -> Quantity.real(Float.MAX_VALUE);
            case "BIG_NUMBER", "UE_BIG_NUMBER" -> Quantity.real(3.4e38);
            default -> scope.valueOf(name);
        };
    }

    private Quantity call(String function, String type, List<Quantity> arguments) {
        if (arguments.isEmpty()) {
            boolean largestFloat = function.equals("TNumericLimits::Max") && type.equals("float");
            return largestFloat ? Quantity.real(Float.MAX_VALUE) : scope.call(function, arguments);
        }
        Quantity a = arguments.get(0).as(type);
        Quantity b = arguments.get(arguments.size() - 1).as(type);
        return switch (function + "/" + arguments.size()) {
            case "FMath::Square/1" -> a.apply("*", a);
            case "FMath::Sqrt/1" -> Quantity.real(Math.sqrt(a.value()));
            case "FMath::Pow/2", "pow/2", "powf/2" -> Quantity.real(Math.pow(a.value(), b.value()));
            case "FMath::Max/2" -> a.with(b, Math.max(a.value(), b.value()));
            case "FMath::Min/2" -> a.with(b, Math.min(a.value(), b.value()));
            case "static_cast/1" -> type.equals("auto") ? Quantity.UNKNOWN : a;
            default -> TYPES.contains(function) ? a.as(function) : scope.call(function, arguments);
        };
    }

    private List<Quantity> arguments() {
        List<Quantity> arguments = new ArrayList<>();
        if (!accept(")")) {
            do {
                arguments.add(choice());
            } while (accept(","));
            expect(")");
        }
        return arguments;
    }

    private boolean accept(String text) {
        boolean found = code.is(at, text);
        at += found ? 1 : 0;
        return found;
    }

    private void expect(String text) {
        malformed |= !accept(text);
    }
}
