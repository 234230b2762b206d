package dev.repscope.cli;

import static dev.repscope.cli.Run.WALK_AWAY;
import static dev.repscope.cli.Run.repscope;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsCommandTest {
    @TempDir
    Path folder;

    @Test
    void jsonGivesEachValueWithItsSourceAndTheResultingRate() throws IOException {
        Path ini = Files.writeString(
                folder.resolve("DefaultEngine.ini"), "[/Script/OnlineSubsystemUtils.IpNetDriver]\nMaxClientRate=15000");

        JsonNode json = repscope("settings", "--json", "--ini", ini, "--set", "TotalNetBandwidth=9000")
                .json();

        assertThat(json.at("/settings/NetSpeed/value").intValue()).isEqualTo(15_000);
        assertThat(json.at("/settings/NetSpeed/source").textValue()).isEqualTo(ini + ":2");
        assertThat(json.at("/settings/NetServerMaxTickRate/source").textValue()).isEqualTo("default");
        assertThat(json.at("/settings/Model.IdlePackets/value").booleanValue()).isTrue();
        assertThat(json.at("/rateLimitedBy").textValue()).isEqualTo("MaxClientRate");
        assertThat(json.at("/warnings/0").textValue()).startsWith("--set: TotalNetBandwidth=9000 has no effect");
    }

    @Test
    void textNamesTheLimitAndWarnsOnStandardError() {
        Run run = repscope("settings", WALK_AWAY, "--set", "MaxClientRate=200000");

        assertThat(run.exitCode()).isZero();
        assertThat(run.out())
                .containsPattern("NetServerMaxTickRate +32 +recording")
                .contains("100000 bytes a second, limited by ConfiguredInternetSpeed");
        assertThat(run.err()).startsWith("warning: --set: MaxClientRate=200000 has no effect");
    }

    @Test
    void anUnknownKeyOrClassIsAnErrorWithTheNearestNames() {
        Run key = repscope("settings", "--set", "RelevantTimout=2");
        Run type = repscope("settings", WALK_AWAY, "--set", "Barel:NetPriority=2");

        assertThat(key.exitCode()).isEqualTo(2);
        assertThat(key.err()).contains("nearest: RelevantTimeout");
        assertThat(type.exitCode()).isEqualTo(2);
        assertThat(type.err()).contains("nearest: Barrel");
    }

    @Test
    void aWrittenIniChangesNothingUntilEditedAndIsNotOverwritten() throws IOException {
        Path ini = folder.resolve("classes.ini");
        Run plain = repscope("settings", WALK_AWAY, "--write", ini);

        assertThat(repscope("settings", WALK_AWAY, "--ini", ini).out()).isEqualTo(plain.out());

        Files.writeString(ini, Files.readString(ini).replace("NetPriority=1", "NetPriority=4"));
        assertThat(repscope("settings", WALK_AWAY, "--write", ini).exitCode()).isEqualTo(2);
        assertThat(repscope("settings", WALK_AWAY, "--ini", ini).out()).containsPattern("Barrel:NetPriority +4 ");
    }
}
