package dev.repscope.replayfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.Condition;
import dev.repscope.event.RpcKind;
import dev.repscope.event.Session;
import dev.repscope.event.Source;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.replayfile.format.ChannelCloseReason;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ActorImportTest {
    private static final Vector HERE = new Vector(100, 200, 300);

    @TempDir
    Path folder;

    private final ReplayWriter replay = new ReplayWriter();

    private Imported imported() {
        return Imported.from(folder, replay);
    }

    @Test
    void saysWhatTheReplayIsAndWhatItCannotShow() {
        Session session = Imported.from(folder, SampleMatch.in(Layout.UE_5_2)).session;

        assertThat(session.name()).isEqualTo("Match");
        assertThat(session.source().kind()).isEqualTo(Source.REPLAY);
        assertThat(session.source().description())
                .isEqualTo("Unreal Engine 5.2.1 replay of /Game/Maps/Arena, recorded with authority");
        assertThat(session.source().assumptions()).anyMatch(note -> note.contains("sampled at about 10.0 Hz"));
        assertThat(session.source().unchecked()).anyMatch(note -> note.contains("Owner-only"));
    }

    @Test
    void anActorWithNoLocationHasAnUnknownPositionAndIsCounted() {
        replay.spawn(2, "Barrel", HERE).send();
        replay.spawn(4, "Manager", null).send();
        ChannelWriter door =
                replay.place("Door_1", "Door_C").set("RemoteRole", 1).send();
        Imported match = imported();

        assertThat(match.spawns.values())
                .extracting(Spawn::actor, Spawn::position, Spawn::positionUnknown, Spawn::placed, Spawn::name)
                .containsExactly(
                        tuple(2L, HERE, false, false, null),
                        tuple(4L, null, true, false, null),
                        tuple(door.netGuid, null, true, true, "Door_1"));
        assertThat(match.assumptions()).contains("no known position: 2 of 3");
    }

    @Test
    void aNetGuidThatReopensAfterDestructionIsANewActor() {
        ChannelWriter barrel = replay.spawn(2, "Barrel", HERE).close(ChannelCloseReason.DESTROYED);
        replay.at(1);
        barrel.send();

        assertThat(imported().events("spawn", "destroy"))
                .containsExactly("0 spawn 2 Barrel", "0 destroy 2", "30 spawn 3 Barrel");
    }

    @Test
    void aDormantActorIsFlushedWhenItReopensAndWokenIfItGoesOnChanging() {
        ChannelWriter chest = replay.spawn(2, "Chest", HERE).close(ChannelCloseReason.DORMANCY);
        replay.at(1);
        chest.set("Gold", 1).send();
        replay.at(2);
        chest.set("Gold", 2).close(ChannelCloseReason.DORMANCY);
        replay.at(3);
        chest.sendDestructionNotice();

        assertThat(imported().events("set", "flush", "change", "destroy"))
                .containsExactly(
                        "0 set 2 {NET_DORMANCY=DORMANT_ALL}",
                        "30 flush 2",
                        "30 change 2 Gold 32",
                        "60 set 2 {NET_DORMANCY=AWAKE}",
                        "60 change 2 Gold 32",
                        "60 set 2 {NET_DORMANCY=DORMANT_ALL}",
                        "90 destroy 2");
    }

    @Test
    void aTornOffActorOutlivesItsLastUpdate() {
        replay.spawn(2, "Ragdoll", HERE).set("bTearOff", true).call("Scream", 1).close(ChannelCloseReason.DESTROYED);
        replay.spawn(4, "Ragdoll", HERE).set("bTearOff", true).close(ChannelCloseReason.TEAR_OFF);
        replay.at(0.5).at(1).at(2);

        assertThat(imported().events("rpc", "tearOff", "destroy"))
                .containsExactly("0 rpc 2 Scream 1", "0 tearOff 2", "0 tearOff 4", "30 destroy 2");
    }

    @Test
    void anUnloadedLevelKeepsItsOwnActorsAndLosesThoseSpawnedInIt() {
        ChannelWriter door =
                replay.place("Door_1", "Door").set("RemoteRole", 1).close(ChannelCloseReason.LEVEL_UNLOADED);
        replay.spawn(2, "Barrel", HERE).close(ChannelCloseReason.LEVEL_UNLOADED);
        replay.at(1);
        door.set("RemoteRole", 1).send();

        assertThat(imported().events("spawn", "destroy"))
                .containsExactly("0 spawn 1001 Door", "0 spawn 2 Barrel", "0 destroy 2");
    }

    @Test
    void aReferenceTakesEffectWhenItsActorOpens() {
        replay.spawn(2, "Gun", null)
                .refer("Owner", 4)
                .refer("AttachParent", 4)
                .refer("Instigator", 4)
                .set("bHidden", true)
                .send();
        replay.at(1).spawn(4, "Turret", HERE).send();
        Imported match = imported();

        assertThat(match.events("set"))
                .containsExactly(
                        "0 set 2 {HIDDEN=true}",
                        "30 set 2 {OWNER=4}",
                        "30 set 2 {ATTACHED_TO=4}",
                        "30 set 2 {INSTIGATOR=4}");
        assertThat(match.assumptions()).doesNotContain("References");
    }

    @Test
    void referencesThatLeadNowhereOrInACircleAreClearedAndCounted() {
        ChannelWriter first = replay.spawn(2, "Box", HERE).send();
        ChannelWriter second = replay.spawn(4, "Box", HERE).refer("Owner", 2).send();
        first.refer("Owner", 4).refer("AttachParent", 2).send();
        replay.at(1);
        second.refer("Owner", 500).send();
        Imported match = imported();

        assertThat(match.events("set")).containsExactly("0 set 4 {OWNER=2}", "30 set 4 {OWNER=-1}");
        assertThat(match.assumptions()).contains("were cleared: 3.");
    }

    @Test
    void onlyTheFirstOwnerOfAClassIsTheActors() {
        replay.spawn(2, "Box", HERE).refer("Owner", 0).send();
        replay.spawn(4, "Box", HERE).refer("Owner~of a struct", 2).send();
        Imported match = imported();

        assertThat(match.events("set")).isEmpty();
        assertThat(match.events("change")).contains("0 change 4 Owner_2 8");
    }

    @Test
    void namesAreMadeDistinctFromEachOtherAndFromTheEngines() {
        replay.spawn(2, "Pawn", HERE)
                .set("a.b", 1)
                .set("A_B", 1)
                .set(" ", 1)
                .set("x".repeat(900), 1)
                .send();

        assertThat(imported().classes.get("Pawn_2").properties())
                .extracting(ClassDeclaration.Property::name)
                .containsExactly("a_b", "A_B_2", "Unnamed", "x".repeat(100));
    }

    @Test
    void stockPropertiesGetTheirConditionsAndReplayOnlyOnesAreLeftOut() {
        replay.spawn(2, "Hero", HERE)
                .move(HERE, HERE)
                .set("RemoteViewPitch", 1)
                .set("MovementBase", 1)
                .set("BoneName", 1)
                .set("Location", 1)
                .set("Rotation", 1)
                .set("ReplayLastTransformUpdateTimeStamp", 1)
                .set("Location~of a hit", 1)
                .send();
        ClassDeclaration hero = imported().classes.get("Hero");

        assertThat(hero.base()).isEqualTo("Character");
        assertThat(hero.properties())
                .extracting(ClassDeclaration.Property::name, ClassDeclaration.Property::condition)
                .containsExactly(
                        tuple("ReplicatedMovement", Condition.SIMULATED_OR_PHYSICS),
                        tuple("RemoteViewPitch", Condition.SKIP_OWNER),
                        tuple("MovementBase", Condition.SIMULATED_ONLY),
                        tuple("BoneName", Condition.SIMULATED_ONLY),
                        tuple("Location", Condition.SIMULATED_ONLY),
                        tuple("Rotation", Condition.SIMULATED_ONLY),
                        tuple("Location_2", Condition.NONE));
    }

    @Test
    void aCallIsReliableUnlessItWasSeenInAnUnreliableBunch() {
        ChannelWriter bell = replay.spawn(2, "Bell", HERE).send();
        bell.reliably().call("Ring", 1).field("Crack", new Bits()).send();
        bell.call("Ring", 1).send();

        assertThat(imported().classes.get("Bell").rpcs())
                .containsExactly(
                        new ClassDeclaration.Rpc("Ring", RpcKind.NET_MULTICAST, false, 1, null),
                        new ClassDeclaration.Rpc("Crack", RpcKind.NET_MULTICAST, true, 0, null));
    }

    @Test
    void theClassOfALevelActorIsInferredFromItsHandlesOrItsName() {
        replay.place("Door_C_3", "Door_C").set("RemoteRole", 1).send();
        replay.place("Lamp12_UAID_0A1B", "Lamp_C").set("RemoteRole", 1).send();
        replay.place("NorthGate", "Gate_C")
                .set("RemoteRole", 1)
                .set("bLocked", true)
                .send();
        replay.at(1).place("NorthGate2", "Gate_C").set("RemoteRole", 1).send();
        replay.place("Mystery_4", "Door_C").set("RemoteRole", 1).send();
        Imported match = imported();

        assertThat(match.spawns.values())
                .extracting(Spawn::className)
                .containsExactly("Door_C", "Lamp_C", "Gate_C", "Gate_C", "Mystery");
        assertThat(match.classes.get("Mystery").properties())
                .extracting(ClassDeclaration.Property::name)
                .containsExactly("RemoteRole");
        assertThat(match.assumptions()).contains("inferred from their properties and names: 5 of 5");
    }

    @Test
    void componentsOfOneNameOnOneClassPoolTheirClues() {
        replay.spawn(2, "Car", HERE).setOnComponent("Left", "Tank", "Fuel", 1).send();
        replay.spawn(4, "Cart", HERE)
                .setOnComponent("Front", "Wheel", "Wear", 1)
                .send();
        replay.at(1)
                .spawn(6, "Car", HERE)
                .setOnComponent("Left", "Tank", "Fuel", 1)
                .setOnComponent("Left", "Tank", "Leak", 1)
                .send();

        assertThat(imported().events("change")).contains("0 change 2 Left.Fuel 32");
    }

    @Test
    void anUnknownClassBorrowsLabelsButNoBase() {
        replay.spawn(2, "HeroState", null)
                .set("RemoteRole", 1)
                .set("PlayerNamePrivate", 1)
                .send();
        replay.spawn(4, "Box", null).set("RemoteRole", 1).send();
        replay.place("Mystery_4", "Box").set("RemoteRole", 1).send();

        assertThat(imported().classes.get("Mystery").base()).isEqualTo("Actor");
    }

    @Test
    void dataWithNoLabelKeepsItsSize() {
        Bits body = ChannelWriter.propertyList(7, new Bits().zeros(20)).zeros(12);
        replay.spawn(2, "Box", HERE)
                .set("Health", 1)
                .raw(new Bits().bit(true).bit(true).counted(body))
                .send();
        Imported match = imported();

        assertThat(match.events("change"))
                .containsExactly("0 change 2 Health 32", "0 change 2 Handle7 20", "0 change 2 UnnamedFields 12");
        assertThat(match.assumptions()).contains("50.0% of the bits");
    }
}
