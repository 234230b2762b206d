package dev.repscope.project;

import static dev.repscope.event.ActorField.NET_CULL_DISTANCE_SQUARED;
import static dev.repscope.event.ActorField.NET_PRIORITY;
import static dev.repscope.event.ActorField.NET_UPDATE_FREQUENCY;
import static dev.repscope.project.SampleProject.RIFLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.ClassDeclaration.Component;
import dev.repscope.event.ClassDeclaration.Property;
import dev.repscope.event.ClassDeclaration.Rpc;
import dev.repscope.event.ClassTable;
import dev.repscope.event.Condition;
import dev.repscope.event.EngineClass;
import dev.repscope.event.EventSource;
import dev.repscope.event.EventValidator;
import dev.repscope.event.IgnoringSink;
import dev.repscope.event.Role;
import dev.repscope.event.RpcKind;
import dev.repscope.event.Session;
import dev.repscope.event.Source;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.project.asset.PackageWriter;
import dev.repscope.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectOverlayTest {
    private static final String CAPTURE = "plugin";
    private static final ActorFields AT_50_HZ = ActorFields.NONE.withNumber(NET_UPDATE_FREQUENCY, 50);

    @TempDir
    Path folder;

    private SampleProject project;
    private String map = "/Game/Maps/Dam";
    private final List<ClassDeclaration> declared = new ArrayList<>();
    private final List<Spawn> spawns = new ArrayList<>();
    private final ClassTable classes = new ClassTable();
    private final Map<String, Spawn> actors = new HashMap<>();

    @BeforeEach
    void writeProject() throws IOException {
        project = SampleProject.in(folder);
    }

    @Test
    void aClassGetsItsAncestorsValuesAndTheEnginesDefaults() {
        declare("BP_Rifle_C", RIFLE, "Pawn", ActorFields.NONE);

        ProjectOverlay overlay = play(Source.REPLAY);

        ActorClass rifle = classes.require("BP_Rifle_C");
        assertThat(rifle.lineage()).containsExactly("BP_Rifle_C", "Rifle", "Weapon", "Actor");
        assertThat(rifle.fields().number(NET_PRIORITY)).isEqualTo(2.7);
        assertThat(rifle.fields().number(NET_UPDATE_FREQUENCY)).isEqualTo(10);
        assertThat(rifle.fields().number(NET_CULL_DISTANCE_SQUARED)).isEqualTo(15_000.0 * 15_000);
        assertThat(overlay.notes()).isEmpty();
        assertThat(overlay.changes()).isEmpty();
    }

    @Test
    void whatAnUnknownParentMightSetIsNotStated() throws IOException {
        project.with(
                "Content/Car.uasset",
                PackageWriter.blueprint("Car", "/Script/Fort.Vehicle", tags -> tags.number("NetPriority", 4)));
        declare("Car_C", "/Game/Car.Car_C", "Pawn", ActorFields.NONE);

        assertThat(play(Source.REPLAY).notes())
                .singleElement()
                .asString()
                .contains("Car.uasset: the parent of Car_C, Vehicle");
        assertThat(classes.require("Car_C").fields().given()).containsExactly(NET_PRIORITY);
        assertThat(classes.require("Car_C").engineClass()).isEqualTo(EngineClass.PAWN);
    }

    @Test
    void aDeletedLineBringsBackTheDefaultButAnUnreadableOneKeepsTheRecordedValue() throws IOException {
        project.weaponConstructor("NetPriority = Settings->Priority;");
        declare("Weapon", null, null, AT_50_HZ.withNumber(NET_PRIORITY, 6));

        ProjectOverlay overlay = play(CAPTURE);

        assertThat(classes.require("Weapon").fields().number(NET_UPDATE_FREQUENCY))
                .isEqualTo(100);
        assertThat(classes.require("Weapon").fields().number(NET_PRIORITY)).isEqualTo(6);
        assertThat(overlay.changes())
                .singleElement()
                .asString()
                .endsWith("Weapon:NetUpdateFrequency is now 100; the match recorded 50");
        assertThat(overlay.notes())
                .singleElement()
                .asString()
                .contains("Weapon.cpp:3: NetPriority = Settings->Priority cannot be evaluated");
    }

    @Test
    void switchingReplicationOffReachesACaptureButNotAReplayThatShowsTheClass() throws IOException {
        project.weaponConstructor("bReplicates = false;");
        declare("Weapon", null, null, ActorFields.NONE);
        ClassTable ofReplay = new ClassTable();
        layOver(Source.REPLAY, ofReplay);
        play(CAPTURE);

        assertThat(ofReplay.require("Weapon").fields().has(ActorField.REMOTE_ROLE))
                .isFalse();
        assertThat(classes.require("Weapon").fields().remoteRole()).isEqualTo(Role.NONE);
    }

    @Test
    void aReplaysChangesToADormantClassWereFlushed() throws IOException {
        project.weaponConstructor("NetDormancy = DORM_DormantAll;");
        declare("Weapon", null, null, ActorFields.NONE);

        assertThat(play(Source.REPLAY).session().settings()).isEqualTo(Map.of("Weapon:FlushOnChange", "true"));
        assertThat(layOver(CAPTURE, new ClassTable()).session().settings()).isEmpty();
    }

    @Test
    void aStructsConditionReachesTheMembersThatAReplayFlattensItInto() {
        declare(
                "Weapon",
                null,
                null,
                ActorFields.NONE,
                "Instigator",
                "Ammo",
                "Origin",
                "Instigator_2",
                "DamageType",
                "bJammed",
                "Origin_2",
                "Spread");

        play(Source.REPLAY);

        assertThat(conditions("Weapon"))
                .containsExactly(
                        "Instigator NONE",
                        "Ammo NONE",
                        "Origin SKIP_OWNER",
                        "Instigator_2 SKIP_OWNER",
                        "DamageType SKIP_OWNER",
                        "bJammed NONE",
                        "Origin_2 OWNER_ONLY",
                        "Spread OWNER_ONLY");
    }

    @Test
    void aMemberThatCouldBeOfTwoStructsIsNamedAndLeftAlone() {
        declare("Weapon", null, null, ActorFields.NONE, "Origin");

        assertThat(play(Source.REPLAY).notes())
                .singleElement()
                .asString()
                .contains("Weapon.Origin could be part of any of LastShot, Aim");
        assertThat(conditions("Weapon")).containsExactly("Origin NONE");
    }

    @Test
    void membersThatACaptureAddsLaterAndComponentsAndCallsAreCorrectedToo() {
        declare("BP_Rifle", null, null, ActorFields.NONE);
        declared.add(new ClassDeclaration(
                "BP_Rifle",
                null,
                ActorFields.NONE,
                List.of(Property.of("LastShot/Origin", 96), new Property("Rounds", 8, Condition.NONE, "Mag")),
                List.of(new Component("Mag", Condition.NONE, List.of())),
                List.of(new Rpc("ShowHit", RpcKind.NET_MULTICAST, false, 8, null)),
                true));

        play(CAPTURE);

        assertThat(conditions("BP_Rifle")).containsExactly("LastShot/Origin SKIP_OWNER", "Mag.Rounds OWNER_ONLY");
        assertThat(classes.require("BP_Rifle").rpcs().all())
                .containsExactly(new Rpc("ShowHit", RpcKind.CLIENT, true, 8, null));
    }

    @Test
    void aSubclassThatChangesAnInheritedConditionStillGainsItsParentsMembers() {
        declare("Weapon", null, null, ActorFields.NONE, "bJammed");
        declare("Rifle", null, "Weapon", ActorFields.NONE);
        declare("Toy", null, "Weapon", ActorFields.NONE);
        declared.add(new ClassDeclaration(
                "Weapon", null, ActorFields.NONE, List.of(Property.of("Ammo", 8)), List.of(), List.of(), true));

        assertThat(play(CAPTURE).notes()).singleElement().asString().endsWith("stay as recorded or assumed: Toy");
        assertThat(conditions("Rifle")).containsExactly("bJammed NEVER", "Ammo NONE");
        assertThat(conditions("Toy")).containsExactly("bJammed NONE", "Ammo NONE");
        assertThat(classes.require("Toy").fields().number(NET_UPDATE_FREQUENCY)).isEqualTo(10);
    }

    @Test
    void pluginsRedirectorsAndRenamedClassesAreFollowed() throws IOException {
        project.with("Plugins/Features/Folder/Arms.uplugin", "{}")
                .with(
                        "Plugins/Features/Folder/Config/DefaultArms.ini",
                        "[CoreRedirects]\n+ClassRedirects=(OldName=\"/Script/Game.Gun\",NewName=\"/Script/Game.Weapon\")")
                .with(
                        "Config/DefaultEngine.ini",
                        "[/Script/Engine.Engine]\n+ActiveGameNameRedirects=(OldGameName=\"Starter\",NewGameName=\"/Script/Game\")")
                .with(
                        "Plugins/Features/Folder/Content/New.uasset",
                        PackageWriter.blueprint("New", "/Script/Starter.Gun", tags -> {}))
                .with("Content/Old.uasset", PackageWriter.redirector("Old_C", "/Arms/New.New_C"));
        declare("Old_C", "/game/OLD.Old_C", null, ActorFields.NONE);
        declare("Gun", null, null, ActorFields.NONE);

        assertThat(play(CAPTURE).notes()).isEmpty();
        assertThat(classes.require("Old_C").lineage()).contains("Weapon");
        assertThat(classes.require("Gun").fields().number(NET_UPDATE_FREQUENCY)).isEqualTo(10);
    }

    @Test
    void whatCannotBeReadOrToldApartIsNamedOnceAndTheRestIsStillRead() throws IOException {
        project.with("Content/A.uasset", "version https://git-lfs.github.com/spec/v1")
                .with("Content/B.uasset", "version https://git-lfs.github.com/spec/v1")
                .with("Content/Unused.uasset", "not opened")
                .with(
                        "Content/Loop.uasset",
                        PackageWriter.blueprint("Loop", "/Game/Loop.Loop_C", tags -> {})
                                .calling("SetNetDormancy"))
                .with(
                        "Content/Copy/BP_Rifle.uasset",
                        PackageWriter.blueprint("BP_Rifle", "/Script/Engine.Actor", tags -> {}))
                .with("Source/Game/Game.Build.cs", "\"ReplicationGraph\"")
                .with(
                        "Source/Game/Routes.h",
                        "UCLASS() class URoutes : public UReplicationGraph { GENERATED_BODY() };");
        Stream.of("A", "B", "Loop", "BP_Rifle", "Weapon").forEach(name -> declare(name, null, null, AT_50_HZ));

        assertThat(play(CAPTURE).notes())
                .satisfiesExactly(
                        note -> assertThat(note).contains("A.uasset", "B.uasset", "git lfs pull"),
                        note -> assertThat(note).contains("Routes.h:1: URoutes is a UReplicationGraph"),
                        note -> assertThat(note).contains("each could be BP_Rifle"),
                        note -> assertThat(note).endsWith("A, B, BP_Rifle"),
                        note -> assertThat(note).contains("the parent of Loop_C"),
                        note -> assertThat(note).contains("Loop.uasset: a graph uses SetNetDormancy"));
        assertThat(classes.require("BP_Rifle").fields()).isEqualTo(AT_50_HZ);
        assertThat(classes.require("Weapon").fields().number(NET_UPDATE_FREQUENCY))
                .isEqualTo(10);
    }

    @Test
    void aMapGivesPlacedActorsTheirClassPositionAndOverrides() throws IOException {
        PackageWriter dam = PackageWriter.map();
        int rack = dam.component(root -> root.vector("RelativeLocation", 1000, 0, 0)
                .vector("RelativeRotation", 0, 90, 0)
                .vector("RelativeScale3D", 2, 2, 2));
        int hook =
                dam.component(root -> root.vector("RelativeLocation", 100, 0, 5).integer("AttachParent", rack));
        int socket = dam.component(root -> root.integer("AttachParent", rack).named("AttachSocketName", "Hand"));
        dam.actor("Thing_1", RIFLE, hook, tags -> tags.number("NetPriority", 9))
                .actor("Thing_2", RIFLE, socket, tags -> {});
        project.with("Content/Maps/Dam.umap", dam);
        declare("Thing", null, null, ActorFields.NONE, "Ammo");
        declare("BP_Rifle_C", RIFLE, null, ActorFields.NONE, "Spread");
        Stream.of("Thing_1", "Thing_2").forEach(name -> place(name, "Thing"));

        assertThat(play(Source.REPLAY).notes())
                .singleElement()
                .asString()
                .startsWith("No position")
                .endsWith("Thing_2");
        assertThat(actors.get("Thing_1").className()).isEqualTo("BP_Rifle_C");
        assertThat(actors.get("Thing_1").position()).isEqualTo(new Vector(1000, 200, 10));
        assertThat(actors.get("Thing_1").fields().number(NET_PRIORITY)).isEqualTo(9);
        assertThat(actors.get("Thing_2").positionUnknown()).isTrue();
        assertThat(conditions("BP_Rifle_C")).containsExactly("Spread OWNER_ONLY", "Ammo NONE");
    }

    @Test
    void aPlacedClassIsToldApartByWhatItIsAndNotByItsName() throws IOException {
        project.with(
                        "Content/Copy/BP_Rifle.uasset",
                        PackageWriter.blueprint("BP_Rifle", "/Script/Engine.Pawn", tags -> {}))
                .with("Content/Old.uasset", PackageWriter.redirector("Old_C", RIFLE))
                .with(
                        "Content/Maps/Dam.umap",
                        PackageWriter.map()
                                .actorAt("Moved", "/Game/Old.Old_C", 1, 1)
                                .actorAt("Namesake", "/Game/Copy/BP_Rifle.BP_Rifle_C", 1, 1)
                                .actorAt("Bare", "/Script/Engine.Actor", 1, 1));
        declare("Thing", null, null, ActorFields.NONE, "Ammo");
        declare("BP_Rifle_C", RIFLE, null, ActorFields.NONE, "Ammo");
        List<String> names = List.of("Moved", "Namesake", "Bare");
        names.forEach(name -> place(name, "Thing"));

        play(Source.REPLAY);

        assertThat(names.stream().map(name -> actors.get(name).className()))
                .containsExactly("BP_Rifle_C", "BP_Rifle_C_2", "Actor_2");
        assertThat(classes.require("BP_Rifle_C_2").engineClass()).isEqualTo(EngineClass.PAWN);
    }

    @Test
    void aDefaultThatTheGameOverrulesAtRunTimeIsNotKnownForAReplay() throws IOException {
        project.with(
                "Source/Game/Rifle.h",
                "UCLASS() class ARifle : public AWeapon { bool IsNetRelevantFor() const override; };");
        declare("Rifle", null, null, ActorFields.NONE);

        play(Source.REPLAY);

        assertThat(classes.require("Rifle").fields().given())
                .contains(NET_PRIORITY)
                .doesNotContain(NET_CULL_DISTANCE_SQUARED);
    }

    @Test
    void aMapThatCannotBeReadIsNotSaidToLackItsActors() throws IOException {
        project.with("Content/Maps/Dam.umap", "version https://git-lfs.github.com/spec/v1");
        place("Thing_1", "Actor");

        assertThat(play(Source.REPLAY).notes()).singleElement().asString().endsWith("run git lfs pull");
    }

    @Test
    void sublevelsAndWorldPartitionFilesAreSearchedToo() throws IOException {
        project.with(
                        "Content/Maps/Dam.umap",
                        PackageWriter.map()
                                .actorAt("Twin", RIFLE, 1, 1)
                                .streaming("/Game/Maps/Cellar.Cellar", false)
                                .streaming("/Game/Maps/Boat.Boat", true))
                .with(
                        "Content/Maps/Cellar.umap",
                        PackageWriter.map().actorAt("Below", RIFLE, 2, 2).actorAt("Twin", RIFLE, 3, 3))
                .with("Content/Maps/Boat.umap", PackageWriter.map().actorAt("Afloat", RIFLE, 4, 4))
                .with(
                        "Content/__ExternalActors__/Maps/Dam/0/AB/CD.uasset",
                        PackageWriter.externalActor().actorAt("Renamed", RIFLE, 5, 5));
        map = "/Game/Maps/UEDPIE_0_Dam";
        declare("Thing", null, null, ActorFields.NONE);
        Stream.of("Twin", "Below", "Afloat", "Renamed", "Deleted").forEach(name -> place(name, "Thing"));

        assertThat(String.join("\n", play(Source.REPLAY).notes()))
                .contains("each has an actor Twin", "could not be found in it: Deleted");
        assertThat(actors.get("Below").position()).isEqualTo(new Vector(2, 2, 0));
        assertThat(actors.get("Renamed").position()).isEqualTo(new Vector(5, 5, 0));
        assertThat(actors.get("Afloat").className()).isEqualTo("BP_Rifle_C");
        assertThat(actors.get("Afloat").position()).isNull();
        assertThat(actors.get("Twin").className()).isEqualTo("Thing");
    }

    @Test
    void aWorldPartitionActorIsFoundByItsNameWithoutOpeningTheOthers() throws IOException {
        Path real = Needs.realFile("project-assets", "Narxim_Narxim-GAS-Example", "Content");
        PathUtils.copyDirectory(real, Files.createDirectories(folder.resolve("Content")));
        project.with(
                "Content/__ExternalActors__/Maps/Map_Example/0/00/0.uasset", "would be reported if it were opened");
        String name = "BP_Volume_Fire_Damage_C_UAID_74563CB33F1E983C02_1075342607";
        map = "/Game/Maps/Map_Example";
        declare("Volume", null, null, ActorFields.NONE);
        place(name, "Volume");

        assertThat(play(Source.REPLAY).notes()).singleElement().asString().endsWith("assumed: BP_Volume_Fire_Damage_C");
        assertThat(actors.get(name).position()).isEqualTo(new Vector(2050, 160, 0));
    }

    private void declare(String name, String path, String base, ActorFields fields, String... properties) {
        List<Property> members =
                Stream.of(properties).map(label -> Property.of(label, 8)).toList();
        declared.add(new ClassDeclaration(name, base, fields, members, List.of(), List.of(), false, path));
        if (!name.equals("Thing") && !name.equals("Volume")) {
            spawns.add(Spawn.of(spawns.size(), name, null, ActorFields.NONE));
        }
    }

    private void place(String name, String guessedClass) {
        spawns.add(new Spawn(spawns.size(), guessedClass, name, null, true, true, null, ActorFields.NONE));
    }

    private List<String> conditions(String className) {
        return classes.require(className).properties().all().stream()
                .map(property -> property.qualifiedName() + " " + property.condition())
                .toList();
    }

    private ProjectOverlay play(String sourceKind) {
        return layOver(sourceKind, classes);
    }

    /** What the overlay passes on must also be a valid match. */
    private ProjectOverlay layOver(String sourceKind, ClassTable table) {
        EventSource match = sink -> {
            sink.session(new Session(
                    "test",
                    30,
                    Map.of(),
                    null,
                    new Source(sourceKind, "", List.of(), List.of(), List.of(map), List.of())));
            declared.forEach(sink::declareClass);
            spawns.forEach(sink::spawn);
            sink.end(true, null);
        };
        ProjectOverlay overlay = new Project(ProjectFiles.index(folder), "5.4").layOver(match);
        match.playInto(overlay.over(new EventValidator(new IgnoringSink() {})));
        match.playInto(overlay.over(new IgnoringSink() {
            @Override
            public void declareClass(ClassDeclaration declaration) {
                table.declare(declaration);
            }

            @Override
            public void spawn(Spawn spawn) {
                actors.put(spawn.name(), spawn);
            }
        }));
        return overlay;
    }
}
