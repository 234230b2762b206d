package dev.repscope.settings;

import static dev.repscope.settings.Fixtures.MATCH;
import static dev.repscope.settings.Fixtures.entry;
import static dev.repscope.settings.Fixtures.ini;
import static dev.repscope.settings.Fixtures.layers;
import static dev.repscope.settings.Fixtures.warnings;
import static dev.repscope.settings.SettingWarning.Kind.BAD_VALUE;
import static dev.repscope.settings.SettingWarning.Kind.INERT;
import static dev.repscope.settings.SettingWarning.Kind.NOT_MODELLED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which lines of which files count. */
class IniFilesTest {
    private static final String IP = "[/Script/OnlineSubsystemUtils.IpNetDriver]";
    private static final String STEAM = "[/Script/OnlineSubsystemSteam.SteamNetDriver]";
    private static final String PLAYER = "[/Script/Engine.Player]";

    @TempDir
    Path folder;

    @Test
    void aLaterFileWinsAndTheCommandLineBeatsEveryFile() throws IOException {
        Path first = write("a.ini", IP, "RelevantTimeout=1", "KeepAliveTime=1", "MaxNetTickRate=10");
        Path second = write("b.ini", "[RepScope]", "RelevantTimeout=2", "KeepAliveTime=2");

        Settings settings =
                layers("KeepAliveTime=3").withIni(first).withIni(second).resolve(MATCH);

        assertThat(entry(settings, "MaxNetTickRate").source()).isEqualTo(first + ":4");
        assertThat(entry(settings, "RelevantTimeout").source()).isEqualTo(second + ":2");
        assertThat(settings.keepAliveSeconds()).isEqualTo(3);
    }

    @Test
    void arrayPrefixesEditEarlierLines() throws IOException {
        Settings settings = ini(write(
                "a.ini",
                IP,
                "+RelevantTimeout=1",
                ".RelevantTimeout=2",
                "-RelevantTimeout=2",
                "KeepAliveTime=9",
                "!KeepAliveTime=ClearArray"));

        assertThat(settings.userAssignments()).containsExactly("RelevantTimeout=1");
    }

    @Test
    void theDriverInUseBeatsItsParentWhateverTheOrder() throws IOException {
        Path keys = write("a.ini", STEAM, "MaxClientRate=30000", IP, "MaxClientRate=20000", "RelevantTimeout=2");
        Path choice = write(
                "b.ini",
                "[/Script/Engine.GameEngine]",
                "+" + Fixtures.definition("OnlineSubsystemSteam.SteamNetDriver"));

        assertThat(ini(keys).netSpeed(null)).isEqualTo(20_000);
        assertThat(warnings(ini(keys), INERT)).singleElement().asString().contains(":2: ", "NetDriverDefinitions");

        Settings steam = ini(keys, choice);
        assertThat(steam.netSpeed(null)).isEqualTo(30_000);
        assertThat(steam.relevantTimeoutSeconds()).isEqualTo(2);
        assertThat(steam.otherDriver()).isEmpty();
        assertThat(warnings(steam, INERT)).singleElement().asString().contains(":4: ", "overrules it");
    }

    @Test
    void steamSocketsInheritsNothingFromIpNetDriver() throws IOException {
        String sockets = "+" + Fixtures.definition("/Script/SteamSockets.SteamSocketsNetDriver");

        Settings settings = ini(write("a.ini", "[/Script/Engine.GameEngine]", sockets, IP, "RelevantTimeout=2"));

        assertThat(settings.relevantTimeoutSeconds()).isEqualTo(5);
        assertThat(settings.netSpeed(null)).isEqualTo(100_000);
        assertThat(warnings(settings, NOT_MODELLED)).isEmpty();
    }

    @Test
    void aServerThatConfiguresOneDriverUsesIt() throws IOException {
        assertThat(ini(write("Engine.ini", STEAM, "NetServerMaxTickRate=60")).tickRateHz())
                .isEqualTo(60);
        assertThat(ini(write("DefaultEngine.ini", STEAM, "NetServerMaxTickRate=60"))
                        .tickRateHz())
                .isEqualTo(30);
    }

    @Test
    void onlyAFileThatClientsShareChangesTheirRequest() throws IOException {
        Settings project = ini(write("DefaultEngine.ini", PLAYER, "ConfiguredInternetSpeed=20000"));
        Settings server = ini(write("Engine.ini", PLAYER, "ConfiguredInternetSpeed=20000"));

        assertThat(project.netSpeed(50_000)).isEqualTo(20_000);
        assertThat(server.netSpeed(50_000)).isEqualTo(50_000);
        assertThat(warnings(server, INERT)).singleElement().asString().contains("the client's request");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DefaultEngine.ini    | [/Script/Engine.Player]                    | MaxClientRate=5000       | wrong section
            DefaultEngine.ini    | [Engine.Player]                            | MaxClientRate=5000       | Unreal Engine 3
            DefaultEngine.ini    | ; nothing                                  | MaxClientRate=5000       | above the first
            DefaultEngine.ini    | [/Script/Engine.NetDriver]                 | MaxClientRate=5000       | overrules
            DefaultEngine.ini    | [/Script/Engine.Engine]                    | net.DormancyEnable=0     | [SystemSettings]
            DefaultEngine.ini    | [/Script/Engine.GameNetworkManager]        | TotalNetBandwidth=9      | in the Game ini
            DefaultEngine.ini    | [/Script/OnlineSubsystemUtils.IpNetDriver] | MaxClientRates=5000      | misspelling
            DefaultGame.ini      | [/Script/OnlineSubsystemUtils.IpNetDriver] | MaxClientRate=5000       | is a Game ini
            GameUserSettings.ini | [SystemSettings]                           | net.MaxRPCPerNetUpdate=9 | neither
            """)
    void aMisplacedKeyIsIgnoredWithTheReason(String name, String section, String line, String why) throws IOException {
        Path file = write(name, section, line);

        assertThat(ini(file).userAssignments()).isEmpty();
        assertThat(warnings(ini(file), INERT))
                .singleElement()
                .asString()
                .startsWith(file + ":2: ")
                .contains(why);
    }

    @Test
    void otherSystemsKeysRaiseNoWarning() throws IOException {
        Settings settings = ini(
                write("a.ini", "[HTTP]", "ConnectionTimeout=9", "[/Script/Engine.DemoNetDriver]", "RelevantTimeout=1"));

        assertThat(settings.warnings()).isEmpty();
        assertThat(settings.userAssignments()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"=$TIMEOUT", "=", "=2,5", "=2s", "=-1", " 2", ": 2"})
    void aBadValueIsSkippedAndNeverZero(String rest) throws IOException {
        Settings settings = ini(write("a.ini", IP, "RelevantTimeout=3", "RelevantTimeout" + rest));

        assertThat(settings.relevantTimeoutSeconds()).isEqualTo(3);
        assertThat(warnings(settings, BAD_VALUE)).singleElement().asString().contains("a.ini:3: RelevantTimeout");
    }

    @Test
    void aMistakeInOurOwnSectionIsAnError() throws IOException {
        Path file = write("a.ini", "[RepScope Barrel]", "NetPriorty=2");

        assertThatThrownBy(() -> ini(file))
                .hasMessageStartingWith(file + ":2: ")
                .hasMessageContaining("NetPriority");
    }

    @Test
    void aConfigFolderIsReadInTheEnginesOrder() throws IOException {
        write("Config/DedicatedServerEngine.ini", IP, "RelevantTimeout=2");
        write("Config/defaultengine.ini", IP, "RelevantTimeout=1", "KeepAliveTime=1");
        write("Config/DefaultGame.ini", "[/Script/Engine.GameNetworkManager]", "bUseDistanceBasedRelevancy=False");
        write("Config/Android/AndroidEngine.ini", IP, "RelevantTimeout=9");

        Settings settings = ini(folder);

        assertThat(settings.userAssignments())
                .containsExactly("RelevantTimeout=2", "KeepAliveTime=1", "bUseDistanceBasedRelevancy=false");
        assertThat(warnings(settings, NOT_MODELLED)).singleElement().asString().contains("AndroidEngine.ini");
    }

    @Test
    void aSavedFolderIsReadOnlyIfItHasOnePlatform() throws IOException {
        assertThatThrownBy(() -> ini(folder)).hasMessageContaining("holds no DefaultEngine.ini");

        write("LinuxServer/Engine.ini", IP, "RelevantTimeout=2");
        assertThat(ini(folder).relevantTimeoutSeconds()).isEqualTo(2);

        write("WindowsServer/Engine.ini", IP, "RelevantTimeout=3");
        assertThatThrownBy(() -> ini(folder)).hasMessageContainingAll("LinuxServer", "WindowsServer");
    }

    private Path write(String name, String... lines) throws IOException {
        return Fixtures.write(folder.resolve(name), lines);
    }
}
