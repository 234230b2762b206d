package dev.repscope.project.source;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The declarations of one header or source file. Names are qualified by their namespaces and classes. */
record CppFile(
        Path path,
        List<String> includes,
        Map<String, Code> macros,
        List<Type> types,
        List<Method> methods,
        List<Constant> constants,
        List<String> usedNamespaces) {

    /**
     * A UCLASS or a USTRUCT.
     *
     * @param implicitConstructor whether GENERATED_UCLASS_BODY declares one
     */
    record Type(
            String name, @Nullable String parent, int line, List<UProperty> properties, boolean implicitConstructor) {}

    /** {@code type} is empty unless it is a plain name, as a struct's is. */
    record UProperty(String name, String type, Code specifiers, int line) {}

    /**
     * A function of the class {@code owner}.
     *
     * @param specifiers those of its UFUNCTION
     * @param body null where it is only declared
     */
    record Method(
            String owner,
            String name,
            int line,
            Code specifiers,
            Code parameters,
            Code initializers,
            @Nullable Code body) {}

    /** {@code scope} is where the names in its value are looked up. */
    record Constant(String name, String scope, String type, Code value) {}

    static CppFile parse(Path path, String text, BuildMacros build) {
        Preprocessor source = new Preprocessor(build);
        Lexer.run(text, source);
        CppFile file = new CppFile(
                path,
                source.includes(),
                source.macros(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
        new DeclarationParser(file, source.code(), "", 0).parse();
        return file;
    }

    /** Whether a UPROPERTY or a UFUNCTION has this specifier, in any letter case as the header tool allows. */
    static boolean specifies(Code specifiers, String word) {
        return specifiers.items().stream().anyMatch(item -> item.text(0).equalsIgnoreCase(word));
    }

    String place(int line) {
        return path + ":" + line;
    }
}
