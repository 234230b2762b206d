package dev.repscope.settings;

import dev.repscope.event.InputException;
import java.util.regex.Pattern;

/** {@code [RepScope]}, {@code [RepScope Class]} and {@code [RepScope Class.Member]}. A bad key or value is an error. */
final class RepScopeSections {
    static final String NAME = "RepScope";

    /** Follows a value in a written template. Until the two differ, the line sets nothing. */
    static final String ASSUMED = "; assumed ";

    /** A colon or a dot may stand for the space. */
    private static final Pattern PREFIX = Pattern.compile("(?i)" + NAME + "(?:\\s*+[:.]\\s*+|\\s++|$)");

    private RepScopeSections() {}

    static boolean isOne(String sectionName) {
        return PREFIX.matcher(sectionName).lookingAt();
    }

    static boolean holds(IniLine line) {
        return isOne(line.section().name());
    }

    static boolean isUnedited(IniLine line) {
        return line.comment().equalsIgnoreCase(ASSUMED + line.value());
    }

    static void validate(IniLine line) {
        if (!line.givesValue()) {
            throw new InputException(line.key() + " is not an array; expected no - or ! before it");
        }
        assignment(line);
    }

    static Assignment assignment(IniLine line) {
        String target = PREFIX.matcher(line.section().name()).replaceFirst("");
        // A rate here is what clients ask for, even in a file that only the server has.
        Origin origin = new Origin(line.origin().layer(), line.origin().label());
        return Assignment.parse(target.isEmpty() ? line.key() : target + ":" + line.key(), line.value(), origin);
    }
}
