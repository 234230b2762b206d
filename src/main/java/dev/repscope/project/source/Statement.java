package dev.repscope.project.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/**
 * One statement of a function, without its semicolon.
 *
 * @param conditional whether it may not run: it is in a branch or a loop, or follows a return
 */
record Statement(Code code, boolean conditional) {
    private static final Set<String> CONTROL = Set.of("if", "else", "for", "while", "switch", "do");

    static List<Statement> in(Code body) {
        List<Statement> statements = new ArrayList<>();
        Deque<Boolean> blocks = new ArrayDeque<>();
        boolean controlled = false;
        boolean returned = false;
        for (int at = 0; at < body.size(); at++) {
            boolean conditional = controlled || returned || Boolean.TRUE.equals(blocks.peek());
            controlled = CONTROL.contains(body.text(at));
            if (controlled) {
                at += body.is(at + 1, "constexpr") ? 1 : 0;
                at = body.is(at + 1, "(") ? body.closing(at + 1) : at;
            } else if (body.is(at, "{")) {
                blocks.push(conditional);
            } else if (body.is(at, "}")) {
                blocks.poll();
            } else if (!body.is(at, ";")) {
                int afterMacro = body.afterMacro(at);
                int end = afterMacro >= 0 ? afterMacro : body.find(at, ";", "}");
                statements.add(new Statement(body.slice(at, end), conditional));
                returned |= body.is(at, "return");
                at = end - 1;
            }
        }
        return statements;
    }

    int line() {
        return code.get(0).line();
    }

    /** Whether it is compiled, and runs, for certain. */
    boolean isCertain() {
        return !conditional && code.get(0).branch() == null;
    }
}
