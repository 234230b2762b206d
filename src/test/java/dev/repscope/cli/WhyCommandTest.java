package dev.repscope.cli;

import static dev.repscope.cli.Run.WALK_AWAY;
import static dev.repscope.cli.Run.piping;
import static dev.repscope.cli.Run.repscope;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.project.SampleProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhyCommandTest {
    private static final String DOORS = """
            {"e":"session","format":1}
            {"e":"class","name":"Door","properties":[{"name":"bOpen"}]}
            {"e":"connect","connection":1,"name":"Ada"}
            {"e":"view","connection":1,"position":[0,0,0]}
            {"e":"spawn","actor":7,"class":"Door","name":"Gate","position":[100,0,0]}
            {"e":"spawn","actor":8,"class":"Door","name":"Hatch","position":[100,0,0]}
            {"e":"tick","n":30}
            {"e":"destroy","actor":8}
            {"e":"tick","n":60}
            {"e":"spawn","actor":9,"class":"Door","name":"Hatch","position":[100,0,0]}
            {"e":"tick","n":90}
            """;

    @Test
    void theManualShowsWhatTheCommandPrints() throws IOException {
        String manual = Files.readString(Path.of("docs", "why.md")).replace("\r", "");

        Run life = repscope("why", WALK_AWAY, "--actor", 7, "--connection", 1);
        Run moment = repscope(
                "why",
                Path.of("recordings", "listen-server-starvation.jsonl"),
                "--actor",
                "Billboard",
                "--connection",
                "Red",
                "--at",
                2);

        Run list = repscope("why", "recordings/walk-away.jsonl", "--connection", 1, "--at", "0:08");

        assertThat(life.exitCode()).isZero();
        assertThat(life.out()).contains("Explode missed (no-channel)");
        assertThat(moment.out()).contains("Deferred by saturation");
        assertThat(manual)
                .contains(
                        life.out().replace("\r", ""),
                        moment.out().replace("\r", ""),
                        list.out().replace("\r", ""));
    }

    @Test
    void takesNamesInAnyCaseAndLetsTheMomentChooseAmongNamesakes() throws IOException {
        Run run = piping(DOORS, "why", "-", "--actor", "hatch", "--connection", "ADA", "--at", 2.5, "--json");

        assertThat(run.json().at("/actor/id").asLong()).isEqualTo(9);
        assertThat(run.json().at("/connection/id").asLong()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--actor Gat|no actor \"Gat\"; nearest: Gate",
                "--actor 70|no actor \"70\"",
                "--actor Hatch|matches 2 actors; give one of these ids: 8 (Hatch, from 0.00 s to 1.00 s), 9 (Hatch, from 2.00 s)",
                "--actor Door --property bOpen|matches 3 actors",
                "--actor Z*|no actor \"Z*\"",
                "--at 1|give --connection",
                "--connection 1 --property bOpen|--property needs --actor",
                "--connection 1 --at 1 --from 2|is not between --from and --to",
                "--actor 7 --connection Adam|no connection \"Adam\"; nearest: Ada",
                "--actor 7 --connection 2|it has Ada (connection 1)",
                "--actor 7 --property Open|declares no property \"Open\"; nearest: bOpen",
                "--actor 7 --at 4|--at 4 is outside the recording, which runs from 0 to 3.00 s",
                "--actor 7 --at -1|outside the recording",
                "--actor 7 --at NaN|outside the recording",
                "--actor 7 --from 9|--from 9 is outside the recording",
                "--actor 7 --set Dor:NetPriority=2|matches no class; nearest: Door"
            })
    void refusesWhatTheRecordingDoesNotHold(String options, String message) {
        Run run = piping(DOORS, (Object[]) ("why - " + options).split(" "));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void saysSoWhenTheRecordingIsCutShortEvenAfterTheMomentAskedAbout() {
        Run run = piping(DOORS + "{\"e\":\"mo", "why", "-", "--actor", 7, "--at", 1);

        assertThat(run.exitCode()).isEqualTo(3);
        assertThat(run.out()).contains("1 current", "The recording is cut short");
    }

    @Test
    void anOverrideInAReplayIsNotTheGamesOwn() {
        String capture = DOORS + "{\"e\":\"override\",\"actor\":7,\"connection\":1,\"relevant\":true}\n";
        String replay = capture.replace("\"format\":1", "\"format\":1,\"source\":{\"kind\":\"replay\"}");

        assertThat(piping(capture, "why", "-", "--actor", 7).out()).contains("the game's own IsNetRelevantFor");
        assertThat(piping(replay, "why", "-", "--actor", 7).out())
                .contains("by assumption", "no pawn")
                .doesNotContain("IsNetRelevantFor");
    }

    @Test
    void namesTheClassSettingsThatAReplayHadToAssume() {
        String replay = DOORS.replace("\"format\":1", "\"format\":1,\"source\":{\"kind\":\"replay\"}");

        assertThat(piping(replay, "why", "-", "--actor", 7).out()).contains("assumed", "Door: cull distance 150 m");
        assertThat(piping(DOORS, "why", "-", "--actor", 7).out())
                .contains("1 current")
                .doesNotContain("assumed");
    }

    @Test
    void whatTheProjectOrTheUserGivesIsNotCalledAssumed(@TempDir Path game) throws IOException {
        SampleProject.in(game);
        String doors = DOORS.replace("\"format\":1", "\"format\":1,\"source\":{\"kind\":\"replay\"}");
        String rifles = doors.replace("Door", "BP_Rifle_C");

        assertThat(piping(rifles, "why", "-", "--actor", 7, "--project", game).out())
                .contains(
                        "Used for BP_Rifle_C: cull distance 150 m, NetUpdateFrequency 10, NetPriority 2.7, DORM_Awake.")
                .doesNotContainIgnoringCase("assumed");
        assertThat(piping(doors, "why", "-", "--actor", 7, "--project", game, "--set", "Door:NetPriority=2")
                        .out())
                .contains("Assumed: cull distance 150 m, NetUpdateFrequency 100, DORM_Awake.");
    }

    @Test
    void warnsOfASectionForAClassThatTheMatchLacks(@TempDir Path folder) throws IOException {
        Path ini = Files.writeString(folder.resolve("mine.ini"), "[RepScope Dor]\nNetPriority=2");

        assertThat(piping(DOORS, "why", "-", "--actor", 7, "--ini", ini).err()).contains("mine.ini", "Dor");
    }
}
