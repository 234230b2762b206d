package dev.repscope.settings;

import java.util.List;
import java.util.stream.Stream;

/** The network lines of some ini files in the order read, and the warnings that reading them raised. */
record IniContents(List<IniLine> lines, List<SettingWarning> warnings) {
    static final IniContents EMPTY = new IniContents(List.of(), List.of());

    static IniContents of(SettingWarning warning) {
        return new IniContents(List.of(), List.of(warning));
    }

    IniContents followedBy(IniContents later) {
        return new IniContents(
                Stream.concat(lines.stream(), later.lines.stream()).toList(),
                Stream.concat(warnings.stream(), later.warnings.stream()).toList());
    }
}
