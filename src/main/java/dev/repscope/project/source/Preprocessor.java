package dev.repscope.project.source;

import dev.repscope.project.source.Token.Branch;
import dev.repscope.project.source.Token.Choice;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the tokens that a packaged server compiles. Where an {@code #if} cannot be decided, it keeps each branch and
 * marks its tokens, so that what they set is reported and not applied.
 */
final class Preprocessor implements Expression.Scope {
    /** One {@code #if} that has not met its {@code #endif}. */
    private static final class Conditional {
        final Choice choice = new Choice();
        final @Nullable Branch outer;
        final int outerBraces;

        @Nullable
        Branch branch;

        boolean active;

        /** No later branch can be compiled. */
        boolean settled;

        Conditional(@Nullable Branch outer, int outerBraces, boolean reachable) {
            this.outer = outer;
            this.outerBraces = outerBraces;
            this.settled = !reachable;
        }
    }

    private final BuildMacros build;
    private final Deque<Conditional> open = new ArrayDeque<>();
    private final List<Token> tokens = new ArrayList<>();
    private final List<String> includes = new ArrayList<>();
    private final Map<String, Code> macros = new HashMap<>();
    private Code previousDirective = Code.EMPTY;
    private int braces;

    Preprocessor(BuildMacros build) {
        this.build = build;
    }

    Code code() {
        return new Code(tokens);
    }

    /** The paths in quotes after {@code #include}. */
    List<String> includes() {
        return includes;
    }

    /** The macros without arguments. One that is defined twice, or perhaps not at all, is empty. */
    Map<String, Code> macros() {
        return macros;
    }

    void token(String text, int line) {
        if (isActive()) {
            tokens.add(new Token(text, line, branch()));
            braces += text.equals("{") ? 1 : text.equals("}") ? -1 : 0;
        }
    }

    void directive(Code line) {
        switch (line.text(0)) {
            case "if" -> begin(Expression.evaluate(line.from(1), this));
            case "ifdef" -> begin(isDefined(line.text(1)));
            case "ifndef" -> begin(isDefined(line.text(1)).not());
            case "elif" -> enter(Expression.evaluate(line.from(1), this));
            case "else" -> enter(Quantity.of(true));
            case "endif" -> open.poll();
            case "define" -> define(line.text(1), line.from(2));
            case "include" -> include(line.text(1));
            default -> {}
        }
        previousDirective = line;
    }

    @Override
    public Quantity valueOf(String name) {
        Code body = macros.get(name);
        return body != null ? Expression.evaluate(body, build) : build.valueOf(name);
    }

    @Override
    public Quantity call(String function, List<Quantity> arguments) {
        return build.call(function, arguments);
    }

    @Override
    public Quantity isDefined(String name) {
        return valueOf(name).isKnown() ? Quantity.of(true) : Quantity.UNKNOWN;
    }

    private void begin(Quantity condition) {
        open.push(new Conditional(branch(), braces, isActive()));
        enter(condition);
    }

    private void enter(Quantity condition) {
        Conditional current = open.peek();
        if (current == null) {
            return;
        }
        Choice choice = current.choice;
        // Two branches that each open the same block cannot both be kept.
        current.settled |= braces != current.outerBraces;
        current.active = !current.settled && !condition.isFalse();
        if (current.active) {
            current.settled = condition.isKnown();
            boolean certain = current.settled && choice.branches == 0;
            current.branch = certain ? current.outer : new Branch(choice, choice.branches++);
            choice.exhaustive = current.settled && current.outer == null;
        }
    }

    private void define(String name, Code body) {
        Conditional current = open.peek();
        boolean isIncludeGuard = body.isEmpty() && previousDirective.is(0, "ifndef") && previousDirective.is(1, name);
        if (isIncludeGuard && current != null) {
            current.branch = current.outer;
        } else if (isActive()) {
            macros.merge(name, branch() == null ? body : Code.EMPTY, (earlier, later) -> Code.EMPTY);
        }
    }

    private void include(String quoted) {
        if (isActive() && quoted.length() > 2 && quoted.startsWith("\"")) {
            includes.add(quoted.substring(1, quoted.length() - 1));
        }
    }

    private boolean isActive() {
        return open.isEmpty() || open.getFirst().active;
    }

    private @Nullable Branch branch() {
        return open.isEmpty() ? null : open.getFirst().branch;
    }
}
