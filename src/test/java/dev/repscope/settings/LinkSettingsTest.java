package dev.repscope.settings;

import static dev.repscope.settings.Fixtures.ini;
import static dev.repscope.settings.Fixtures.set;
import static dev.repscope.settings.Fixtures.warnings;
import static dev.repscope.settings.SettingWarning.Kind.INERT;
import static dev.repscope.settings.SettingWarning.Kind.NOTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repscope.event.InputException;
import dev.repscope.settings.LinkSettings.Emulation;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinkSettingsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"Off, 0, 0, 0", "Average, 0.01, 30, 60", "bad, 0.05, 100, 200"})
    void theEnginesProfilesActBothWays(String profile, double loss, double minLagMs, double maxLagMs) {
        LinkSettings link = set("PktEmulationProfile=" + profile).link();

        assertThat(link.outgoing())
                .isEqualTo(new Emulation(loss, minLagMs, maxLagMs, 0))
                .isEqualTo(link.incoming());
    }

    @ParameterizedTest
    @ValueSource(strings = {"PktLoss=5", "pktloss=5", "NetEmulation.PktLoss=5", "-PktLoss=5"})
    void aKeyIsKnownByEachOfItsSpellings(String assignment) {
        assertThat(set(assignment).link().outgoing().loss()).isEqualTo(0.05);
    }

    @Test
    void aProfileResetsEarlierKeysAndYieldsToLaterOnes() {
        Settings reset = set("PktLoss=10", "PktEmulationProfile=Average");

        assertThat(reset.link().outgoing().loss()).isEqualTo(0.01);
        assertThat(warnings(reset, INERT)).singleElement().asString().contains("PktLoss=10", "resets every key");
        assertThat(set("PktEmulationProfile=Average", "PktLoss=10").link().outgoing())
                .isEqualTo(new Emulation(0.1, 30, 60, 0));
    }

    @Test
    void aGamesOwnProfileActsOnlyOnceItIsNamed() throws IOException {
        Path file = engineIni("[PacketSimulationProfile.Train]", "PktLoss=20", "PktIncomingLagMin=300");

        assertThat(ini(file).link().impairEveryLink()).isFalse();
        assertThat(ini(file).warnings()).isEmpty();
        LinkSettings train = with(file, "PktEmulationProfile=Train").link();
        assertThat(train.outgoing().loss()).isEqualTo(0.2);
        assertThat(train.incoming()).isEqualTo(new Emulation(0, 300, 300, 0));
    }

    @Test
    void anIniThatTurnsSimulationOnSaysSoAndItsAdviceWorks() throws IOException {
        Path file = engineIni("[PacketSimulationSettings]", "PktLoss=5");
        Settings off = with(file, "PktEmulationProfile=Off");

        assertThat(ini(file).link().outgoing().loss()).isEqualTo(0.05);
        assertThat(warnings(ini(file), NOTE)).singleElement().asString().contains("PktEmulationProfile=Off");
        assertThat(off.link().impairEveryLink()).isFalse();
        assertThat(off.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "PktEmulationProfile=Awful, 'is not one of Average, Bad, Off'",
        "PktLoss=101, 100",
        "PktLag=-1, PktLag",
        "Loss=5, Loss"
    })
    void aBadValueIsRefused(String assignment, String cause) {
        assertThatThrownBy(() -> set(assignment))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({
        "PktLag=50 PktJitter=10, PktJitter overrules it",
        "PktLag=50 PktLagMax=90, PktLag overrules it",
        "PktLagVariance=20, only with PktLag",
        "Model.OutageAtSeconds=5, Model.OutageMs"
    })
    void aKeyThatCannotActIsNamed(String assignments, String why) {
        assertThat(warnings(set(assignments.split(" ", -1)), INERT))
                .singleElement()
                .asString()
                .contains(why);
    }

    private Path engineIni(String... lines) throws IOException {
        return Fixtures.write(folder.resolve("DefaultEngine.ini"), lines);
    }

    private static Settings with(Path file, String assignment) {
        return SettingLayers.NONE.withIni(file).with(assignment).resolve(Fixtures.MATCH);
    }
}
