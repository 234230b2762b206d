package dev.repscope.cli;

import static dev.repscope.cli.Run.repscope;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.repscope.project.SampleProject;
import dev.repscope.project.asset.PackageWriter;
import dev.repscope.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectOptionTest {
    @TempDir
    Path folder;

    private SampleProject project;
    private Path game;
    private Path match;

    /** A crate that costs little, and two rifles, of which one fires in each tick. The other has its own range. */
    @BeforeEach
    void writeProjectAndMatch() throws IOException {
        game = folder.resolve("Game");
        project = SampleProject.in(game);
        StringBuilder text = new StringBuilder("""
                {"e":"session","format":1,"tickRate":30}
                {"e":"class","name":"Crate"}
                {"e":"class","name":"BP_Rifle","NetUpdateFrequency":10,"NetPriority":2.7,"properties":[{"name":"Ammo"}]}
                {"e":"connect","connection":1}
                {"e":"view","connection":1,"position":[0,0,0]}
                {"e":"spawn","actor":6,"class":"Crate","position":[0,0,0]}
                {"e":"spawn","actor":7,"class":"BP_Rifle","position":[1000,0,0]}
                {"e":"spawn","actor":8,"class":"BP_Rifle","position":[1000,0,0],"NetCullDistance":5000}
                """);
        for (int tick = 1; tick <= 60; tick++) {
            text.append("{\"e\":\"tick\",\"n\":%d}\n{\"e\":\"change\",\"actor\":7,\"property\":\"Ammo\"}\n"
                    .formatted(tick));
        }
        match = Files.writeString(folder.resolve("match.jsonl"), text);
    }

    @Test
    void settingsListsEveryActorClassWithEachValuesSource() throws IOException {
        project.with(
                "Content/Door.uasset",
                PackageWriter.blueprint("Door", "/Script/Engine.Pawn", tags -> {})
                        .variable("Code", "COND_InitialOnly", null)
                        .event("Slam", 0x40C0));

        JsonNode json = repscope("settings", "--project", game, "--json", "--set", "ARifle:bAlwaysRelevant=true")
                .json();

        assertThat(json.get("classes").fieldNames())
                .toIterable()
                .containsExactly("BP_Rifle_C", "Door_C", "Rifle", "Weapon");
        assertThat(json.at("/classes/BP_Rifle_C/parent").asText()).isEqualTo("Rifle");
        assertThat(Stream.of(
                                "NetUpdateFrequency",
                                "NetPriority",
                                "NetCullDistance",
                                "bAlwaysRelevant",
                                "Aim:Condition",
                                "ShowHit:Reliable")
                        .map(key -> sourced(json.at("/classes/BP_Rifle_C/settings/" + key))))
                .containsExactly(
                        "10 " + game.resolve("Source/Game/Weapon.cpp") + ":3",
                        "2.7 " + game.resolve("Content/Guns/BP_Rifle.uasset"),
                        "15000 default",
                        "true --set",
                        "\"COND_OwnerOnly\" " + game.resolve("Source/Game/Weapon.cpp") + ":9",
                        "true " + game.resolve("Source/Game/Weapon.h") + ":6");
        assertThat(sourced(json.at("/classes/Weapon/settings/bAlwaysRelevant"))).isEqualTo("false default");
        assertThat(json.at("/classes/Door_C/settings/Code:Condition/value").asText())
                .isEqualTo("COND_InitialOnly");
        assertThat(json.at("/classes/Door_C/settings/Slam:Reliable/value").asBoolean())
                .isTrue();
        assertThat(json.at("/settings/Engine/value").asText()).isEqualTo("5.4");
    }

    @Test
    void theProjectBeatsTheRecordingAndLosesToIniAndSet() throws IOException {
        project.weaponConstructor("NetUpdateFrequency = 20;")
                .with("Config/DefaultEngine.ini", "[/Script/OnlineSubsystemUtils.IpNetDriver]\nNetServerMaxTickRate=20")
                .with(
                        "Config/Linux/LinuxEngine.ini",
                        "[/Script/OnlineSubsystemUtils.IpNetDriver]\nNetServerMaxTickRate=60");
        Path ini = Files.writeString(folder.resolve("mine.ini"), "[RepScope Weapon]\nNetUpdateFrequency=30");
        String frequency = "/classes/BP_Rifle/settings/NetUpdateFrequency/value";
        String tickRate = "/settings/NetServerMaxTickRate/value";

        assertThat(setting(frequency)).isEqualTo(20);
        assertThat(setting(frequency, "--ini", ini)).isEqualTo(30);
        assertThat(setting(frequency, "--ini", ini, "--set", "AWeapon:NetUpdateFrequency=40"))
                .isEqualTo(40);
        assertThat(setting(tickRate)).isEqualTo(20);
        assertThat(setting(tickRate, "--platform", "Linux")).isEqualTo(60);
    }

    @Test
    void checkPassesTheCodeThatWasRecordedAndFailsAChangeThatCostsMore() throws IOException {
        Path baseline = folder.resolve("baseline.json");
        repscope("check", match, "--budget", "connections>=1", "--summary", baseline);
        Object[] gate = {"check", match, "--project", game, "--baseline", baseline, "--budget", "bunchBits<=baseline"};

        assertThat(repscope(gate).exitCode()).isZero();

        project.weaponConstructor("SetNetUpdateFrequency(30);");
        Run faster = repscope(gate);

        assertThat(faster.exitCode()).isEqualTo(1);
        assertThat(faster.err()).contains("Weapon.cpp:3: BP_Rifle:NetUpdateFrequency is now 30; the match recorded 10");
    }

    /** As recorded, the rifles fit the limit, so a rate that was tried without the project would be too low. */
    @Test
    void theRateThatAnalyzeSuggestsIsEnoughForTheProjectsValues() throws IOException {
        Files.writeString(
                match,
                WhatIfFiles.busy("BP_Rifle")
                        .replace("Health", "Ammo")
                        .replace("\"properties\"", "\"NetUpdateFrequency\":2,\"properties\""));
        project.weaponConstructor("NetUpdateFrequency = 100;");

        String rate = analyze("NetSpeed=2000").at("/findings/0/suggestions/0").asText();

        assertThat(rate).startsWith("NetSpeed=");
        assertThat(analyze(rate).get("findings").findValuesAsText("severity")).isSubsetOf("note");
    }

    @Test
    void aValueRecordedForOneActorStays() throws IOException {
        project.weaponConstructor("NetCullDistanceSquared = FMath::Square(500.f);");
        Path summary = folder.resolve("summary.json");

        repscope("check", match, "--project", game, "--budget", "connections>=1", "--summary", summary);

        // The crate, and the rifle that keeps its 50 m.
        assertThat(new ObjectMapper()
                        .readTree(summary.toFile())
                        .at("/totals/opens")
                        .asInt())
                .isEqualTo(2);
        assertThat(repscope("why", match, "--project", game, "--actor", 7, "--connection", 1, "--at", 1)
                        .out())
                .contains("5 m");
    }

    @Test
    void aRealReplaysPathsAndMapLeadIntoTheProject() throws IOException {
        Path replay = Needs.realFile("replays", "shootergame-ue4.23.replay");
        project.with(
                        "Content/Blueprints/Weapons/WeapGun.uasset",
                        PackageWriter.blueprint("WeapGun", "/Script/Game.Rifle", tags -> {}))
                .with(
                        "Content/Maps/Sanctuary.umap",
                        PackageWriter.map().actorAt("Pickup_AmmoGun8", SampleProject.RIFLE, 0, 0));

        JsonNode classes =
                repscope("settings", replay, "--project", game, "--json").json().get("classes");

        assertThat(classes.at("/WeapGun_C/settings/NetUpdateFrequency/value").asInt())
                .isEqualTo(10);
        assertThat(classes.at("/BP_Rifle_C/settings/NetPriority/value").asDouble())
                .isEqualTo(2.7);
        assertThat(sourced(classes.at("/BotPawn_C/settings/NetPriority"))).isEqualTo("3 assumed");
    }

    @Test
    void aFolderThatIsNoProjectSaysWhichIs() {
        Run above = repscope("settings", "--project", folder);

        assertThat(above.exitCode()).isEqualTo(2);
        assertThat(above.err()).contains("holds no .uproject", "such as " + game);
        assertThat(repscope("settings", "--project", game.resolve("Game.uproject"))
                        .exitCode())
                .isZero();
        assertThat(repscope("settings", "--platform", "Linux").err()).contains("add --project");
    }

    @Test
    void writeListsTheCostliestClassFirstWithItsMembersAndTheProjectsValues() throws IOException {
        project.weaponConstructor("NetUpdateFrequency = 20;");
        Path ini = folder.resolve("classes.ini");

        repscope("settings", match, "--project", game, "--write", ini);

        assertThat(Files.readString(ini))
                .containsSubsequence(
                        "[RepScope BP_Rifle]",
                        "NetUpdateFrequency=20 ",
                        "[RepScope BP_Rifle.Ammo]",
                        "[RepScope Crate]");
    }

    @Test
    void writeNeverReplacesAnInputEvenWithForce() throws IOException {
        for (Path input : List.of(match, game.resolve("Game.uproject"), game.resolve("Source/Game/Weapon.cpp"))) {
            String before = Files.readString(input);

            Run run = repscope("settings", match, "--project", game, "--write", input, "--force");

            assertThat(run.exitCode()).isEqualTo(2);
            assertThat(input).hasContent(before);
        }
    }

    private JsonNode analyze(String setting) throws IOException {
        Path report = folder.resolve("report");
        repscope("analyze", match, "--project", game, "--set", setting, "-o", report, "--tables", "none");
        return new ObjectMapper().readTree(report.resolve("summary.json").toFile());
    }

    private int setting(String pointer, Object... more) throws IOException {
        Object[] words = Stream.concat(Stream.of("settings", match, "--project", game, "--json"), Stream.of(more))
                .toArray();
        return repscope(words).json().at(pointer).asInt();
    }

    private static String sourced(JsonNode setting) {
        return setting.get("value") + " " + setting.get("source").asText();
    }
}
