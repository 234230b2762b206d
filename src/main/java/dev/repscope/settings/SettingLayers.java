package dev.repscope.settings;

import dev.repscope.event.InputException;
import dev.repscope.event.Session;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What the user gave, to be laid over a recording's own settings. Immutable. */
public final class SettingLayers {
    public static final SettingLayers NONE = new SettingLayers(List.of(), List.of(), List.of());

    private final List<IniLine> iniLines;
    private final List<SettingWarning> folderWarnings;
    private final List<Assignment> assignments;

    private SettingLayers(List<IniLine> iniLines, List<SettingWarning> folderWarnings, List<Assignment> assignments) {
        this.iniLines = iniLines;
        this.folderWarnings = folderWarnings;
        this.assignments = assignments;
    }

    /**
     * Reads an ini file or a {@code Config} folder now. It beats earlier files, and loses to every {@link #with}.
     *
     * @throws InputException for an unreadable file, or a mistake in a {@code [RepScope]} section
     */
    public SettingLayers withIni(Path fileOrConfigFolder) {
        if (!Files.isDirectory(fileOrConfigFolder)) {
            return withFiles(List.of(fileOrConfigFolder), Stream.empty());
        }
        ConfigFolder folder = ConfigFolder.open(fileOrConfigFolder);
        return withFiles(folder.read(), folder.warning().stream());
    }

    /**
     * Adds {@code KEY=VALUE}, as {@code --set} does.
     *
     * @throws InputException for an unknown key or a bad value
     */
    public SettingLayers with(String assignment) {
        return with(assignment, Origin.COMMAND_LINE.label());
    }

    /** The same, from another option than {@code --set}, which errors and listings then name. */
    public SettingLayers with(String assignment, String option) {
        Assignment added = Assignment.parse(assignment, new Origin(Origin.Layer.USER, option));
        return new SettingLayers(iniLines, folderWarnings, append(assignments, Stream.of(added)));
    }

    public Settings resolve(Session session) {
        Given given = new Given();
        addRecorded(session, given);
        return layOver(given);
    }

    /** The settings with no recording beneath them. */
    public Settings resolve() {
        return layOver(new Given());
    }

    private Settings layOver(Given given) {
        new EngineConfig(iniLines).addTo(given);
        given.warnings().addAll(folderWarnings);
        given.assignments().addAll(assignments);
        return new Settings(given);
    }

    private SettingLayers withFiles(List<Path> files, Stream<SettingWarning> warnings) {
        Stream<IniLine> lines = files.stream().flatMap(file -> IniFile.read(file).stream());
        return new SettingLayers(append(iniLines, lines), append(folderWarnings, warnings), assignments);
    }

    private static <T> List<T> append(List<T> list, Stream<T> more) {
        return Stream.concat(list.stream(), more).toList();
    }

    /** A newer recorder may know keys that we do not, so nothing here is an error. */
    private static void addRecorded(Session session, Given given) {
        if (session.driver() != null) {
            given.otherDrivers().add(new OtherDriver(session.driver(), "driver", Origin.RECORDING));
        }
        given.assignments()
                .add(new ServerAssignment(Key.NET_SERVER_MAX_TICK_RATE, session.tickRateHz(), Origin.RECORDING));
        session.settings().forEach((key, value) -> {
            try {
                given.assignments().add(Assignment.parse(key, value, Origin.RECORDING));
            } catch (InputException e) {
                given.skip(key, Origin.RECORDING, String.valueOf(e.getMessage()));
            }
        });
    }
}
