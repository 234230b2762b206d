package dev.repscope.settings;

import dev.repscope.event.InputException;
import dev.repscope.event.Limits;
import dev.repscope.event.Names;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the lines of an ini file that bear on replication. */
final class IniFile {
    static final int MAX_LINES = 300_000;
    static final int MAX_NETWORK_LINES = 20_000;
    static final int MAX_NETWORK_LINE_LENGTH = 2_000;

    /** The bracket that only a comment follows. A class's name may hold other brackets. */
    private static final Pattern HEADER_END = Pattern.compile("]\\s*+(?:;|#|//|$)");

    private final Path path;
    private final IniKind kind;
    private final Origin.Layer layer;
    private final boolean serverOnly;
    private final List<IniLine> kept = new ArrayList<>();
    private final List<SettingWarning> warnings = new ArrayList<>();
    private IniSection section = IniSection.NONE;
    private int lineNumber;
    private boolean hasHeader;
    private boolean hasText;
    private boolean hasScriptSection;

    private IniFile(Path path, Origin.Layer layer) {
        this.path = path;
        this.layer = layer;
        kind = IniKind.of(path);
        serverOnly = IniKind.isServerOnly(path);
    }

    static IniContents read(Path path, Origin.Layer layer) {
        IniFile file = new IniFile(path, layer);
        Iterator<String> lines = IniText.read(path).lines().iterator();
        while (lines.hasNext()) {
            file.readLine(lines);
        }
        if (file.hasText && !file.hasHeader && file.kept.isEmpty()) {
            throw new InputException(path + ": has no [section] and no setting; expected an ini file");
        }
        return file.isFromUnreal3() ? file.unreal3Warning() : new IniContents(file.kept, file.warnings);
    }

    private void readLine(Iterator<String> lines) {
        Origin origin = originOf(lineNumber + 1);
        try {
            String raw = next(lines);
            String text = raw.strip();
            if (isBlankOrComment(text)) {
                return;
            }
            if (text.startsWith("[")) {
                readHeader(raw, origin);
            } else {
                hasText = true;
                readKey(withContinuations(text, lines), origin);
            }
        } catch (InputException e) {
            throw e.at(origin.label());
        }
    }

    private String next(Iterator<String> lines) {
        Limits.require(++lineNumber, MAX_LINES, "lines in an ini file");
        return lines.next();
    }

    /** A backslash at the end joins the next line on, even where it was only meant to end a folder's path. */
    private String withContinuations(String first, Iterator<String> lines) {
        StringBuilder joined = new StringBuilder();
        String part = first;
        while (part.endsWith("\\") && lines.hasNext()) {
            joined.append(part, 0, part.length() - 1).append(' ');
            part = next(lines).strip();
            warnIfSwallowed(part);
        }
        return joined.append(part).toString().strip();
    }

    private void warnIfSwallowed(String text) {
        if (isBlankOrComment(text) || warnings.size() >= MAX_NETWORK_LINES) {
            return;
        }
        IniLine line = IniLine.parse(text, kind, section, originOf(lineNumber));
        if (text.startsWith("[") || (!line.value().isEmpty() && isRelevant(line))) {
            warnings.add(SettingWarning.about(
                    line,
                    SettingWarning.Kind.INERT,
                    "has no effect: the line above ends in a backslash, which joins this one to it"));
        }
    }

    /** The engine's own files follow its strict rule. What only RepScope reads may be indented or commented. */
    private void readHeader(String raw, Origin origin) {
        String text = raw.strip();
        Limits.require(text.length(), MAX_NETWORK_LINE_LENGTH, "characters in a section header");
        hasHeader = true;
        Matcher commented = HEADER_END.matcher(text);
        int end = commented.find() ? commented.start() : text.indexOf(']');
        String name = text.substring(1, end < 0 ? text.length() : end).strip();
        hasScriptSection |= Names.fold(name).startsWith("/script/");
        if (kind != IniKind.ANY && !RepScopeSections.isOne(name)) {
            section = asTheEngineReads(raw.stripTrailing());
        } else if (end < 0) {
            throw new InputException("the section header " + text + " has no closing ]");
        } else {
            section = new IniSection(name, null);
        }
        String rest = end < 0 ? "" : text.substring(end + 1).strip();
        if (!isBlankOrComment(rest)) {
            readKeyAfterHeader(rest, origin);
        }
    }

    /** To the engine a line is a header only if its first and last characters are the brackets. */
    private IniSection asTheEngineReads(String header) {
        if (!header.startsWith("[")) {
            return sectionAbove("is indented");
        }
        if (!header.endsWith("]")) {
            return sectionAbove(header.contains("]") ? "has text after its ]" : "has no closing ]");
        }
        String name = header.substring(1, header.length() - 1).strip();
        return name.contains("]")
                ? new IniSection(
                        name,
                        "line " + lineNumber + " has text after its ], which the engine takes as part"
                                + " of the section's name")
                : new IniSection(name, null);
    }

    private IniSection sectionAbove(String fault) {
        String above = RepScopeSections.isOne(section.name()) ? "" : section.name();
        return new IniSection(
                above,
                "line " + lineNumber + " " + fault + ", so the engine does not take it for a section header, and this"
                        + " key falls into " + (above.isEmpty() ? "none of its sections" : "[" + above + "]"));
    }

    private void readKeyAfterHeader(String text, Origin origin) {
        IniLine line = IniLine.parse(text, kind, section, origin);
        if (section.falseHeader() == null) {
            readKey(text, origin);
        } else if (isRelevant(line)) {
            warnings.add(SettingWarning.about(
                    line, SettingWarning.Kind.INERT, "has no effect: a section header needs a line to itself"));
        }
    }

    private void readKey(String text, Origin origin) {
        if (text.isEmpty()) {
            return;
        }
        IniLine line = IniLine.parse(text, kind, section, origin);
        if (!isRelevant(line)) {
            return;
        }
        Limits.require(text.length(), MAX_NETWORK_LINE_LENGTH, "characters in a network setting");
        Limits.require(kept.size() + 1L, MAX_NETWORK_LINES, "network settings in an ini file");
        if (RepScopeSections.holds(line)) {
            RepScopeSections.validate(line);
        }
        kept.add(line);
    }

    private static boolean isRelevant(IniLine line) {
        return RepScopeSections.holds(line) ? !RepScopeSections.isUnedited(line) : EngineConfig.isAboutTheNetwork(line);
    }

    /** An old section pasted into a newer file is a mistake in that file, and each of its keys gets a warning. */
    private boolean isFromUnreal3() {
        return !hasScriptSection
                && kept.stream()
                        .anyMatch(line -> Names.fold(line.section().name()).startsWith("ipdrv."))
                && kept.stream().allMatch(line -> line.section().isFromUnreal3());
    }

    private IniContents unreal3Warning() {
        String sentence = "This file is for Unreal Engine 3, which is not modelled, so none of its settings is applied";
        return IniContents.of(new SettingWarning(SettingWarning.Kind.NOT_MODELLED, "--ini", path.toString(), sentence));
    }

    private Origin originOf(int line) {
        return new Origin(layer, path + ":" + line, serverOnly);
    }

    private static boolean isBlankOrComment(String text) {
        return text.isEmpty() || text.startsWith(";") || text.startsWith("#") || text.startsWith("//");
    }
}
