package dev.repscope.report.page;

import java.net.URI;
import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Joins ES modules into one script, since a page opened from a file cannot import. Each keeps a scope of its own. They
 * may use only {@code import { names } from "path";} and {@code export} before a declaration, and form no cycle.
 */
final class Modules {
    private static final Pattern IMPORT = Pattern.compile("^import (\\{[^}]*}) from \"([^\"]+)\";", Pattern.MULTILINE);
    private static final Pattern EXPORT =
            Pattern.compile("^export ((?:async function|function|class|const) (\\w+))", Pattern.MULTILINE);

    private final UnaryOperator<String> read;
    private final Set<URI> added = new HashSet<>();
    private final StringBuilder script = new StringBuilder("const modules = {};\n");

    private Modules(UnaryOperator<String> read) {
        this.read = read;
    }

    /** {@code read} gives the text of the module at a path. */
    static String joined(String entry, UnaryOperator<String> read) {
        Modules modules = new Modules(read);
        modules.add(URI.create(entry));
        return modules.script.toString();
    }

    private void add(URI module) {
        if (!added.add(module)) {
            return;
        }
        String source = IMPORT.matcher(read.apply(module.toString())).replaceAll(found -> {
            URI imported = module.resolve(found.group(2));
            add(imported);
            return "const $1 = modules[\"" + imported + "\"];";
        });
        String names =
                EXPORT.matcher(source).results().map(found -> found.group(2)).collect(Collectors.joining(", "));
        script.append("modules[\"%s\"] = (() => {\n%s\nreturn { %s };\n})();\n"
                .formatted(module, EXPORT.matcher(source).replaceAll("$1"), names));
    }
}
