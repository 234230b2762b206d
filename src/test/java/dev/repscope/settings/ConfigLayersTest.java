package dev.repscope.settings;

import static dev.repscope.settings.Fixtures.IP;
import static dev.repscope.settings.Fixtures.MATCH;
import static dev.repscope.settings.Fixtures.entry;
import static dev.repscope.settings.Fixtures.ini;
import static dev.repscope.settings.Fixtures.warnings;
import static dev.repscope.settings.SettingWarning.Kind.BAD_VALUE;
import static dev.repscope.settings.SettingWarning.Kind.NOT_MODELLED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repscope.event.Session;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which files of a project are read, and in which order. */
class ConfigLayersTest {
    private static final List<String> WEAKEST_FIRST = List.of(
            "Config/DefaultEngine.ini",
            "Config/GeneratedEngine.ini",
            "Config/Custom/Shop/DefaultEngine.ini",
            "Config/Linux/LinuxEngine.ini",
            "Platforms/Linux/Config/LinuxEngine.ini",
            "Config/DedicatedServerEngine.ini",
            "Config/Linux/GeneratedLinuxEngine.ini",
            "Config/Linux/Custom/Shop/LinuxEngine.ini",
            "Platforms/Linux/Config/Custom/Shop/LinuxEngine.ini",
            "Config/UserEngine.ini");

    @TempDir
    Path folder;

    @Test
    void eachLayerBeatsAllBeforeIt() throws IOException {
        ConfigTarget target = new ConfigTarget("linuxserver", "shop");
        for (int layer = 0; layer < WEAKEST_FIRST.size(); layer++) {
            Path file = write(WEAKEST_FIRST.get(layer), IP, "RelevantTimeout=" + layer);
            Settings settings = project(layer < 2 ? ConfigTarget.ANY : target).resolve(MATCH);

            assertThat(entry(settings, "RelevantTimeout").source()).isEqualTo(file + ":2");
            assertThat(settings.warnings()).isEmpty();
        }
    }

    @Test
    void layersThatWereNotAskedForAreNamedIfTheyHoldNetworkSettings() throws IOException {
        write("Config/DefaultEngine.ini", IP, "RelevantTimeout=1");
        write("Config/Engine.ini", IP, "RelevantTimeout=2");
        write("Config/Custom/Shop/DefaultEngine.ini", IP, "RelevantTimeout=3");
        write("Platforms/Linux/Config/LinuxEngine.ini", IP, "RelevantTimeout=4");
        write("Config/IOS/IOSEngine.ini", "[Audio]", "Channels=8");

        for (Settings settings : List.of(project(ConfigTarget.ANY).resolve(MATCH), ini(folder))) {
            assertThat(settings.relevantTimeoutSeconds()).isEqualTo(1);
            assertThat(warnings(settings, NOT_MODELLED))
                    .satisfiesExactlyInAnyOrder(
                            line -> assertThat(line).contains(": Engine.ini. ", "no such config layer"),
                            line -> assertThat(line).contains("Shop", "--custom-config"),
                            line -> assertThat(line)
                                    .contains("LinuxEngine.ini", "--platform")
                                    .doesNotContain("IOS"));
        }
        assertThat(project(new ConfigTarget("Win64", "Shop")).resolve(MATCH).warnings())
                .singleElement()
                .asString()
                .contains("no such config layer");
    }

    @Test
    void aMisspeltPlatformOrCustomConfigIsRefused() throws IOException {
        write("Config/Custom/Shop/DefaultEngine.ini", IP);

        assertThatThrownBy(() -> project(new ConfigTarget("Linx", null))).hasMessageContaining("nearest: Linux");
        assertThatThrownBy(() -> project(new ConfigTarget(null, "Shp"))).hasMessageContaining("nearest: Shop");
    }

    @Test
    void aPlatformChoosesAmongSavedFolders() throws IOException {
        write("LinuxServer/Engine.ini", IP, "RelevantTimeout=2");
        write("WindowsServer/Engine.ini", IP, "RelevantTimeout=3");
        Settings settings = SettingLayers.NONE
                .withIni(folder, new ConfigTarget("Windows", null))
                .resolve();

        assertThat(settings.relevantTimeoutSeconds()).isEqualTo(3);
        assertThat(settings.warnings()).isEmpty();
    }

    @Test
    void theProjectBeatsTheRecordingAndLosesToAnIni() throws IOException {
        write("Config/DefaultEngine.ini", IP, "RelevantTimeout=2", "[ConsoleVariables]", "net.MaxRPCPerNetUpdate=5");
        Path own = write("mine.ini", "[SystemSettings]", "net.MaxRPCPerNetUpdate=7");
        Settings settings = SettingLayers.NONE
                .withIni(own)
                .withProject(folder, ConfigTarget.ANY)
                .resolve(recorded("RelevantTimeout", "9"));

        assertThat(settings.relevantTimeoutSeconds()).isEqualTo(2);
        assertThat(settings.maxRpcPerNetUpdate()).isEqualTo(7);
        assertThat(settings.userAssignments()).containsExactly("net.MaxRPCPerNetUpdate=7");
    }

    @Test
    void aProjectChangesARecordedRateOnlyIfItsKeysHaveChanged() throws IOException {
        write("Config/DefaultEngine.ini", IP, "MaxClientRate=50000");
        SettingLayers project = project(ConfigTarget.ANY);

        assertThat(project.resolve(recorded("MaxClientRate", "50000")).netSpeed(20_000))
                .isEqualTo(20_000);
        assertThat(project.resolve(recorded("MaxClientRate", "20000")).netSpeed(20_000))
                .isEqualTo(50_000);
    }

    @Test
    void theEngineIsTheRecordingsOrElseTheProjects() throws IOException {
        write("Game.uproject", "\uFEFF{\"EngineAssociation\": \"5.3\",}");
        SettingLayers project = project(ConfigTarget.ANY);

        assertThat(project.resolve(MATCH).engine()).hasToString("5.3");
        assertThat(project.resolve(recorded("Engine", "5.1")).engine()).hasToString("5.1");
        assertThat(project.with("Engine=5.6").resolve(recorded("Engine", "5.1")).engine())
                .hasToString("5.6");
    }

    @Test
    void aSourceBuildOrADamagedDescriptorLeavesTheDefaultEngine() throws IOException {
        write("Game.uproject", "{\"EngineAssociation\": \"{5C1A22F0-4D11}\"}");
        assertThat(entry(project(ConfigTarget.ANY).resolve(), "Engine").source())
                .isEqualTo("default");

        write("Game.uproject", "<<<<<<< HEAD");
        assertThat(warnings(project(ConfigTarget.ANY).resolve(), BAD_VALUE))
                .singleElement()
                .asString()
                .contains("Game.uproject");
    }

    @Test
    void consoleVariablesFollowTheEnginesPriorityAndNotTheOrderOfLines() throws IOException {
        write(
                "Config/DefaultEngine.ini",
                "[ConsoleVariables]",
                "net.MaxRPCPerNetUpdate=7",
                "net.DormancyHysteresis=7",
                "net.PartialBunchReliableThreshold=soon",
                "[SystemSettings]",
                "net.MaxRPCPerNetUpdate=6",
                "net.PartialBunchReliableThreshold=6",
                "[/Script/Engine.NetworkSettings]",
                "net.PartialBunchReliableThreshold=5",
                "net.MaxConstructedPartialBunchSizeBytes=5");
        write(
                "Config/DefaultDeviceProfiles.ini",
                "[WindowsServer DeviceProfile]",
                "+CVars=r.Shadows=0",
                "+CVars=net.DormancyHysteresis=8",
                "+CVars=net.DormancyEnable=0",
                "-CVars=net.DormancyEnable=0",
                "[Android DeviceProfile]",
                "+CVars=net.MaxRPCPerNetUpdate=1");

        assertThat(ini(folder).userAssignments())
                .containsExactly(
                        "net.DormancyHysteresis=8",
                        "net.MaxRPCPerNetUpdate=7",
                        "net.PartialBunchReliableThreshold=6",
                        "net.MaxConstructedPartialBunchSizeBytes=5");
    }

    @Test
    void serverProfilesThatDifferNeedAPlatform() throws IOException {
        write(
                "Config/DefaultDeviceProfiles.ini",
                "[LinuxServer DeviceProfile]",
                "+CVars=net.MaxRPCPerNetUpdate=3",
                "[Linux DeviceProfile]",
                "+CVars=net.MaxRPCPerNetUpdate=5",
                "+CVars=net.DormancyEnable=0",
                "[WindowsServer DeviceProfile]",
                "+CVars=net.MaxRPCPerNetUpdate=4");
        Settings undecided = project(ConfigTarget.ANY).resolve();
        Settings linux = project(new ConfigTarget("Linux", null)).resolve();

        assertThat(undecided.maxRpcPerNetUpdate()).isEqualTo(2);
        assertThat(warnings(undecided, NOT_MODELLED)).singleElement().asString().contains("--platform");
        assertThat(linux.maxRpcPerNetUpdate()).isEqualTo(3);
        assertThat(linux.dormancyEnabled()).isFalse();
    }

    private SettingLayers project(ConfigTarget target) {
        return SettingLayers.NONE.withProject(folder, target);
    }

    private static Session recorded(String key, String value) {
        return new Session("match", 30, Map.of(key, value), null, null);
    }

    private Path write(String name, String... lines) throws IOException {
        return Fixtures.write(folder.resolve(name), lines);
    }
}
