package dev.repscope.settings;

import dev.repscope.event.EngineClass;
import dev.repscope.event.EngineNamed;
import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The ini arrays that configure Replication Graph (Y48) and Iris (I33) class by class, as class settings. */
final class ClassArrays {
    private static final String GRAPH_ARRAY = "classsettings";
    private static final Set<String> IRIS_ARRAYS =
            Set.of("filterconfigs", "prioritizerconfigs", "pollconfigs", "deltacompressionconfigs");
    private static final Map<String, IrisPrioritizer> STOCK_PRIORITIZERS = Map.of(
            "none", IrisPrioritizer.FIXED,
            "defaultprioritizer", IrisPrioritizer.SPHERE,
            "playerstateprioritizer", IrisPrioritizer.COUNT_LIMITER);

    private ClassArrays() {}

    static boolean concerns(IniLine line) {
        String key = Names.fold(line.key());
        return key.equals(GRAPH_ARRAY)
                ? GraphVariables.isSettingsSection(line)
                : IRIS_ARRAYS.contains(key) && line.isIn(KeyHome.IRIS_BRIDGE.section());
    }

    static void addTo(LayerContents contents, List<IniLine> lines) {
        List<IniLine> entries = lines.stream()
                .filter(ClassArrays::concerns)
                .sorted(Comparator.comparingInt(ClassArrays::depthOf))
                .toList();
        for (IniLine line : entries) {
            try {
                add(line, contents);
            } catch (InputException e) {
                contents.skip(line.key(), line.origin(), e.at(line.key()));
            }
        }
    }

    private static void add(IniLine line, LayerContents contents) {
        String array = Names.fold(line.key());
        if (!array.equals(GRAPH_ARRAY) && !line.file().isReadFor(KeyHome.IRIS_BRIDGE)) {
            contents.warnings()
                    .add(SettingWarning.about(
                            line,
                            SettingWarning.Kind.INERT,
                            "has no effect: it belongs under " + KeyHome.IRIS_BRIDGE.place()));
            return;
        }
        switch (array) {
            case GRAPH_ARRAY -> {
                if (isOn(line, "bAddClassRepInfoToMap")) {
                    add(
                            line,
                            ClassAssignment.GRAPH_NODE,
                            line.field("ClassNodeMapping").orElse("NotRouted"),
                            contents);
                }
            }
            case "filterconfigs" -> {
                String name = line.field("DynamicFilterName").orElse("None");
                addIfStock(
                        line, ClassAssignment.IRIS_FILTER, name, EngineNamed.find(IrisFilter.values(), name), contents);
            }
            case "prioritizerconfigs" -> {
                String name = line.field("PrioritizerName").orElse("None");
                addIfStock(
                        line,
                        ClassAssignment.IRIS_PRIORITIZER,
                        name,
                        STOCK_PRIORITIZERS.get(Names.fold(name)),
                        contents);
            }
            case "pollconfigs" -> {
                add(
                        line,
                        ClassAssignment.IRIS_POLL_FREQUENCY,
                        line.field("PollFrequency").orElse("0"),
                        contents);
                if (!isOn(line, "bIncludeSubclasses")) {
                    contents.warnings()
                            .add(SettingWarning.about(
                                    line,
                                    SettingWarning.Kind.NOT_MODELLED,
                                    "is applied to subclasses too, despite bIncludeSubclasses"));
                }
            }
            default -> {
                String on = Boolean.toString(isOn(line, "bEnableDeltaCompression"));
                add(line, ClassAssignment.IRIS_DELTA_COMPRESSION, on, contents);
            }
        }
    }

    private static void add(IniLine line, String key, String value, LayerContents contents) {
        contents.assignments().add(ClassAssignment.parse(classOf(line), key, value, line.origin()));
    }

    private static void addIfStock(
            IniLine line, String key, String name, @Nullable EngineNamed stock, LayerContents contents) {
        if (stock != null) {
            add(line, key, stock.engineName(), contents);
        } else {
            String predicate = "gives " + classOf(line) + " the game's own " + name + ", which is not modelled. "
                    + classOf(line) + ":" + key + " chooses a stock one in its place";
            contents.warnings().add(SettingWarning.about(line, SettingWarning.Kind.NOT_MODELLED, predicate));
        }
    }

    /**
     * The engine takes the entry of the nearest ancestor, where class settings let the later one win. So the entries
     * are ordered from the general to the particular, as far as their paths tell: stock classes, C++, Blueprints.
     */
    private static int depthOf(IniLine line) {
        EngineClass stock = EngineNamed.find(EngineClass.values(), classOf(line));
        if (stock != null) {
            return (int) Arrays.stream(EngineClass.values()).filter(stock::isA).count();
        }
        return EngineClass.values().length + (Names.fold(classOf(line)).endsWith("_c") ? 1 : 0);
    }

    /** The end of a path such as {@code /Script/Engine.Pawn} or {@code Class'/Game/Cars/Kart.Kart_C'}. */
    private static String classOf(IniLine line) {
        String path = line.field("ActorClass").or(() -> line.field("ClassName")).orElse("");
        return path.substring(path.lastIndexOf('.') + 1).replace("'", "");
    }

    private static boolean isOn(IniLine line, String flag) {
        return (Boolean) ValueType.FLAG.parse(line.field(flag).orElse("true"));
    }
}
