package dev.repscope.settings;

import dev.repscope.event.InputException;
import dev.repscope.event.Limits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads the lines of an ini file that bear on replication. */
final class IniFile {
    static final int MAX_LINES = 300_000;
    static final int MAX_NETWORK_LINES = 20_000;
    static final int MAX_NETWORK_LINE_LENGTH = 2_000;

    private final Path path;
    private final IniKind kind;
    private final Origin.Layer layer;
    private final List<IniLine> kept = new ArrayList<>();
    private String section = "";
    private int lineNumber;
    private boolean hasStrayText;

    private IniFile(Path path) {
        this.path = path;
        kind = IniKind.of(path);
        layer = IniKind.isServerOnly(path) ? Origin.Layer.SERVER_FILE : Origin.Layer.USER;
    }

    static List<IniLine> read(Path path) {
        IniFile file = new IniFile(path);
        IniText.read(path).lines().forEach(file::accept);
        if (file.hasStrayText && file.section.isEmpty() && file.kept.isEmpty()) {
            throw new InputException(path + ": has no [section] and no setting; expected an ini file");
        }
        return file.kept;
    }

    private void accept(String raw) {
        lineNumber++;
        String text = raw.strip();
        if (text.isEmpty() || text.startsWith(";") || text.startsWith("#") || text.startsWith("//")) {
            return;
        }
        String place = path + ":" + lineNumber;
        try {
            Limits.require(lineNumber, MAX_LINES, "lines in an ini file");
            if (text.startsWith("[")) {
                section = sectionOf(text);
            } else {
                hasStrayText |= section.isEmpty();
                keepIfRelevant(IniLine.parse(text, kind, section, new Origin(layer, place)), text.length());
            }
        } catch (InputException e) {
            throw e.at(place);
        }
    }

    private void keepIfRelevant(IniLine line, int length) {
        boolean own = OwnSections.holds(line);
        if (own ? OwnSections.isUnedited(line) : !EngineConfig.isAboutTheNetwork(line)) {
            return;
        }
        Limits.require(length, MAX_NETWORK_LINE_LENGTH, "characters in a network setting");
        Limits.require(kept.size() + 1L, MAX_NETWORK_LINES, "network settings in an ini file");
        if (own) {
            OwnSections.validate(line);
        }
        kept.add(line);
    }

    private static String sectionOf(String header) {
        Limits.require(header.length(), MAX_NETWORK_LINE_LENGTH, "characters in a section header");
        int end = header.lastIndexOf(']');
        if (end < 0) {
            throw new InputException("the section header " + header + " has no closing ]");
        }
        return header.substring(1, end).strip();
    }
}
