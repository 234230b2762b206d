package dev.repscope.settings;

import static dev.repscope.settings.Fixtures.declare;
import static dev.repscope.settings.Fixtures.ini;
import static dev.repscope.settings.Fixtures.layers;
import static dev.repscope.settings.Fixtures.set;
import static dev.repscope.settings.Fixtures.values;
import static dev.repscope.settings.Fixtures.warnings;
import static dev.repscope.settings.SettingWarning.Kind.INERT;
import static dev.repscope.settings.SettingWarning.Kind.NOTE;
import static dev.repscope.settings.SettingWarning.Kind.NOT_MODELLED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The keys of Replication Graph and Iris. */
class SystemSettingsTest {
    private static final String GRAPH_SETTINGS = "[/Script/Kart.KartReplicationGraphSettings]";
    private static final String BRIDGE = "[/Script/IrisCore.ObjectReplicationBridgeConfig]";

    private final ClassTable classes = new ClassTable();
    private final ActorClass kart = declare(classes, "Kart_C", "Pawn", ActorFields.NONE);
    private final ActorClass cone = declare(classes, "Cone", "Actor", ActorFields.NONE);

    @TempDir
    Path folder;

    @Test
    void defaultsAreTheStockOnesAndLyraHasItsOwnGrid() {
        assertThat(set().graph())
                .isEqualTo(new GraphSettings(
                        GraphRouting.BASIC, 10_000, -2_097_152, -2_097_152, 3, 15_000, true, false, 200, 0.5));
        assertThat(set("Graph.Routing=Lyra").graph())
                .isEqualTo(new GraphSettings(
                        GraphRouting.LYRA, 10_000, -150_000, -200_000, 3, 30_000, true, false, 200, 0.5))
                .isEqualTo(set("ReplicationDriverClassName=/Script/LyraGame.LyraReplicationGraph")
                        .graph());
        assertThat(set().iris())
                .isEqualTo(new IrisSettings(
                        true,
                        15_000,
                        4,
                        6,
                        new IrisSettings.Sphere(2_000, 10_000, 1, 0.2, 0.1),
                        3,
                        150,
                        10,
                        4_096,
                        true,
                        true,
                        false,
                        true,
                        1));
    }

    @Test
    void aGraphIsReadFromItsSettingsClassAndItsConsoleVariables() throws IOException {
        write(
                "Config/DefaultGame.ini",
                GRAPH_SETTINGS,
                "bDisableReplicationGraph=False",
                "SpatialGridCellSize=5000.000000",
                "DynamicActorFrequencyBuckets=5",
                "DestructionInfoMaxDist=9000",
                "bEnableFastSharedPath=True",
                "+ClassSettings=(ActorClass=\"/Game/Cars/Kart.Kart_C\",bAddClassRepInfoToMap=True,ClassNodeMapping=Spatialize_Dormancy)",
                "+ClassSettings=(ActorClass=\"/Script/Engine.Pawn\",ClassNodeMapping=RelevantAllConnections)",
                "+ClassSettings=(ActorClass=\"/Script/Kart.Cone\",bAddClassRepInfoToMap=False,ClassNodeMapping=NotRouted)");
        write(
                "Config/DefaultEngine.ini",
                "[SystemSettings]",
                "KartRepGraph.DynamicActorFrequencyBuckets=2",
                "Kart.RepGraph.SpatialBiasX=-7",
                "r.Nanite.CellSize=64",
                "net.RepGraph.DormantDynamicActorsDestruction=1",
                "Kart.RepGraph.FastSharedPathCullDistPct=0.5");
        Settings settings = ini(folder);

        assertThat(settings.replication()).isEqualTo(ReplicationKind.GRAPH);
        assertThat(settings.graph())
                .isEqualTo(new GraphSettings(GraphRouting.LYRA, 5_000, -7, -200_000, 2, 9_000, true, true, 200, 0.5));
        assertThat(settings.forClass(kart).graphNode())
                .as("the nearest class wins")
                .contains(GraphNode.SPATIALIZE_DORMANCY);
        assertThat(settings.forClass(cone).graphNode()).isEmpty();
        assertThat(warnings(settings, NOT_MODELLED)).hasSize(2).allMatch(line -> line.contains("fast shared path"));
        assertThat(values(ini(write("tuned.ini", SettingsIni.of(settings.userAssignments())))))
                .isEqualTo(values(settings));
    }

    @Test
    void irisIsReadFromItsOwnSections() throws IOException {
        Settings settings = ini(write(
                "DefaultEngine.ini",
                "[SystemSettings]",
                "net.Iris.UseIrisReplication=1",
                "net.UnreliableRPCQueueSize=4",
                "[/Script/IrisCore.SphereNetObjectPrioritizerConfig]",
                "OuterRadius=8000.0f",
                "[/Script/Audio.Reverb]",
                "OuterRadius=3",
                "[/Script/IrisCore.ReplicationFilteringConfig]",
                "bEnableObjectScopeHysteresis=false",
                BRIDGE,
                "+FilterConfigs=(ClassName=/Script/Kart.Cone, DynamicFilterName=None)",
                "+FilterConfigs=(ClassName=/Script/Engine.Actor, DynamicFilterName=NotRouted)",
                "+FilterConfigs=(ClassName=/Script/Kart.Ghost, DynamicFilterName=TeamFilter)",
                "+PrioritizerConfigs=(ClassName=/Script/Engine.Pawn, PrioritizerName=PlayerStatePrioritizer)",
                "+PollConfigs=(ClassName=/Script/Engine.Pawn, PollFrequency=5, bIncludeSubclasses=true)",
                "+DeltaCompressionConfigs=(ClassName=/Script/Kart.Cone)"));

        assertThat(settings.iris().sphere().outerRadiusCm()).isEqualTo(8_000);
        assertThat(settings.iris().hysteresisFrames()).isZero();
        assertThat(settings.iris().unreliableRpcQueueSize()).isEqualTo(4);
        assertThat(settings.forClass(cone).irisFilter()).contains(IrisFilter.NONE);
        assertThat(settings.forClass(cone).irisDeltaCompression()).contains(true);
        assertThat(settings.forClass(cone).irisPollFrequencyHz()).isEmpty();
        assertThat(settings.forClass(kart).irisFilter()).contains(IrisFilter.NOT_ROUTED);
        assertThat(settings.forClass(kart).irisPrioritizer()).contains(IrisPrioritizer.COUNT_LIMITER);
        assertThat(settings.forClass(kart).irisPollFrequencyHz()).hasValue(5);
        assertThat(warnings(settings, NOT_MODELLED)).singleElement().asString().contains(":13: ", "TeamFilter");
        assertThat(warnings(settings, INERT)).isEmpty();
    }

    @Test
    void autoHandsAClassBackToTheSystemsRule() {
        Settings settings = set(
                "*:ReplicationPeriodFrame=4", "Kart:ReplicationPeriodFrame=auto", "Kart:ActorChannelFrameTimeout=0");

        assertThat(settings.forClass(cone).replicationPeriodFrame()).hasValue(4);
        assertThat(settings.forClass(kart).replicationPeriodFrame()).isEmpty();
        assertThat(settings.forClass(kart).actorChannelFrameTimeout()).hasValue(0);
    }

    @Test
    void aDirtyPropertyCausesAPollOnlyWithThePushModel() {
        SettingLayers asked = layers("Replication=Iris", "Model.IrisPollWhenDirty=1");
        Settings pushed = asked.with("net.IsPushModelEnabled=1").resolve();

        assertThat(asked.resolve().iris().pollsWhenDirty()).isFalse();
        assertThat(asked.resolve().whyInert("Model.IrisPollWhenDirty")).isPresent();
        assertThat(pushed.iris().pollsWhenDirty()).isTrue();
        assertThat(pushed.whyInert("net.IsPushModelEnabled")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "RelevantTimeout=2, Default",
        "net.MaxRPCPerNetUpdate=9, Default Graph",
        "Cone:NetPriority=2, Default Iris",
        "Cone:ReplicationPeriodFrame=2, Graph Iris",
        "Lyra.RepGraph.CellSize=500, Graph",
        "Cone:GraphNode=Owner, Graph",
        "InnerRadius=500, Iris",
        "Cone:IrisFilter=None, Iris",
        "Cone:NetCullDistance=500, Default Graph Iris"
    })
    void aKeyIsInertUnderTheSystemsThatDoNotReadIt(String assignment, String readers) {
        for (ReplicationKind system : ReplicationKind.values()) {
            Settings settings = set("Replication=" + system.engineName(), assignment);
            boolean read = readers.contains(system.engineName());

            assertThat(settings.whyInert(assignment).isEmpty())
                    .as(system.name())
                    .isEqualTo(read);
            assertThat(warnings(settings, INERT)).hasSize(read ? 0 : 1);
        }
    }

    @Test
    void aFilesKeysForAnotherSystemComeToOneNote() throws IOException {
        Path file = write("a.ini", "[SystemSettings]", "Kart.RepGraph.CellSize=500", "net.ReliableRPCQueueSize=9");

        assertThat(ini(file).warnings()).extracting(SettingWarning::kind).containsExactly(NOTE);
        assertThat(warnings(ini(file), NOTE).get(0)).endsWith("Graph.CellSize, net.ReliableRPCQueueSize");
    }

    @Test
    void aTemplateListsTheAssumedRouteToEdit() throws IOException {
        Map<String, String> routes = Map.of("Cone", "Spatialize_Dormancy", "Kart_C", "the limiter");
        String template = SettingsIni.template(List.of(cone, kart), set("Replication=Graph"), routes);

        assertThat(template).containsSubsequence("GraphNode=Spatialize_Dormancy ; assumed", "GraphNode=auto ; assumed");
        assertThat(ini(write("a.ini", template.replace("GraphNode=auto", "GraphNode=Dependent")))
                        .userAssignments())
                .containsExactly("Replication=Graph", "Kart_C:GraphNode=Dependent");
    }

    private Path write(String name, String... lines) throws IOException {
        return Fixtures.write(folder.resolve(name), lines);
    }
}
