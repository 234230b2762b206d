package dev.repscope.settings;

import dev.repscope.event.InputException;

/** {@code [RepScope]}, {@code [RepScope Class]} and {@code [RepScope Class.Member]}. They are as strict as --set. */
final class OwnSections {
    static final String NAME = "RepScope";

    /** Follows a value in a written template. Until the two differ, the line sets nothing. */
    static final String ASSUMED = "; assumed ";

    private OwnSections() {}

    static boolean holds(IniLine line) {
        String section = line.section();
        return section.regionMatches(true, 0, NAME, 0, NAME.length())
                && (section.length() == NAME.length() || Character.isWhitespace(section.charAt(NAME.length())));
    }

    static boolean isUnedited(IniLine line) {
        return line.comment().equalsIgnoreCase(ASSUMED + line.value());
    }

    static void validate(IniLine line) {
        if (line.operation() != IniLine.Operation.ADD) {
            throw new InputException(line.key() + " is not an array; expected no - or ! before it");
        }
        assignment(line);
    }

    static Assignment assignment(IniLine line) {
        String target = line.section().substring(NAME.length()).strip();
        // Written for the model, it says what clients ask for whichever file it is in.
        Origin origin = new Origin(Origin.Layer.USER, line.origin().label());
        return Assignment.parse(target.isEmpty() ? line.key() : target + ":" + line.key(), line.value(), origin);
    }
}
