package dev.repscope.project.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A run of tokens. Past either end, {@link #text} is empty. */
record Code(List<Token> tokens) {
    static final Code EMPTY = new Code(List.of());

    private static final Set<String> OPENING = Set.of("(", "[", "{");
    private static final Set<String> CLOSING = Set.of(")", "]", "}");
    private static final int LONGEST_QUOTED = 100;

    int size() {
        return tokens.size();
    }

    boolean isEmpty() {
        return tokens.isEmpty();
    }

    Token get(int index) {
        return tokens.get(index);
    }

    String text(int index) {
        return index >= 0 && index < size() ? get(index).text() : "";
    }

    boolean is(int index, String text) {
        return text(index).equals(text);
    }

    boolean isWord(int index) {
        return index >= 0 && index < size() && get(index).isWord();
    }

    boolean opens(int index) {
        return OPENING.contains(text(index));
    }

    boolean contains(String text) {
        return tokens.stream().anyMatch(token -> token.is(text));
    }

    Code slice(int from, int to) {
        int end = Math.max(0, Math.min(to, size()));
        return new Code(tokens.subList(Math.min(from, end), end));
    }

    Code from(int index) {
        return slice(index, size());
    }

    /** The index of the bracket that closes the one at {@code open}; the size if none does. */
    int closing(int open) {
        int depth = 0;
        for (int i = open; i < size(); i++) {
            depth += opens(i) ? 1 : CLOSING.contains(text(i)) ? -1 : 0;
            if (depth <= 0) {
                return i;
            }
        }
        return size();
    }

    /** What the bracket at {@code open} encloses. */
    Code inside(int open) {
        return slice(open + 1, closing(open));
    }

    /** The first of these texts from {@code start} on that is outside all brackets; the size if there is none. */
    int find(int start, String... texts) {
        List<String> wanted = List.of(texts);
        int i = start;
        while (i < size() && !wanted.contains(text(i))) {
            i = (opens(i) ? closing(i) : i) + 1;
        }
        return Math.min(i, size());
    }

    /** The parts between the commas that are outside all brackets. */
    List<Code> items() {
        List<Code> items = new ArrayList<>();
        for (int start = 0; start < size(); ) {
            int comma = find(start, ",");
            items.add(slice(start, comma));
            start = comma + 1;
        }
        return items;
    }

    /** The index at which the qualified name that ends at {@code last} starts, as in {@code A::B::C}. */
    int nameStart(int last) {
        int first = last;
        while (is(first - 1, "::") && isWord(first - 2)) {
            first -= 2;
        }
        return first;
    }

    /** The last part of a name such as {@code ENetDormancy::DORM_Initial}; empty if this is more than a name. */
    String simpleName() {
        return !isEmpty() && nameStart(size() - 1) == 0 ? text(size() - 1) : "";
    }

    /** Whether a macro stands alone at {@code index}, needing no semicolon. If so, the index after it; else -1. */
    int afterMacro(int index) {
        if (!get(index).isMacro()) {
            return -1;
        }
        if (is(index + 1, "(")) {
            return closing(index + 1) + 1;
        }
        return isWord(index + 1) && get(index + 1).line() > get(index).line() ? index + 1 : -1;
    }

    /** Much as it was written, for a message. */
    String quoted() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < size() && text.length() <= LONGEST_QUOTED; i++) {
            boolean tight = i == 0
                    || Set.of("(", "::", "->", ".", "<", "!").contains(text(i - 1))
                    || Set.of(")", "::", "->", ".", "<", ">", ",").contains(text(i))
                    || (is(i, "(") && (isWord(i - 1) || is(i - 1, ">")));
            text.append(tight ? "" : " ").append(text(i));
        }
        return text.length() > LONGEST_QUOTED ? text.substring(0, LONGEST_QUOTED) + "..." : text.toString();
    }
}
