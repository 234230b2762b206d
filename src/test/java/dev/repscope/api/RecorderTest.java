package dev.repscope.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.GameOverride;
import dev.repscope.event.GameOverride.Edit;
import dev.repscope.event.Limits;
import dev.repscope.event.Role;
import dev.repscope.recording.EventLog;
import java.io.File;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecorderTest {
    private static final SessionSpec SESSION = SessionSpec.named("match");

    @TempDir
    Path folder;

    @Test
    void saysAllThatTheFormatOneFixtureHolds() {
        SessionSpec session = SessionSpec.named("format-1")
                .tickRate(32)
                .setting("RelevantTimeout", "2")
                .setting("MaxClientRate", "50000")
                .source("generated", "Every kind of event", List.of("Nothing is real."), List.of("Hitches"));
        try (Recorder recorder = Recorder.create(folder, session)) {
            declareClasses(recorder);
            populate(recorder);
            play(recorder);
        }

        assertThat(EventLog.of(folder)).isEqualTo(EventLog.of(Path.of("src/test/resources/recordings/format-1")));
    }

    @Test
    void saysAllThatTheFormatTwoFixtureHolds() {
        long last = (1L << 53) - 1;
        SessionSpec session = SessionSpec.named("format-2")
                .tickRate(32)
                .map("/Game/Maps/Lobby")
                .map("/Game/Maps/섬")
                .observed("Bag:NetUpdateFrequency", 12.5, 10, "It was updated 25 times in 2 s.")
                .source("plugin", "What format 2 added", List.of(), List.of());
        try (Recorder recorder = Recorder.create(folder, session)) {
            recorder.declare(ClassSpec.named("Bag")
                    .path("/Game/Bag.Bag_C")
                    .property("Items")
                    .multicast("Give", Reliability.RELIABLE, 16));
            recorder.tick(0);
            recorder.spawn(1, ActorSpec.of("Bag").at(100, 0, 0));
            recorder.spawn(last, ActorSpec.of("Actor"));
            recorder.connect(
                    1, null, Recorder.NO_ACTOR, new Link().rttMs(80).loss(0.05).jitterMs(12.5));
            recorder.view(1, new Camera().at(0, 0, 0).facing(1, 0, 0));
            recorder.tick(8);
            recorder.change(1, "Items", 40, Recorder.NEW_VALUE, 400);
            recorder.change(1, "Items", Recorder.SAME_BITS, -7, Recorder.SAME_BITS, last, 1);
            recorder.rpc(1, "Give", Recorder.SAME_BITS, last);
            recorder.override(1, 1, new Overrides().paused(true));
            recorder.link(1, new Link().loss(1));
            recorder.tick(32);
            recorder.override(1, 1, new Overrides().clearPaused());
            recorder.measured(1, 900, Recorder.NOT_COUNTED, 3);
            recorder.measuredReplication(41.25);
            recorder.measuredCapture(0.75);
            recorder.unmeasured("Bag", "Give");
            recorder.disconnect(1, "ConnectionTimeout");
            recorder.end();
        }

        assertThat(EventLog.of(folder)).isEqualTo(EventLog.of(Path.of("src/test/resources/recordings/format-2")));
    }

    @Test
    void saysWhatTheFixtureDoesNot() {
        try (Recorder recorder = Recorder.create(folder, SessionSpec.named("m").driver("Iris"))) {
            recorder.tickAt(12.5);
            recorder.spawn(1, ActorSpec.of("Actor"));
            recorder.connect(1);
            recorder.override(1, 1, new Overrides().clearPriority().clearDormant());
            recorder.endIncomplete("crashed");
        }

        assertThat(String.join("\n", EventLog.of(folder)))
                .contains("driver=Iris", "tickAt[12.5]", "end[false, crashed]")
                .contains(new GameOverride(Edit.keep(), Edit.clear(), Edit.clear()).toString());
    }

    @Test
    void eachFlagSetsItsOwnField() {
        Map<ActorField, Fields> fields = Map.of(
                ActorField.ALWAYS_RELEVANT, new Fields().alwaysRelevant(true),
                ActorField.ONLY_RELEVANT_TO_OWNER, new Fields().onlyRelevantToOwner(true),
                ActorField.USE_OWNER_RELEVANCY, new Fields().useOwnerRelevancy(true),
                ActorField.NET_TEMPORARY, new Fields().netTemporary(true),
                ActorField.HIDDEN, new Fields().hidden(true),
                ActorField.REP_PHYSICS, new Fields().repPhysics(true),
                ActorField.COLLISION, new Fields().collision(true),
                ActorField.ATTACHED_TO_SKELETAL_MESH, new Fields().attachedToSkeletalMesh(true));

        fields.forEach((field, given) -> assertThat(given.toEvent()).isEqualTo(ActorFields.NONE.withFlag(field, true)));
    }

    @Test
    void itsEnumsCoverTheEngines() {
        assertThat(Stream.of(Condition.values()).map(Condition::toEvent))
                .containsExactly(dev.repscope.event.Condition.values());
        assertThat(Stream.of(Dormancy.values()).map(Dormancy::toEvent))
                .containsExactly(dev.repscope.event.Dormancy.values());
        assertThat(Stream.of(RemoteRole.values()).map(RemoteRole::toEvent)).containsExactly(Role.values());
    }

    @Test
    void exposesNoTypeOfAnotherPackage() throws Exception {
        for (String file : new File("src/main/java/dev/repscope/api").list((dir, name) -> !name.contains("-"))) {
            Class<?> type = Class.forName("dev.repscope.api." + file.replace(".java", ""));
            Stream<String> signatures = Stream.of(
                            Stream.of(type.getMethods()).map(Method::toGenericString),
                            Stream.of(type.getConstructors()),
                            Stream.of(type.getFields()),
                            Stream.of(type.getInterfaces()),
                            Stream.of(type.getSuperclass()))
                    .flatMap(parts -> parts.map(Object::toString));

            assertThat(signatures)
                    .noneMatch(Pattern.compile("dev\\.repscope\\.(?!api\\.)|openhft")
                            .asPredicate());
        }
    }

    @Test
    void goesOnAfterARefusedEventButNotAfterTheEnd() {
        try (Recorder recorder = Recorder.create(folder, SESSION)) {
            assertRefused(() -> recorder.move(9, 0, 0, 0), "unknown actor 9", false);
            assertRefused(
                    () -> recorder.spawn(9, ActorSpec.of("Actor").fields(new Fields().netCullDistance(-5))),
                    "is -25",
                    false);
            recorder.end();
            assertRefused(() -> recorder.mark("late"), "has finished", true);
        }

        assertThat(EventLog.of(folder)).hasSize(2).endsWith("end[true, null]");
    }

    @Test
    void aRefusedSessionLeavesNothingBehind() {
        assertRefused(
                () -> Recorder.create(
                        folder.resolve("new"), SessionSpec.named("m").tickRate(0)),
                "tickRate is 0",
                true);

        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void replacesARecordingOnlyWhenAskedAndOnlyAtItsEnd() {
        Recorder.create(folder, SESSION).end();
        assertRefused(() -> Recorder.create(folder, SESSION), "Recorder.replace", true);

        Recorder.replace(folder, SessionSpec.named("unfinished")).close();
        assertThat(EventLog.of(folder).get(0)).contains("name=match");

        Recorder.replace(folder, SessionSpec.named("finished")).end();
        assertThat(EventLog.of(folder).get(0)).contains("name=finished");
    }

    private static void assertRefused(Runnable call, String message, boolean fatal) {
        assertThatThrownBy(call::run)
                .hasMessageContaining(message)
                .isInstanceOfSatisfying(
                        RecorderException.class, e -> assertThat(e.isFatal()).isEqualTo(fatal));
    }

    private static void declareClasses(Recorder recorder) {
        recorder.declare(ClassSpec.named("Hero")
                .base("Character")
                .fields(new Fields().netCullDistance(9_000).remoteRole(RemoteRole.AUTONOMOUS_PROXY))
                .property("ReplicatedMovement", 120)
                .property("Health")
                .property("Mood", 3, Condition.DYNAMIC)
                .component("Bag", Condition.NET_GROUP, "Red", "Blue")
                .property("Bag.Coins", 16, Condition.OWNER_ONLY)
                .multicast("Shout", Reliability.UNRELIABLE, 8)
                .clientRpc("Bag.ClientOpen", Reliability.RELIABLE, 0));
        Fields flags = new Fields()
                .alwaysRelevant(false)
                .onlyRelevantToOwner(false)
                .useOwnerRelevancy(false)
                .netTemporary(false)
                .hidden(false)
                .repPhysics(false)
                .collision(true)
                .attachedToSkeletalMesh(false);
        Fields rest = new Fields()
                .netPriority(1)
                .netUpdateFrequency(100)
                .minNetUpdateFrequency(2)
                .netCullDistanceSquared(225e6)
                .netDormancy(Dormancy.INITIAL);
        recorder.declare(ClassSpec.named("Chest").fields(flags).fields(rest));
        recorder.declare(ClassSpec.moreMembersOf("Chest").property("Lid", 1));
    }

    private static void populate(Recorder recorder) {
        recorder.tick(0);
        recorder.spawn(1, ActorSpec.of("PlayerController"));
        recorder.spawn(3, ActorSpec.of("PlayerController"));
        recorder.spawn(
                2,
                ActorSpec.of("Hero")
                        .name("홍길동")
                        .at(0, 0, 88.15)
                        .fields(new Fields().owner(1).instigator(2)));
        recorder.spawn(
                7, ActorSpec.of("Chest").name("Chest_7").at(500, 0, 0).placed().level("Cellar"));
        recorder.spawn(Limits.MAX_ID, ActorSpec.of("Actor").positionUnknown());
        recorder.connect(
                1,
                "Player 1",
                1,
                new Link()
                        .netSpeed(20_000)
                        .rttMs(40)
                        .silent(false)
                        .replay(false)
                        .groups("Red"));
        recorder.connect(Limits.MAX_ID);
        recorder.view(1, new Camera().target(2));
        recorder.view(
                1,
                new Camera()
                        .player(1)
                        .at(100, 0, 0)
                        .facing(0.1, -3, 0)
                        .target(Recorder.NO_ACTOR)
                        .controller(3));
        recorder.view(Limits.MAX_ID, new Camera().at(-1_000, 0, 0).facing(1, 0, 0));
        recorder.level(1, "Cellar", true);
    }

    private static void play(Recorder recorder) {
        recorder.tick(1);
        recorder.move(2, 10.01, -20.5, 0);
        recorder.moveInterpolated(2, 400, -20.5, 0, 96);
        recorder.change(2, "Health");
        recorder.change(2, "Bag.Coins", 12, -5);
        recorder.rpc(2, "Shout");
        recorder.tick(40);
        recorder.rpc(2, "Bag.ClientOpen", 64);
        recorder.condition(2, "Mood", Condition.OWNER_ONLY);
        recorder.active(2, "Health", false);
        recorder.link(1, new Link().rttMs(80.5).silent(false).groups());
        recorder.override(7, 1, new Overrides().relevant(true).priority(2.5));
        recorder.flushNetDormancy(7);
        recorder.change(7, "Lid", Recorder.SAME_BITS, Long.MAX_VALUE);
        recorder.forceNetUpdate(7);
        recorder.measured(1, 1_234, 3);
        recorder.mark("첫 교전");
        recorder.tick(64);
        recorder.override(7, 1, new Overrides().clearRelevant().dormant(false));
        recorder.set(2, new Fields().attachedTo(7).instigator(Recorder.NO_ACTOR));
        recorder.move(7, -250_000, 90_000, 0.07);
        recorder.level(1, "Cellar", false);
        recorder.measured(Limits.MAX_ID, 0);
        recorder.tearOff(Limits.MAX_ID);
        recorder.tick(96);
        recorder.destroy(2);
        recorder.rpc(2, "Shout");
        recorder.disconnect(Limits.MAX_ID);
        recorder.tick(128);
        recorder.end();
    }
}
