package dev.repscope.project.source;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds, far faster than parsing, which files are worth parsing for a class. It may find too many. */
final class TextSearch {
    private static final Pattern TYPE_HEAD = Pattern.compile("\\b(?:class|struct)\\s([^;:{]{1,300}+)[:{]");
    private static final Pattern TYPE_NAME = Pattern.compile("\\b[AUF]\\w++");
    private static final String BODY = "GENERATED_";

    private TextSearch() {}

    /** The names in the head of each type that has a GENERATED_BODY or its like. */
    static Set<String> declaredTypes(String header) {
        Set<String> names = new HashSet<>();
        for (String macro : List.of("UCLASS", "USTRUCT")) {
            for (int at = header.indexOf(macro); at >= 0; ) {
                int body = header.indexOf(BODY, at);
                int end = body < 0 ? header.length() : body;
                Matcher head = TYPE_HEAD.matcher(header).region(at, end);
                while (head.find()) {
                    TYPE_NAME.matcher(head.group(1)).results().forEach(name -> names.add(name.group()));
                }
                at = header.indexOf(macro, end + BODY.length() + 2);
            }
        }
        return names;
    }

    /** The X of each {@code X::X} and {@code X::GetLifetimeReplicatedProps}. */
    static Set<String> definedClasses(String source) {
        Set<String> names = new HashSet<>();
        for (int at = source.indexOf("::"); at >= 0; at = source.indexOf("::", at + 2)) {
            int start = at;
            while (start > 0 && Character.isJavaIdentifierPart(source.charAt(start - 1))) {
                start--;
            }
            if (source.regionMatches(start, source, at + 2, at - start)
                    || source.startsWith(LifetimeReader.FUNCTION, at + 2)) {
                names.add(source.substring(start, at));
            }
        }
        return names;
    }
}
