package dev.repscope.project.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Splits C++ into tokens, drops its comments, and hands tokens and directives to a {@link Preprocessor}. */
final class Lexer {
    private static final Set<String> PAIRS =
            Set.of("::", "->", "==", "!=", "<=", ">=", "&&", "||", "+=", "-=", "*=", "/=", "|=", "&=", "++", "--");
    private static final int LONGEST_RAW_DELIMITER = 16;

    private final String text;
    private final Preprocessor out;
    private final List<Token> directive = new ArrayList<>();
    private boolean inDirective;
    private int at;
    private int line = 1;

    private Lexer(String text, Preprocessor out) {
        this.text = text;
        this.out = out;
    }

    static void run(String source, Preprocessor out) {
        Lexer lexer = new Lexer(source.replace("\r\n", "\n").replace('\r', '\n') + "\n", out);
        while (lexer.at < lexer.text.length()) {
            lexer.step();
        }
    }

    private void step() {
        char c = text.charAt(at);
        if (c == '\n') {
            endDirective();
            passTo(at + 1);
        } else if (text.startsWith("\\\n", at)) {
            passTo(at + 2);
        } else if (c <= ' ' || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT) {
            at++;
        } else if (text.startsWith("//", at)) {
            passTo(endOfLine());
        } else if (text.startsWith("/*", at)) {
            passTo(after("*/", at + 2));
        } else if (c == '#' && !inDirective) {
            inDirective = true;
            at++;
        } else {
            emit(endOfToken(c));
        }
    }

    private int endOfToken(char first) {
        if (first == '"' || first == '\'') {
            return endOfQuoted(first);
        }
        if (Character.isDigit(first) || (first == '.' && Character.isDigit(text.charAt(at + 1)))) {
            return endOfNumber();
        }
        if (!Character.isJavaIdentifierStart(first)) {
            return at + (PAIRS.contains(text.substring(at, at + 2)) ? 2 : 1);
        }
        int end = at;
        while (Character.isJavaIdentifierPart(text.charAt(end))) {
            end++;
        }
        return text.startsWith("R\"", end - 1) && end - at <= "u8R".length() ? endOfRawString(end) : end;
    }

    /** An unclosed quote, as in prose under {@code #if 0}, ends with its line. */
    private int endOfQuoted(char quote) {
        int end = at + 1;
        while (end < text.length() - 1 && text.charAt(end) != quote && text.charAt(end) != '\n') {
            end += text.charAt(end) == '\\' ? 2 : 1;
        }
        return end < text.length() && text.charAt(end) == quote ? end + 1 : Math.min(end, text.length());
    }

    private int endOfRawString(int quote) {
        String head = text.substring(quote + 1, Math.min(text.length(), quote + 2 + LONGEST_RAW_DELIMITER));
        int open = head.indexOf('(');
        return open < 0 ? quote : after(")" + head.substring(0, open) + "\"", quote);
    }

    private int endOfNumber() {
        int end = at + 1;
        while (true) {
            char c = text.charAt(end);
            boolean exponentSign = (c == '+' || c == '-') && Character.toLowerCase(text.charAt(end - 1)) == 'e';
            if (!Character.isLetterOrDigit(c) && c != '.' && c != '\'' && !exponentSign) {
                return end;
            }
            end++;
        }
    }

    /** A backslash carries even a comment on to the next line. */
    private int endOfLine() {
        int end = text.indexOf('\n', at);
        while (text.charAt(end - 1) == '\\' && end < text.length() - 1) {
            end = text.indexOf('\n', end + 1);
        }
        return end;
    }

    private int after(String closing, int from) {
        int found = text.indexOf(closing, from);
        return found < 0 ? text.length() : found + closing.length();
    }

    private void emit(int end) {
        String token = text.substring(at, end);
        if (inDirective) {
            // Only the lack of a space tells "#define F(x) x" from "#define F (x)", so the bracket joins the name.
            boolean takesArguments =
                    directive.size() == 1 && directive.get(0).is("define") && text.startsWith("(", end);
            directive.add(new Token(takesArguments ? token + "(" : token, line, null));
        } else {
            out.token(token, line);
        }
        passTo(end);
    }

    private void endDirective() {
        if (inDirective) {
            out.directive(new Code(List.copyOf(directive)));
            directive.clear();
            inDirective = false;
        }
    }

    private void passTo(int end) {
        for (; at < end; at++) {
            line += text.charAt(at) == '\n' ? 1 : 0;
        }
    }
}
