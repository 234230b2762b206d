package dev.repscope.project.source;

import static dev.repscope.project.source.DeclarationParser.outerScope;
import static dev.repscope.project.source.DeclarationParser.qualified;

import dev.repscope.project.source.CppFile.Constant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The named constants and the macros that one class's code can see. Includes are read only if a name needs them. */
final class Constants {
    private static final int MAX_DEPTH = 16;
    private static final int MAX_EXPANSIONS = 100;

    private final SourceTree tree;
    private final List<CppFile> ownFiles;
    private final List<String> classes;
    private final Map<String, Quantity> evaluated = new HashMap<>();
    private @Nullable List<CppFile> files;
    private int depth;

    /** {@code classes} are the class and its ancestors, nearest first. */
    Constants(SourceTree tree, List<CppFile> ownFiles, List<String> classes) {
        this.tree = tree;
        this.ownFiles = ownFiles;
        this.classes = classes;
    }

    /** Evaluates code in a function of the class, whose own names {@code local} knows. */
    Quantity evaluate(Code code, Expression.Scope local) {
        Quantity plain = Expression.evaluate(code, name -> Quantity.UNKNOWN);
        return plain.isKnown() ? plain : Expression.evaluate(expanded(code), local);
    }

    /** A constant, by the name that a function of the class uses for it. */
    Quantity valueOf(String name) {
        String own = classes.get(0);
        return valueOf(name.replaceFirst("^ThisClass::", own + "::"), own);
    }

    private Quantity valueOf(String name, String scope) {
        return definition(name, scope, files())
                .or(() -> definition(
                        name, scope, files().stream().flatMap(tree::sourcesOf).toList()))
                .map(this::valueOf)
                .orElse(Quantity.UNKNOWN);
    }

    /** The qualified names that {@code name} could stand for, in the order in which C++ tries them. */
    private Stream<String> candidates(String name, String scope) {
        if (name.startsWith("::")) {
            return Stream.of(name.substring(2));
        }
        List<String> scopes = new ArrayList<>(scope.equals(classes.get(0)) ? classes : List.of());
        for (String outer = scope; !outer.isEmpty(); outer = outerScope(outer)) {
            scopes.add(outer);
        }
        scopes.add("");
        files().forEach(file -> scopes.addAll(file.usedNamespaces()));
        return scopes.stream().map(outer -> qualified(outer, name));
    }

    private Optional<Constant> definition(String name, String scope, List<CppFile> searched) {
        return candidates(name, scope)
                .flatMap(candidate -> searched.stream()
                        .flatMap(file -> file.constants().stream())
                        .filter(constant -> constant.name().equals(candidate)))
                .findFirst();
    }

    private Quantity valueOf(Constant constant) {
        Quantity known = evaluated.putIfAbsent(constant.name(), Quantity.UNKNOWN);
        if (known != null || depth >= MAX_DEPTH) {
            return Objects.requireNonNullElse(known, Quantity.UNKNOWN);
        }
        depth++;
        Quantity value = evaluate(constant.value(), name -> valueOf(name, constant.scope()))
                .as(constant.type());
        depth--;
        evaluated.put(constant.name(), value);
        return value;
    }

    /** Macros are put in as text, since {@code #define R 100 + 50} makes {@code R * 2} 200. */
    private Code expanded(Code code) {
        List<Token> tokens = new ArrayList<>(code.tokens());
        int expansions = 0;
        for (int i = 0; i < tokens.size(); i++) {
            Code body = tokens.get(i).isWord() ? macro(tokens.get(i).text()) : null;
            if (body != null) {
                if (body.isEmpty() || ++expansions > MAX_EXPANSIONS) {
                    return Code.EMPTY;
                }
                tokens.remove(i);
                tokens.addAll(i--, body.tokens());
            }
        }
        return new Code(tokens);
    }

    private @Nullable Code macro(String name) {
        return files().stream()
                .map(file -> file.macros().get(name))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private List<CppFile> files() {
        if (files == null) {
            files = tree.withIncludes(ownFiles);
        }
        return files;
    }
}
