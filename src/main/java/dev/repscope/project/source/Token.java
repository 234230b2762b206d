package dev.repscope.project.source;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A word, a literal or an operator.
 *
 * @param branch the branch of an {@code #if} that it lies in, if it cannot be told whether that branch is compiled
 */
record Token(String text, int line, @Nullable Branch branch) {
    private static final Pattern MACRO = Pattern.compile("[A-Z][A-Z0-9]++(_\\w*+)?");

    /** The branches of one {@code #if} that may be compiled. Two are equal only if they are the same. */
    static final class Choice {
        int branches;

        /** Whether one of them must be compiled. */
        boolean exhaustive;
    }

    record Branch(Choice choice, int index) {}

    boolean is(String other) {
        return text.equals(other);
    }

    boolean isWord() {
        return Character.isJavaIdentifierStart(text.charAt(0));
    }

    /** Whether it is spelt as macros are, such as {@code UE_LOG} and {@code DECLARE_DELEGATE_OneParam}. */
    boolean isMacro() {
        return MACRO.matcher(text).matches();
    }
}
