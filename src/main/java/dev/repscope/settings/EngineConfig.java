package dev.repscope.settings;

import static dev.repscope.settings.SettingWarning.Kind.INERT;
import static dev.repscope.settings.SettingWarning.Kind.NOTE;

import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the lines of all ini files together, as the engine would: one file can choose the driver of another's keys. */
final class EngineConfig {
    /** Sections compete within the project, and among the {@code --ini} files, which then beat the project. */
    private record Contest(Key key, Origin.Layer layer) {}

    private final List<IniLine> lines;
    private final KeyPlacement placement;
    private final LayerContents contents;

    /** The last valid line in the strongest section. */
    private final Map<Contest, IniLine> winners = new HashMap<>();

    private EngineConfig(List<IniLine> lines, KeyPlacement placement, LayerContents contents) {
        this.lines = lines;
        this.placement = placement;
        this.contents = contents;
    }

    static boolean isAboutTheNetwork(IniLine line) {
        if (DeviceProfiles.listsVariable(line)) {
            IniLine variable = DeviceProfiles.variableOf(line);
            return line.operation() == IniLine.Operation.CLEAR
                    || (!DeviceProfiles.listsVariable(variable) && isAboutTheNetwork(variable));
        }
        String section = line.section().name();
        if (DriverClass.isDemoSection(section)) {
            return line.section().falseHeader() != null && keyOf(line) != null;
        }
        return keyOf(line) != null
                || DriverDefinitions.isDefinition(line)
                || GraphSwitch.concerns(line)
                || ClassArrays.concerns(line)
                || (Key.find(line.key()) == null && UnknownKeys.warningFor(line).isPresent());
    }

    /**
     * Adds what the files say.
     *
     * @param commandLine only looked at for a choice of driver
     */
    static void addTo(
            LayerContents contents, List<IniLine> written, Set<String> disabledPlugins, List<Assignment> commandLine) {
        List<IniLine> lines = afterRemovals(written).stream()
                .filter(line -> !EmulationProfiles.defines(line))
                .map(line -> DeviceProfiles.listsVariable(line) ? DeviceProfiles.variableOf(line) : line)
                .toList();
        new DriverDefinitions(written, disabledPlugins, contents.warnings())
                .gameNetDriver()
                .ifPresent(contents.assignments()::add);
        Stream<Assignment> inOurSections =
                lines.stream().filter(RepScopeSections::holds).map(RepScopeSections::assignment);
        Optional<DriverClass> named = lastDriver(Stream.concat(inOurSections, commandLine.stream()));
        DriverClass driver =
                named.or(() -> lastDriver(contents.assignments().stream())).orElse(DriverClass.IP);
        boolean guessed = named.isEmpty() && written.stream().noneMatch(DriverDefinitions::isDefinition);
        GraphSwitch.addTo(contents, lines);
        new EngineConfig(lines, new KeyPlacement(driver, guessed), contents).addLines();
    }

    private static Optional<DriverClass> lastDriver(Stream<Assignment> assignments) {
        return assignments
                .map(Assignment::value)
                .filter(DriverClass.class::isInstance)
                .map(DriverClass.class::cast)
                .reduce((earlier, later) -> later);
    }

    private void addLines() {
        for (IniLine line : lines) {
            Key key = RepScopeSections.holds(line) ? null : keyOf(line);
            if (key != null && placement.whyNotRead(line, key) == null && isValid(line, key)) {
                winners.merge(
                        new Contest(key, line.origin().layer()),
                        line,
                        (earlier, later) -> beats(earlier, later, key) ? earlier : later);
            }
        }
        for (Origin.Layer layer : List.of(Origin.Layer.PROJECT, Origin.Layer.INI)) {
            List<IniLine> inLayer = lines.stream()
                    .filter(line -> line.origin().layer() == layer)
                    .toList();
            ClassArrays.addTo(contents, inLayer);
            inLayer.forEach(this::add);
        }
    }

    private void add(IniLine line) {
        Key key = keyOf(line);
        if (RepScopeSections.holds(line)) {
            contents.assignments().add(RepScopeSections.assignment(line));
        } else if (key != null) {
            add(line, key);
        } else {
            UnknownKeys.warningFor(line).ifPresent(contents.warnings()::add);
        }
    }

    private void add(IniLine line, Key key) {
        ServerAssignment assignment;
        try {
            assignment = ServerAssignment.parse(key, line.value(), line.origin());
        } catch (InputException e) {
            contents.skip(key.engineName(), line.origin(), e);
            return;
        }
        String why = placement.whyNotRead(line, key);
        IniLine winner = winners.get(new Contest(key, line.origin().layer()));
        if (why == null && winner != null && beats(winner, line, key)) {
            why = "[" + winner.section().name() + "] overrules it at "
                    + winner.origin().label();
        }
        if (why == null) {
            contents.assignments().add(assignment);
            if (line.section().falseHeader() != null) {
                contents.warnings()
                        .add(SettingWarning.about(
                                assignment, NOTE, "applies: " + line.section().falseHeader()));
            }
        } else if (winner == null || !isHarmlessRepeat(line, winner)) {
            contents.warnings().add(SettingWarning.about(assignment, INERT, "has no effect: " + why));
        }
    }

    private boolean beats(IniLine line, IniLine other, Key key) {
        return placement.rank(line, key) < placement.rank(other, key);
    }

    /** Projects repeat a value for every driver that they might use, and in both console sections. */
    private static boolean isHarmlessRepeat(IniLine line, IniLine winner) {
        return winner.value().equals(line.value())
                && (DriverClass.isDriverSection(line.section().name()) || KeyPlacement.isConsoleSection(line));
    }

    private static boolean isValid(IniLine line, Key key) {
        try {
            key.parse(line.value());
            return true;
        } catch (InputException e) {
            return false;
        }
    }

    /** Null also for a name that other systems use too, such as ConnectionTimeout under [HTTP]. */
    private static @Nullable Key keyOf(IniLine line) {
        Key key = Key.find(line.key());
        if (key == null) {
            return GraphVariables.keyOf(line);
        }
        if (key.home().isIrisSection()) {
            return line.isIn(key.home().section()) || line.section().falseHeader() != null ? key : null;
        }
        if (key == Key.ENGINE || key == Key.LAN || key == Key.REPLICATION || key == Key.GAME_NET_DRIVER) {
            return null;
        }
        String section = line.section().name();
        boolean common = key == Key.CONNECTION_TIMEOUT || key == Key.KEEP_ALIVE_TIME;
        boolean maybeTheEngines = DriverClass.isDriverSection(section)
                || Names.fold(section).startsWith("/script/engine.")
                || line.section().falseHeader() != null;
        return common && !maybeTheEngines ? null : key;
    }

    /** Applies the {@code -} and {@code !} lines to those before them. */
    private static List<IniLine> afterRemovals(List<IniLine> written) {
        Set<String> cleared = new HashSet<>();
        Map<String, Set<String>> removed = new HashMap<>();
        List<IniLine> kept = new ArrayList<>();
        for (int i = written.size() - 1; i >= 0; i--) {
            IniLine line = written.get(i);
            Set<String> removedValues = removed.computeIfAbsent(line.qualifiedKey(), key -> new HashSet<>());
            switch (line.operation()) {
                case CLEAR -> cleared.add(line.qualifiedKey());
                case REMOVE -> removedValues.add(Names.fold(line.value()));
                case SET, APPEND -> {
                    if (!cleared.contains(line.qualifiedKey()) && !removedValues.contains(Names.fold(line.value()))) {
                        kept.add(line);
                    }
                }
            }
        }
        Collections.reverse(kept);
        return kept;
    }
}
