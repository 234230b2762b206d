package dev.repscope.settings;

import dev.repscope.event.Names;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names under which games configure their graphs. Each game has its own prefix, so the last part decides (Y46). */
final class GraphVariables {
    /** Ends of console variables, then the properties of Lyra's settings class that are spelled otherwise. */
    private static final Map<String, Key> BY_FOLDED_NAME = Map.of(
            "cellsize",
            Key.GRAPH_CELL_SIZE,
            "spatialbiasx",
            Key.GRAPH_BIAS_X,
            "spatialbiasy",
            Key.GRAPH_BIAS_Y,
            "dynamicactorfrequencybuckets",
            Key.GRAPH_BUCKETS,
            "destructinfo.maxdist",
            Key.GRAPH_DESTRUCT_DISTANCE,
            "targetkbytessecfastsharedpath",
            Key.GRAPH_FAST_PATH_RATE,
            "fastsharedpathculldistpct",
            Key.GRAPH_FAST_PATH_RANGE,
            "benablefastsharedpath",
            Key.GRAPH_FAST_PATH,
            "spatialgridcellsize",
            Key.GRAPH_CELL_SIZE,
            "destructioninfomaxdist",
            Key.GRAPH_DESTRUCT_DISTANCE);

    private GraphVariables() {}

    /** For {@code Lyra.RepGraph.CellSize} or {@code Kart.SpatialBiasX}. Other systems have a CellSize too. */
    static @Nullable Key keyOf(String variable) {
        String name = Names.fold(variable);
        for (Map.Entry<String, Key> known : BY_FOLDED_NAME.entrySet()) {
            String ending = (known.getValue() == Key.GRAPH_CELL_SIZE ? "graph." : ".") + known.getKey();
            if (name.endsWith(ending)) {
                return known.getValue();
            }
        }
        return null;
    }

    /** For a line in a graph's settings class. */
    static @Nullable Key keyOf(IniLine line) {
        return isSettingsSection(line) ? BY_FOLDED_NAME.get(Names.fold(line.key())) : null;
    }

    static boolean isSettingsSection(IniLine line) {
        String section = Names.fold(line.section().name());
        return section.startsWith("/script/") && section.endsWith("graphsettings");
    }
}
