package dev.repscope.settings;

import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A game's own switch for Replication Graph, in a settings class such as LyraReplicationGraphSettings (Y48). */
final class GraphSwitch {
    private static final Pattern SWITCH = Pattern.compile("(?i)b(Enable|Use|Disable)Rep(?:lication)?Graph");
    private static final Pattern GRAPH_CLASS = Pattern.compile("(?i)(?:Default)?Rep(?:lication)?GraphClass(?:Name)?");

    private GraphSwitch() {}

    static boolean concerns(IniLine line) {
        return line.file() != IniKind.UNRELATED && (is(SWITCH, line) || is(GRAPH_CLASS, line));
    }

    /** A switch that is on comes to the same as naming the graph in ReplicationDriverClassName. */
    static void addTo(LayerContents contents, List<IniLine> lines) {
        Optional<IniLine> graphClass = last(GRAPH_CLASS, lines);
        Optional<IniLine> lastSwitch = last(SWITCH, lines);
        if (lastSwitch.isEmpty()) {
            graphClass.ifPresent(line -> contents.warnings()
                    .add(SettingWarning.about(
                            line,
                            SettingWarning.Kind.NOTE,
                            "names a Replication Graph, but no line turns it on or off. It is taken to be off")));
            return;
        }
        IniLine line = lastSwitch.get();
        if (GraphVariables.isSettingsSection(line)) {
            // Games take such a settings class from Lyra, together with its graph.
            contents.assignments().add(new ServerAssignment(Key.GRAPH_ROUTING, GraphRouting.LYRA, line.origin()));
        }
        try {
            boolean disables = Names.fold(line.key()).startsWith("bdisable");
            if ((Boolean) ValueType.FLAG.parse(line.value()) != disables) {
                String name =
                        graphClass.map(IniLine::value).orElse(line.section().name());
                contents.assignments().add(ServerAssignment.parse(Key.REPLICATION_DRIVER, name, line.origin()));
            }
        } catch (InputException e) {
            contents.skip(line.key(), line.origin(), e.at(line.key()));
        }
    }

    private static Optional<IniLine> last(Pattern key, List<IniLine> lines) {
        return lines.stream().filter(line -> is(key, line)).reduce((earlier, later) -> later);
    }

    private static boolean is(Pattern key, IniLine line) {
        return key.matcher(line.key()).matches();
    }
}
