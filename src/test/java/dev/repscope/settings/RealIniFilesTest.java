package dev.repscope.settings;

import static dev.repscope.settings.Fixtures.entry;
import static dev.repscope.settings.Fixtures.ini;
import static dev.repscope.settings.Fixtures.values;
import static dev.repscope.settings.Fixtures.warnings;
import static dev.repscope.settings.SettingWarning.Kind.BAD_VALUE;
import static dev.repscope.settings.SettingWarning.Kind.INERT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Needs;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files from public projects on GitHub, each in a folder named {@code owner_repository}. */
class RealIniFilesTest {
    private final Path root = Needs.realFile("ini");

    /** The values are MaxClientRate, MaxInternetClientRate, the request, the tick rate, TotalNetBandwidth, NetSpeed. */
    @ParameterizedTest
    @CsvSource({
        "wolveix_satisfactory-server, 300000 300000 300000 30 104857600 100000,",
        "thijsvanloef_palworld-server-docker, 100000 100000 100000 30 32000 100000,",
        "SuperRicky14_Ark-Performance-Evolved, 104857600 104857600 104857600 120 32000 100000,",
        "spatialos_UnrealGDKTestGyms, 20000 20000 20000 30 32000 20000,",
        "metaworking_channeld-ue-demos, 15000 10000 100000 30 128000 10000, ChanneldNetDriver",
        "CubeCoders_AMPTemplates, 100000 100000 100000 30 4000000 100000,",
        "MazyModz_UE4-DAReplicationGraphExample, 100000 100000 100000 30 32000 100000, Replication Graph",
        "guyllaumedemers_UE-AVVM, 100000 100000 100000 30 32000 100000, Iris",
        "dcresnitzky_Mordhau, 100000 100000 100000 60 32000 100000,",
        "Shmew_MordhauBuddy, 100000 100000 100000 30 32000 100000,"
    })
    void eachFolderGivesItsExpectedValues(String folder, String expected, String otherDriver) {
        Settings settings = ini(root.resolve(folder));

        Stream<String> keys = Stream.of(
                "MaxClientRate",
                "MaxInternetClientRate",
                "ConfiguredInternetSpeed",
                "NetServerMaxTickRate",
                "TotalNetBandwidth",
                "NetSpeed");
        assertThat(keys.map(key -> entry(settings, key).value())).containsExactly(expected.split(" ", -1));
        if (otherDriver == null) {
            assertThat(settings.otherDriver()).isEmpty();
            assertThat(settings.replication()).isEqualTo(ReplicationKind.DEFAULT);
        } else {
            assertThat(settings.otherDriver().orElse(settings.replication().description()))
                    .contains(otherDriver);
        }
    }

    @Test
    void anOverlayRaisesTheRateAndTurnsOnReplicationGraph() {
        Path project = root.resolve("spatialos_UnrealGDKTestGyms");

        Settings settings = ini(project.resolve("DefaultEngine.ini"), project.resolve("DefaultEngine.diff.ini"));

        assertThat(settings.netSpeed(null)).isEqualTo(1_000_000);
        assertThat(settings.replication()).isEqualTo(ReplicationKind.GRAPH);
    }

    @Test
    void everyUnexpandedVariableGetsItsOwnDiagnostic() {
        assertThat(warnings(ini(root.resolve("thijsvanloef_palworld-server-docker")), BAD_VALUE))
                .map(message -> message.replaceAll(".*Engine\\.ini:(\\d+): .*", "$1"))
                .containsExactly("72", "73", "79", "80", "83", "84", "95");
    }

    @Test
    void misplacedKeysAreNamed() {
        assertThat(warnings(ini(root.resolve("SuperRicky14_Ark-Performance-Evolved")), INERT))
                .anyMatch(message -> message.contains(":43: TotalNetBandwidth") && message.contains("Game ini"));
        assertThat(warnings(ini(root.resolve("wolveix_satisfactory-server")), INERT))
                .anyMatch(message -> message.contains("Game.ini:21: ConnectionTimeout"));
    }

    @ParameterizedTest
    @CsvSource({
        "satisfactory_Engine.utf16le-bom-crlf.ini, wolveix_satisfactory-server",
        "renown_Engine.utf8-bom.ini, CubeCoders_AMPTemplates"
    })
    void aFileSavedAnotherWayGivesTheSameValues(String copy, String original) {
        assertThat(values(ini(root.resolve("_derived").resolve(copy))))
                .isEqualTo(values(ini(root.resolve(original).resolve("Engine.ini"))));
    }
}
