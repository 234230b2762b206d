package dev.repscope.settings;

import static dev.repscope.settings.Fixtures.entry;
import static dev.repscope.settings.Fixtures.layers;
import static dev.repscope.settings.Fixtures.set;
import static dev.repscope.settings.Fixtures.warnings;
import static dev.repscope.settings.SettingWarning.Kind.BAD_VALUE;
import static dev.repscope.settings.SettingWarning.Kind.INERT;
import static dev.repscope.settings.SettingWarning.Kind.NOT_MODELLED;
import static dev.repscope.settings.SettingWarning.Kind.OTHER_DRIVER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repscope.event.InputException;
import dev.repscope.event.Session;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerSettingsTest {
    @Test
    void defaultsAreTheEngines() {
        Settings settings = set();

        assertThat(settings.relevantTimeoutSeconds()).isEqualTo(5);
        assertThat(settings.maxNetTickRateHz()).isEqualTo(120);
        assertThat(settings.maxRpcPerNetUpdate()).isEqualTo(2);
        assertThat(settings.reliableBuffer()).isEqualTo(512);
        assertThat(settings.netSpeed(null)).isEqualTo(100_000);
        assertThat(settings.fixedJitter()).isEmpty();
        assertThat(settings.ackDelayTicks()).isEmpty();
        assertThat(settings.warnings()).isEmpty();
        assertThat(settings.entries()).noneMatch(SettingEntry::differsFromDefault);
    }

    @Test
    void theUserBeatsTheRecordingWhichBeatsTheDefaults() {
        Session session = recorded(Map.of("RelevantTimeout", "3", "KeepAliveTime", "1"));

        Settings settings =
                layers("relevanttimeout=9", "RELEVANTTIMEOUT = 2.0f").resolve(session);

        assertThat(entry(settings, "RelevantTimeout"))
                .isEqualTo(new SettingEntry("RelevantTimeout", "2", SettingEntry.Type.NUMBER, "--set", true));
        assertThat(entry(settings, "KeepAliveTime").source()).isEqualTo("recording");
        assertThat(entry(settings, "MaxClientRate").source()).isEqualTo("default");
        assertThat(settings.tickRateHz()).isEqualTo(60);
    }

    @ParameterizedTest
    @CsvSource({
        "MaxClientRate=50000, 50000, MaxClientRate",
        "MaxClientRate=200000, 100000, ConfiguredInternetSpeed",
        "MaxClientRate=200000 ConfiguredInternetSpeed=200000, 100000, MaxInternetClientRate",
        "MaxClientRate=3e5 MaxInternetClientRate=3e5 ConfiguredInternetSpeed=2e5, 200000, ConfiguredInternetSpeed",
        "MaxInternetClientRate=2500, 100000, ConfiguredInternetSpeed",
        "MaxInternetClientRate=2501, 2501, MaxInternetClientRate",
        "ConfiguredInternetSpeed=100, 1800, ConfiguredInternetSpeed",
        "Lan=true MaxInternetClientRate=9000 ConfiguredLanSpeed=20000, 20000, ConfiguredLanSpeed",
        "NetSpeed=500 MaxClientRate=9000, 500, NetSpeed"
    })
    void aRateKeyMakesTheEngineDecideAgain(String assignments, int speed, String limit) {
        Settings settings = set(assignments.split(" ", -1));

        assertThat(settings.netSpeed(7_777)).isEqualTo(speed);
        assertThat(settings.rateLimitingKey()).isEqualTo(limit);
        assertThat(entry(settings, "NetSpeed").value()).isEqualTo(Integer.toString(speed));
    }

    @Test
    void aRecordedRateBeatsTheRecordingsOwnKeys() {
        Settings settings = SettingLayers.NONE.resolve(recorded(Map.of("MaxClientRate", "15000")));

        assertThat(settings.netSpeed(350_000)).isEqualTo(350_000);
        assertThat(settings.netSpeed(null)).isEqualTo(15_000);
    }

    @Test
    void onlyAnInternetListenServerSharesItsBandwidth() {
        Settings listen = set("ListenServer=true");

        assertThat(listen.sharesListenBandwidth()).isTrue();
        assertThat(new int[] {listen.listenShare(0), listen.listenShare(6), listen.listenShare(20)})
                .containsExactly(7_000, 32_000 / 6, 4_000);
        assertThat(set("ListenServer=true", "Lan=true").sharesListenBandwidth()).isFalse();
        assertThat(set("ListenServer=true", "NetSpeed=9000").sharesListenBandwidth())
                .isFalse();
    }

    @Test
    void theOlderEngineHasASmallerReliableBuffer() {
        assertThat(set("Engine=4.27").legacyRules()).isTrue();
        assertThat(set("Engine=4.27").reliableBuffer()).isEqualTo(256);
        assertThat(set("RELIABLE_BUFFER=512", "Engine=4.27").reliableBuffer()).isEqualTo(512);
        assertThat(set("Engine=5.4").legacyRules()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "4.9, 4.9, false, 10000",
        "4.25.4, 4.25, false, 10000",
        "4.26, 4.26, false, 100000",
        "UE_5.7, 5.7, false, 100000",
        "5, 5.8, true, 100000",
        "5.10, 5.10, true, 100000"
    })
    void anyEngineIsAVersionWithItsOwnRates(String given, String version, boolean fromFiveEight, int rate) {
        Settings settings = set("Engine=" + given);

        assertThat(settings.engine()).hasToString(version);
        assertThat(settings.engine().isAtLeast(5, 8)).isEqualTo(fromFiveEight);
        assertThat(settings.netSpeed(null)).isEqualTo(rate);
        assertThat(settings.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "PktDup=5, true",
        "pktlagvariance=20, true",
        "PktEmulationProfile=Bad, false",
        "Graph.CellSize=500, true",
        "Npc:IrisFilter=None, true",
        "Replication=Iris, false",
        "TotalNetBandwidth=9000, true",
        "MaxClientRate=900000, true",
        "Npc:MinNetUpdateFrequency=1, true",
        "MaxClientRate=9000, false",
        "RelevantTimeout=1, false",
        "Npc:NetPriority=2, false"
    })
    void tellsWhetherAnAssignmentCanChangeTheFigures(String assignment, boolean inert) {
        assertThat(set(assignment).whyInert(assignment).isPresent()).isEqualTo(inert);
    }

    @Test
    void namingTheEngineOrItsDriverMakesNoWhatIf() {
        Settings named = set("Engine=5.4", "GameNetDriver=OnlineSubsystemSteam.SteamNetDriver", "Model.Jitter=0");

        assertThat(named.describesSameGameAs(set("RelevantTimeout=5"))).isTrue();
        assertThat(named.describesSameGameAs(set("RelevantTimeout=4"))).isFalse();
        assertThat(named.describesSameGameAs(set("Npc:NetPriority=2"))).isFalse();
    }

    @Test
    void zeroLiftsALimit() {
        assertThat(set("MaxNetTickRate=0").maxNetTickRateHz()).isInfinite();
        assertThat(set("net.PartialBunchReliableThreshold=0").partialBunchReliableThreshold())
                .isEqualTo(Integer.MAX_VALUE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RelevantTimout=2               | nearest: RelevantTimeout
            RelevantTimeout                | is not KEY=VALUE
            RelevantTimeout=               | is not a number
            RelevantTimeout=2,5            | a point for decimals
            RelevantTimeout=NaN            | is not a number
            RelevantTimeout=1e999          | from 0 to
            MaxClientRate=1.5              | is not a whole number
            NetServerMaxTickRate=0         | from 1 to 1000
            Lan=maybe                      | is not true or false
            Engine=3.0                     | Unreal Engine 4 or 5
            NetPriority=2                  | write CLASS:NetPriority
            Barrel:NetPriorty=2            | nearest: NetPriority
            Barrel:NetCullDistance=-1      | from 0 to
            Barrel:NetDormancy=DORM_Dormat | DORM_DormantAll
            Barrel:Condition=COND_Never    | needs CLASS.MEMBER
            """)
    void refusesAMistakeAndSaysWhatWasExpected(String assignment, String message) {
        assertThatThrownBy(() -> layers(assignment))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aMistakeInTheRecordingIsOnlyAWarning() {
        Settings settings = SettingLayers.NONE.resolve(recorded(Map.of("RelevantTimeout", "soon", "net.New", "1")));

        assertThat(warnings(settings, BAD_VALUE)).hasSize(2).allMatch(line -> line.startsWith("recording: "));
        assertThat(settings.relevantTimeoutSeconds()).isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource({
        "MaxClientRate=200000, limited to 100000 bytes a second by ConfiguredInternetSpeed (default)",
        "TotalNetBandwidth=600000, a dedicated server never applies it",
        "ConfiguredLanSpeed=20000, only read with Lan=true",
        "MaxInternetClientRate=2000, 2500 or less",
        "NetSpeed=9000 MaxClientRate=5000, NetSpeed overrules it",
        "Npc:MinNetUpdateFrequency=1, net.UseAdaptiveNetUpdateFrequency"
    })
    void saysWhyASettingChangesNothing(String assignments, String why) {
        assertThat(warnings(set(assignments.split(" ", -1)), INERT))
                .singleElement()
                .asString()
                .contains(why);
    }

    @Test
    void settingsThatWorkRaiseNoWarning() {
        assertThat(set("MaxClientRate=2e5", "MaxInternetClientRate=2e5", "ConfiguredInternetSpeed=2e5")
                        .warnings())
                .isEmpty();
        assertThat(set("ListenServer=1", "TotalNetBandwidth=8000").warnings()).isEmpty();
        assertThat(SettingLayers.NONE
                        .resolve(recorded(Map.of("TotalNetBandwidth", "32000")))
                        .warnings())
                .isEmpty();
    }

    @Test
    void recordedCapsAreInertOnlyIfNoRequestCouldUseThem() {
        Session both = recorded(Map.of("MaxClientRate", "200000", "MaxInternetClientRate", "200000"));
        Session one = recorded(Map.of("MaxClientRate", "200000"));

        assertThat(SettingLayers.NONE.resolve(both).warnings()).isEmpty();
        assertThat(warnings(SettingLayers.NONE.resolve(one), INERT)).hasSize(1);
    }

    @Test
    void acceptsAnEngineKeyThatTheModelLeavesOutAndSaysSo() {
        assertThat(warnings(set("LanServerMaxTickRate=30"), NOT_MODELLED))
                .singleElement()
                .asString()
                .contains("ticks at NetServerMaxTickRate");
    }

    @Test
    void namesAnotherDriverFromTheRecording() {
        Settings settings = SettingLayers.NONE.resolve(new Session(null, 30, Map.of(), "SpatialOS", null));

        assertThat(settings.otherDriver()).contains("SpatialOS");
        assertThat(warnings(settings, OTHER_DRIVER)).hasSize(1);
    }

    private static Session recorded(Map<String, String> settings) {
        return new Session("match", 60, settings, null, null);
    }
}
