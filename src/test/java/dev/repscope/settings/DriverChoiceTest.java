package dev.repscope.settings;

import static dev.repscope.settings.Fixtures.IP;
import static dev.repscope.settings.Fixtures.definition;
import static dev.repscope.settings.Fixtures.entry;
import static dev.repscope.settings.Fixtures.ini;
import static dev.repscope.settings.Fixtures.layers;
import static dev.repscope.settings.Fixtures.values;
import static dev.repscope.settings.Fixtures.warnings;
import static dev.repscope.settings.SettingWarning.Kind.INERT;
import static dev.repscope.settings.SettingWarning.Kind.NOTE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.Session;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which net driver and replication system a game has. */
class DriverChoiceTest {
    private static final String ENGINE = "[/Script/Engine.Engine]";
    private static final String GAME_ENGINE = "[/Script/Engine.GameEngine]";
    private static final String STEAM = "/Script/OnlineSubsystemSteam.SteamNetDriver";
    private static final String EOS = "/Script/OnlineSubsystemEOS.NetDriverEOS";
    private static final String IP_CLASS = DriverClass.IP.section();

    @TempDir
    Path folder;

    @Test
    void aDefinitionAppendedToTheBaseFilesIsNeverReached() throws IOException {
        Settings settings = engineIni(ENGINE, "+" + definition(STEAM));

        assertThat(settings.driverSection()).isEqualTo(IP_CLASS);
        assertThat(warnings(settings, INERT)).singleElement().asString().contains(":2: ", "!NetDriverDefinitions");
    }

    @Test
    void theFirstDefinitionOfTheListInForceWins() throws IOException {
        String steam = "+" + definition(STEAM);
        String eos = "+" + definition(EOS);

        assertThat(List.of(
                        engineIni(ENGINE, "!NetDriverDefinitions=ClearArray", steam, eos),
                        engineIni(ENGINE, "-" + definition(IP_CLASS), steam),
                        engineIni(ENGINE, definition(STEAM), definition(EOS)),
                        engineIni(GAME_ENGINE, eos, steam, "-" + definition(EOS)),
                        engineIni(GAME_ENGINE, steam, ENGINE, "!NetDriverDefinitions=ClearArray", eos),
                        engineIni("[/Script/Kart.KartGameEngine]", steam, GAME_ENGINE, eos)))
                .extracting(Settings::driverSection)
                .containsOnly(STEAM);
    }

    @Test
    void aDefinitionOutsideTheEnginesSectionsIsNamed() throws IOException {
        Settings settings = engineIni("[OnlineSubsystem]", "+" + definition(STEAM));

        assertThat(settings.driverSection()).isEqualTo(IP_CLASS);
        assertThat(warnings(settings, INERT)).singleElement().asString().contains(GAME_ENGINE);
    }

    @Test
    void theFallbackStandsInForAMissingClass() throws IOException {
        write("Config/DefaultEngine.ini", GAME_ENGINE, "+" + definition(STEAM), "[" + STEAM + "]", "RelevantTimeout=1");
        write("Kart.uproject", "{\"Plugins\":[{\"Name\":\"OnlineSubsystemSteam\",\"Enabled\":false}]}");
        Settings disabled =
                SettingLayers.NONE.withProject(folder, ConfigTarget.ANY).resolve();
        String unnamed = "+NetDriverDefinitions=(DefName=GameNetDriver,DriverClassNameFallback=" + EOS + ")";

        assertThat(disabled.relevantTimeoutSeconds()).isEqualTo(5);
        assertThat(warnings(disabled, NOTE)).singleElement().asString().contains("fallback");
        assertThat(engineIni(GAME_ENGINE, unnamed).driverSection()).isEqualTo(EOS);
    }

    @Test
    void theUserCanNameTheDriver() throws IOException {
        Path file = write("Engine.ini", IP, "RelevantTimeout=1", "[" + STEAM + "]", "RelevantTimeout=2");

        assertThat(ini(file).relevantTimeoutSeconds()).isEqualTo(1);
        assertThat(layers("GameNetDriver=" + STEAM).withIni(file).resolve().relevantTimeoutSeconds())
                .isEqualTo(2);
    }

    @Test
    void aTransportIsOnlyANote() throws IOException {
        Settings settings = engineIni(GAME_ENGINE, "+" + definition("Kart.TunnelIpNetDriver"));

        assertThat(settings.otherDriver()).isEmpty();
        assertThat(settings.warnings()).extracting(SettingWarning::kind).containsExactly(NOTE);
    }

    @Test
    void aWrittenIniKeepsACustomDriverAndItsValues() throws IOException {
        Settings given = engineIni(
                GAME_ENGINE,
                "+" + definition("Kart.MeshNetDriver"),
                "[/Script/Kart.MeshNetDriver]",
                "MaxClientRate=9000");
        assertThat(given.otherDriver().orElseThrow()).contains("MeshNetDriver");

        for (String text : List.of(SettingsIni.of(given.userAssignments()), SettingsIni.template(List.of(), given))) {
            Settings again = ini(write("tuned.ini", text));
            assertThat(again.otherDriver()).isEqualTo(given.otherDriver());
            assertThat(values(again)).isEqualTo(values(given));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "bDisableReplicationGraph=False, true",
        "bDisableReplicationGraph=True, false",
        "bUseReplicationGraph=1, true",
        "bEnableReplicationGraph=False, false"
    })
    void aGamesOwnSwitchTurnsTheGraphOn(String line, boolean on) throws IOException {
        Settings settings = ini(write(
                "DefaultGame.ini", "[/Script/Kart.KartGraphSettings]", line, "DefaultReplicationGraphClass=Kart.Grid"));

        assertThat(settings.replication()).isEqualTo(on ? ReplicationKind.GRAPH : ReplicationKind.DEFAULT);
        assertThat(warnings(settings, NOTE).stream().anyMatch(note -> note.contains("Kart.Grid is game code")))
                .isEqualTo(on);
    }

    @ParameterizedTest
    @CsvSource({
        ", Replication=Graph, GRAPH",
        ", ReplicationDriverClassName=Kart.Grid, GRAPH",
        ", ReplicationDriverClassName=Kart.Grid net.Iris.UseIrisReplication=1, IRIS",
        ", ReplicationDriverClassName=Kart.Grid Net.RepDriver.Enable=0, DEFAULT",
        ", net.Iris.UseIrisReplication=1 Replication=default, DEFAULT",
        "Iris, ReplicationDriverClassName=Kart.Grid, IRIS",
        "Iris, net.Iris.UseIrisReplication=0, DEFAULT",
        "Replication Graph, Lan=0, GRAPH",
        "Replication Graph, ReplicationDriverClassName=None, DEFAULT",
        "Replication Graph, Replication=Iris, IRIS",
        "Mesh, Lan=0, DEFAULT"
    })
    void picksTheSystemFromTheKeysAndTheRecording(String recorded, String assignments, ReplicationKind system) {
        Settings settings = layers(assignments.split(" ", -1)).resolve(new Session(null, 30, Map.of(), recorded, null));

        assertThat(settings.replication()).isEqualTo(system);
        assertThat(entry(settings, "Replication").value()).isEqualTo(system.engineName());
    }

    private Settings engineIni(String... lines) throws IOException {
        return ini(write("DefaultEngine.ini", lines));
    }

    private Path write(String name, String... lines) throws IOException {
        return Fixtures.write(folder.resolve(name), lines);
    }
}
