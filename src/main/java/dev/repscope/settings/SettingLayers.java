package dev.repscope.settings;

import dev.repscope.event.InputException;
import dev.repscope.event.Session;
import dev.repscope.event.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the user gave, to be laid over a recording's own settings: a project, ini files, then options. Immutable. */
public final class SettingLayers {
    public static final SettingLayers NONE = new SettingLayers(ProjectConfig.NONE, IniContents.EMPTY, List.of());

    private final ProjectConfig project;
    private final IniContents ini;
    private final List<Assignment> commandLine;

    private SettingLayers(ProjectConfig project, IniContents ini, List<Assignment> commandLine) {
        this.project = project;
        this.ini = ini;
        this.commandLine = commandLine;
    }

    /**
     * Reads a project's config layers and engine version now. They lose to every {@link #withIni}.
     *
     * @param folder holds the {@code .uproject}
     * @throws InputException for an unreadable file, or a platform or custom config that the project lacks
     */
    public SettingLayers withProject(Path folder, ConfigTarget target) {
        return new SettingLayers(ProjectConfig.read(folder, target), ini, commandLine);
    }

    public SettingLayers withIni(Path fileOrConfigFolder) {
        return withIni(fileOrConfigFolder, ConfigTarget.ANY);
    }

    /**
     * Reads an ini file or a {@code Config} folder now. It beats earlier files, and loses to every {@link #with}.
     *
     * @throws InputException for an unreadable file, or a mistake in a {@code [RepScope]} section
     */
    public SettingLayers withIni(Path fileOrConfigFolder, ConfigTarget target) {
        IniContents added = Files.isDirectory(fileOrConfigFolder)
                ? new ConfigFolder(fileOrConfigFolder, target).read(Origin.Layer.INI)
                : IniFile.read(fileOrConfigFolder, Origin.Layer.INI);
        return new SettingLayers(
                project, ini.followedBy(DeviceProfiles.forServer(added, target.platform())), commandLine);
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
        Assignment added = Assignment.parse(assignment, new Origin(Origin.Layer.COMMAND_LINE, option));
        return new SettingLayers(
                project,
                ini,
                Stream.concat(commandLine.stream(), Stream.of(added)).toList());
    }

    /** The settings with no recording beneath them. */
    public Settings resolve() {
        return layOver(null);
    }

    public Settings resolve(Session session) {
        return layOver(session);
    }

    private Settings layOver(@Nullable Session session) {
        LayerContents contents = new LayerContents();
        // The engine that played the match counts for more than the one that the project has moved on to.
        if (project.engine() != null) {
            contents.assignments().add(project.engine());
        }
        boolean hasProject = project.folder() != null;
        Source source = session == null ? null : session.source();
        LowerBounds bounds = new LowerBounds(source == null ? List.of() : source.observations(), hasProject, contents);
        if (session != null) {
            addRecorded(session, contents);
        }
        IniContents files = project.ini().followedBy(ini);
        contents.warnings().addAll(files.warnings());
        EngineConfig.addTo(contents, files.lines(), project.disabledPlugins(), commandLine);
        contents.assignments().addAll(commandLine);
        EmulationProfiles.expand(contents, files.lines());
        return new Settings(contents, bounds, session == null ? null : session.driver(), List.of());
    }

    /** A newer recorder may know keys that we do not, so nothing here is an error. */
    private static void addRecorded(Session session, LayerContents contents) {
        contents.assignments()
                .add(new ServerAssignment(Key.NET_SERVER_MAX_TICK_RATE, session.tickRateHz(), Origin.RECORDING));
        session.settings().forEach((key, value) -> {
            try {
                contents.assignments().add(Assignment.parse(key, value, Origin.RECORDING));
            } catch (InputException e) {
                contents.skip(key, Origin.RECORDING, e);
            }
        });
    }
}
