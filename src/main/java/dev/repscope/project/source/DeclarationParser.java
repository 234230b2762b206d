package dev.repscope.project.source;

import dev.repscope.project.source.CppFile.Constant;
import dev.repscope.project.source.CppFile.Method;
import dev.repscope.project.source.CppFile.UProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the types, functions and constants of one scope: a file, a namespace or a class. It skips all else. */
final class DeclarationParser {
    private static final int MAX_DEPTH = 32;
    private static final Set<String> ACCESS = Set.of("public", "protected", "private");
    private static final Set<String> REFLECTED = Set.of("UCLASS", "USTRUCT", "UPROPERTY", "UFUNCTION");

    private final CppFile file;
    private final Code code;
    private final String scope;
    private final int depth;
    private final List<UProperty> properties = new ArrayList<>();

    /** The UCLASS, USTRUCT, UPROPERTY or UFUNCTION before the next declaration, with its brackets. */
    private Code annotation = Code.EMPTY;

    DeclarationParser(CppFile file, Code code, String scope, int depth) {
        this.file = file;
        this.code = code;
        this.scope = scope;
        this.depth = depth;
    }

    /** The constant that a declaration defines, as {@code static constexpr float Range = 5000.f} does. */
    static Optional<Constant> constant(Code declaration, String scope) {
        int valueAt = declaration.find(0, "=", "{");
        Code head = declaration.slice(0, valueAt);
        if (valueAt == declaration.size()
                || !head.isWord(valueAt - 1)
                || !(head.contains("const") || head.contains("constexpr"))) {
            return Optional.empty();
        }
        int nameAt = head.nameStart(valueAt - 1);
        String name = qualified(scope, joined(head.from(nameAt)));
        int braceAt = declaration.is(valueAt, "=") ? valueAt + 1 : valueAt;
        Code value = declaration.is(braceAt, "{") ? declaration.inside(braceAt) : declaration.from(braceAt);
        return Optional.of(new Constant(
                name,
                outerScope(name),
                head.text(head.is(nameAt - 1, "const") || head.is(nameAt - 1, "constexpr") ? nameAt - 2 : nameAt - 1),
                head.get(0).branch() == null ? value : Code.EMPTY));
    }

    static String qualified(String scope, String name) {
        return scope.isEmpty() || name.isEmpty() ? scope + name : scope + "::" + name;
    }

    static String outerScope(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf("::")));
    }

    /** Returns the scope's UPROPERTYs. */
    List<UProperty> parse() {
        for (int at = 0; at < code.size() && depth < MAX_DEPTH; ) {
            int afterMacro = code.afterMacro(at);
            if (ACCESS.contains(code.text(at)) && code.is(at + 1, ":")) {
                at += 2;
            } else if (afterMacro >= 0 && !isConstructor(at)) {
                annotation = REFLECTED.contains(code.text(at)) ? code.slice(at, afterMacro) : annotation;
                at = afterMacro;
            } else {
                at = declaration(at);
                annotation = Code.EMPTY;
            }
        }
        return properties;
    }

    /** A class's name may look like a macro's, as {@code ANPC} does. */
    private boolean isConstructor(int at) {
        return code.is(at, scope) && code.is(at + 1, "(");
    }

    /** Returns the index after it. */
    private int declaration(int start) {
        int end = code.find(start, ";", "{");
        Code head = code.slice(start, end);
        int nextReflected = head.find(1, REFLECTED.toArray(String[]::new));
        if (nextReflected < head.size()) {
            // What came before was some macro that needs no semicolon.
            return start + nextReflected;
        }
        if (code.is(end, "{") && (head.contains("namespace") || head.is(0, "extern"))) {
            String name = head.is(0, "namespace") ? joined(head.from(1)) : "";
            nested(end, qualified(scope, name));
            return code.closing(end) + 1;
        }
        if (code.is(end, "{") && (head.is(0, "class") || head.is(0, "struct")) && !head.is(head.size() - 1, ")")) {
            type(head, end);
            return code.closing(end) + 1;
        }
        int bracket = head.find(0, "(", "=");
        if (head.is(bracket, "(") || head.contains("operator")) {
            return function(start, start + bracket, end);
        }
        int after = (code.is(end, "{") ? code.closing(end) : end) + 1;
        variable(code.slice(start, code.is(end, "{") ? after : end));
        return after;
    }

    private List<UProperty> nested(int brace, String name) {
        return new DeclarationParser(file, code.inside(brace), name, depth + 1).parse();
    }

    private void type(Code head, int brace) {
        int colon = head.find(0, ":");
        int nameAt = head.is(colon - 1, "final") ? colon - 2 : colon - 1;
        String name = head.text(nameAt);
        List<UProperty> members = nested(brace, qualified(scope, name));
        if (annotation.is(0, "UCLASS") || annotation.is(0, "USTRUCT")) {
            file.types()
                    .add(new CppFile.Type(
                            name,
                            firstBase(head.from(colon + 1)),
                            head.get(nameAt).line(),
                            members,
                            code.inside(brace).contains("GENERATED_UCLASS_BODY")));
        }
    }

    private static @Nullable String firstBase(Code bases) {
        String name = bases.text(bases.find(0, ",") - 1);
        return name.isEmpty() ? null : name;
    }

    /** {@code firstStop} is its semicolon or its first brace, which may be an initializer's, as in {@code : Size{1}}. */
    private int function(int start, int bracket, int firstStop) {
        int close = code.closing(bracket);
        int colon = code.slice(0, firstStop).find(close + 1, ":");
        int end = firstStop;
        while (colon < firstStop && code.is(end, "{") && code.isWord(end - 1)) {
            end = code.find(code.closing(end) + 1, ";", "{");
        }
        if (bracket > start && code.is(bracket, "(") && !code.is(bracket - 2, "~")) {
            String owner = qualified(scope, outerScope(joined(code.slice(code.nameStart(bracket - 1), bracket))));
            file.methods()
                    .add(new Method(
                            owner,
                            code.text(bracket - 1),
                            code.get(bracket - 1).line(),
                            annotation.is(0, "UFUNCTION") ? annotation.inside(1) : Code.EMPTY,
                            code.inside(bracket),
                            code.slice(colon + 1, end),
                            code.is(end, "{") ? code.inside(end) : code.is(end - 1, "default") ? Code.EMPTY : null));
        }
        return (code.is(end, "{") ? code.closing(end) : end) + 1;
    }

    private void variable(Code declaration) {
        if (declaration.is(0, "using") && declaration.is(1, "namespace")) {
            file.usedNamespaces().add(joined(declaration.from(2)));
        } else if (annotation.is(0, "UPROPERTY")) {
            int nameAt = declaration.find(0, "=", "{", "[", ":") - 1;
            if (declaration.isWord(nameAt)) {
                properties.add(new UProperty(
                        declaration.text(nameAt),
                        declaration.isWord(nameAt - 1) ? declaration.text(nameAt - 1) : "",
                        annotation.inside(1),
                        declaration.get(nameAt).line()));
            }
        } else {
            constant(declaration, scope).ifPresent(file.constants()::add);
        }
    }

    private static String joined(Code name) {
        return name.tokens().stream().map(Token::text).collect(Collectors.joining());
    }
}
