package dev.repscope.settings;

import static dev.repscope.settings.Fixtures.IP;
import static dev.repscope.settings.Fixtures.definition;
import static dev.repscope.settings.Fixtures.entry;
import static dev.repscope.settings.Fixtures.ini;
import static dev.repscope.settings.Fixtures.values;
import static dev.repscope.settings.Fixtures.warnings;
import static dev.repscope.settings.SettingWarning.Kind.INERT;
import static dev.repscope.settings.SettingWarning.Kind.NOTE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Headers and lines that the engine reads otherwise than their author meant. */
class IniSyntaxTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '  %s'          | line 2 is indented
            '%s ; ours'     | line 2 has text after its ]
            '%s ; see [1]'  | part of the section's name
            """)
    void theEngineTakesOnlyABareHeaderButYourOwnFileAny(String header, String why) throws IOException {
        String[] lines = {"[Audio]", header.formatted(IP), "RelevantTimeout=2"};
        Settings engines = ini(write("DefaultEngine.ini", lines));
        Settings own = ini(write("mine.ini", lines));

        assertThat(engines.userAssignments()).isEmpty();
        assertThat(warnings(engines, INERT)).singleElement().asString().contains(":3: ", why);
        assertThat(own.userAssignments()).containsExactly("RelevantTimeout=2");
        assertThat(own.warnings()).isEmpty();
    }

    @Test
    void aKeyBelowAFalseHeaderActsInTheSectionAbove() throws IOException {
        Settings settings =
                ini(write("DefaultEngine.ini", IP, "[/Script/Engine.DemoNetDriver] ; replays", "RelevantTimeout=2"));

        assertThat(settings.relevantTimeoutSeconds()).isEqualTo(2);
        assertThat(warnings(settings, NOTE)).singleElement().asString().contains("falls into " + IP);
    }

    @Test
    void aKeyOnTheHeadersLineIsAppliedOrNamed() throws IOException {
        String line = IP + " KeepAliveTime=3";

        assertThat(ini(write("mine.ini", line)).keepAliveSeconds()).isEqualTo(3);
        assertThat(warnings(ini(write("Engine.ini", line)), INERT))
                .singleElement()
                .asString()
                .contains("line to itself");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"[RepScope:Crate]", "[repscope.Crate]", " [RepScope  Crate] ; see [2]", "[RepScope : Crate]#x"})
    void ourOwnHeadersAreReadLenientlyInAnyFile(String header) throws IOException {
        assertThat(ini(write("DefaultEngine.ini", header, "NetPriority=2")).userAssignments())
                .containsExactly("Crate:NetPriority=2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [Crate]                     | bOnlyRelevantToOwner=true     | [RepScope Crate]
            [Crate.Lid]                 | Condition=COND_Never          | [RepScope Crate.Lid]
            [/Script/Engine.Player]     | bDormancyEnable=False         | console variable net.DormancyEnable
            [/Script/Engine.NetDriver]  | MaxRPCPerNetUpdate=9          | console variable net.MaxRPCPerNetUpdate
            [SystemSettings]            | net.MaxClientRate=9000        | the key MaxClientRate
            [/Script/Engine.LocalPlayer]| ConfiguredInternetSpeed=9000  | [/Script/Engine.Player]
            """)
    void aKeyInTheWrongFormIsToldItsRightOne(String section, String line, String advice) throws IOException {
        Settings settings = ini(write("mine.ini", section, line));

        assertThat(settings.userAssignments()).isEmpty();
        assertThat(settings.warnings()).singleElement().asString().contains(":2", advice);
    }

    @Test
    void aBackslashJoinsLines() throws IOException {
        Path file = write(
                "DefaultEngine.ini",
                "[/Script/Engine.GameEngine]",
                "+NetDriverDefinitions=(DefName=\"GameNetDriver\",\\",
                "    DriverClassName=\"OnlineSubsystemSteam.SteamNetDriver\")",
                IP,
                "RelevantTimeout=\\",
                "  2",
                "LogFolder=D:\\Logs\\",
                "KeepAliveTime=1");
        Settings settings = ini(file);

        assertThat(settings.driverSection()).endsWith("SteamNetDriver");
        assertThat(entry(settings, "RelevantTimeout").source()).isEqualTo(file + ":5");
        assertThat(settings.keepAliveSeconds()).isEqualTo(0.2);
        assertThat(warnings(settings, INERT)).singleElement().asString().contains(":8: KeepAliveTime", "backslash");
    }

    @Test
    void anUnreal3FileGetsOneWarningAndAPastedSectionOneForEachKey() throws IOException {
        String old = "[IpDrv.TcpNetDriver]\nMaxClientRate=8000\nRelevantTimeout=2";

        assertThat(ini(write("UDKEngine.ini", old)).warnings())
                .singleElement()
                .asString()
                .contains("not modelled");
        assertThat(warnings(ini(write("Engine.ini", old, IP)), INERT)).hasSize(2);
    }

    @Test
    void packetSimulationIsNamedOnlyWhereItIsOn() throws IOException {
        Settings settings = ini(write(
                "DefaultEngine.ini",
                "[PacketSimulationSettings]",
                "PktLoss=5",
                "PktLag=0",
                "[PacketSimulationProfile.Train]",
                "PktLag=300"));

        assertThat(settings.warnings()).singleElement().asString().contains("PktLoss=5", "turns on packet simulation");
    }

    /** Lines are dropped, swapped, cut, given prefixes and joined, in each kind of file. */
    @Test
    void anyMixOfLinesGivesSettingsThatReadBackOrAnErrorThatNamesThePlace() throws IOException {
        List<String> sample = List.of(
                IP,
                "MaxClientRate=30000",
                "ReplicationDriverClassName=\"/Script/Kart.Grid\"",
                "[/Script/Engine.GameEngine]",
                "!NetDriverDefinitions=ClearArray",
                "+" + definition("/Script/Kart.MeshNetDriver"),
                "[LinuxServer DeviceProfile]",
                "+CVars=net.DormancyEnable=0",
                "bDisableReplicationGraph=False",
                "[IpDrv.TcpNetDriver]",
                "[RepScope Crate.Lid]",
                "Condition=COND_Never ; assumed COND_None",
                "[ConsoleVariables]",
                "net.MaxRPCPerNetUpdate=4");
        List<String> names = List.of("mine.ini", "DefaultEngine.ini", "Engine.ini", "DefaultDeviceProfiles.ini");
        SplittableRandom random = new SplittableRandom(7);
        int refused = 0;
        for (int round = 0; round < 1_000; round++) {
            Path file = write(names.get(round % names.size()), mutated(sample, random));
            Settings settings;
            try {
                settings = ini(file);
            } catch (InputException e) {
                assertThat(e).hasMessageStartingWith(file + ":");
                refused++;
                continue;
            }
            Settings again = ini(write("written.ini", SettingsIni.of(settings.userAssignments())));
            assertThat(values(again)).as(Files.readString(file)).isEqualTo(values(settings));
            assertThat(again.otherDriver()).isEqualTo(settings.otherDriver());
        }
        assertThat(refused).as("both outcomes were tried").isBetween(50, 950);
    }

    private static String mutated(List<String> sample, SplittableRandom random) {
        String syntax = "[]=;\"+-!.:\\ #(";
        List<String> lines = new ArrayList<>(sample);
        for (int edits = random.nextInt(1, 5); edits > 0; edits--) {
            int index = random.nextInt(lines.size());
            String line = lines.get(index);
            int at = random.nextInt(line.length() + 1);
            char mark = syntax.charAt(random.nextInt(syntax.length()));
            switch (random.nextInt(6)) {
                case 0 -> lines.remove(index);
                case 1 -> Collections.swap(lines, index, random.nextInt(lines.size()));
                case 2 -> lines.set(index, line.substring(0, at));
                case 3 -> lines.set(index, mark + line);
                case 4 -> lines.set(index, line + mark);
                default -> lines.set(index, line.substring(0, at) + mark + line.substring(at));
            }
        }
        return String.join("\n", lines);
    }

    private Path write(String name, String... lines) throws IOException {
        return Fixtures.write(folder.resolve(name), lines);
    }
}
