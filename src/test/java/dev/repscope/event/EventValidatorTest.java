package dev.repscope.event;

import static dev.repscope.event.ActorField.ATTACHED_TO;
import static dev.repscope.event.ActorField.INSTIGATOR;
import static dev.repscope.event.ActorField.NET_UPDATE_FREQUENCY;
import static dev.repscope.event.ActorField.OWNER;
import static dev.repscope.event.EventSink.NONE;
import static dev.repscope.event.EventSink.NOT_COUNTED;
import static dev.repscope.event.EventSink.NO_BITS;
import static dev.repscope.event.EventSink.NO_REFS;
import static dev.repscope.event.EventSink.NO_VALUE;
import static dev.repscope.event.LinkFields.UNCHANGED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repscope.event.ClassDeclaration.Component;
import dev.repscope.event.ClassDeclaration.Property;
import dev.repscope.event.ClassDeclaration.Rpc;
import dev.repscope.event.GameOverride.Edit;
import dev.repscope.recording.EventLog;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class EventValidatorTest {
    private static final ActorFields NO_FIELDS = ActorFields.NONE;

    private final List<String> passed = new ArrayList<>();
    private final EventValidator validator = new EventValidator(EventLog.into(passed));

    /** Actor 1 controls connection 1 and owns 2, to which 3 is attached. Actor 9 and connection 9 are gone. */
    @BeforeEach
    void startAMatch() {
        validator.session(Session.of("m", 30));
        validator.declareClass(new ClassDeclaration(
                "Barrel",
                null,
                NO_FIELDS,
                List.of(Property.of("Health", 32), new Property("Open", 1, Condition.NONE, "Lid")),
                List.of(new Component("Lid", Condition.NET_GROUP, List.of("Red"))),
                List.of(new Rpc("Explode", RpcKind.NET_MULTICAST, true, 0, null)),
                false));
        validator.spawn(barrel(1, NO_FIELDS));
        validator.spawn(barrel(2, refer(OWNER, 1)));
        validator.spawn(barrel(3, refer(ATTACHED_TO, 2)));
        validator.spawn(barrel(9, NO_FIELDS));
        validator.destroy(9);
        validator.connect(1, null, 1, UNCHANGED);
        validator.connect(9, null, NONE, UNCHANGED);
        validator.disconnect(9, null);
        passed.clear();
    }

    static Stream<Arguments> senselessEvents() {
        Vector origin = new Vector(0, 0, 0);
        GameOverride infinite = new GameOverride(Edit.keep(), Edit.to(Double.POSITIVE_INFINITY), Edit.keep());
        return Stream.of(
                refusal("a second session", sink -> sink.session(Session.of("m", 30))),
                refusal("unknown actor 5", sink -> sink.force(5)),
                refusal("actor id is -1", sink -> sink.flush(-1)),
                refusal("actor id is 9007199254740992", sink -> sink.spawn(barrel(1L << 53, NO_FIELDS))),
                refusal("actor 9 was spawned before", sink -> sink.spawn(barrel(9, NO_FIELDS))),
                refusal("actor 9 was destroyed", sink -> sink.move(9, 0, 0, 0, NO_BITS, false)),
                refusal("actor 9 was destroyed", sink -> sink.destroy(9)),
                refusal("actor 9 was destroyed", sink -> sink.tearOff(9)),
                refusal("unknown instigator 5", sink -> sink.set(1, refer(INSTIGATOR, 5))),
                refusal("owner 2 would put actor 1 in an owner cycle", sink -> sink.set(1, refer(OWNER, 2))),
                refusal("owner cycle", sink -> sink.spawn(barrel(4, refer(OWNER, 4)))),
                refusal("attachment cycle", sink -> sink.set(2, refer(ATTACHED_TO, 3))),
                refusal("position y is NaN", sink -> sink.move(1, 0, Double.NaN, 0, NO_BITS, false)),
                refusal("limit of 10000000000", sink -> sink.move(1, 0, 0, -2e10, NO_BITS, false)),
                refusal("bits is -2", sink -> sink.change(1, "Health", -2, NO_VALUE, NO_BITS, NO_REFS)),
                refusal("limit of 16777216", sink -> sink.rpc(1, "Explode", Integer.MAX_VALUE, NO_REFS)),
                refusal(
                        "NetUpdateFrequency is -1",
                        sink -> sink.set(1, NO_FIELDS.withNumber(NET_UPDATE_FREQUENCY, -1))),
                refusal(
                        "no property \"Helth\"; nearest: Health",
                        sink -> sink.change(1, "Helth", NO_BITS, NO_VALUE, NO_BITS, NO_REFS)),
                refusal("no RPC \"Health\"", sink -> sink.rpc(1, "Health", NO_BITS, NO_REFS)),
                refusal("unknown class \"Barel\"", sink -> sink.spawn(Spawn.of(4, "Barel", null, NO_FIELDS))),
                refusal(
                        "positionUnknown",
                        sink -> sink.spawn(new Spawn(4, "Actor", null, origin, true, false, null, NO_FIELDS))),
                refusal("COND_NetGroup", sink -> sink.condition(1, "Health", Condition.NET_GROUP, null)),
                refusal(
                        "COND_NetGroup",
                        sink -> sink.declareClass(with(new Property("P", 1, Condition.NET_GROUP, null)))),
                refusal(
                        "no component \"Lid\"",
                        sink -> sink.declareClass(with(new Property("P", 1, Condition.NONE, "Lid")))),
                refusal("bits of property P is -1", sink -> sink.declareClass(with(Property.of("P", -1)))),
                refusal("not blank", sink -> sink.declareClass(with(Property.of(" ", 1)))),
                refusal("the limit is 256", sink -> sink.declareClass(with(Property.of("p".repeat(257), 1)))),
                refusal(
                        "cannot refer to an actor",
                        sink -> sink.declareClass(bare("New", null, refer(OWNER, 1), false))),
                refusal(
                        "expected members only",
                        sink -> sink.declareClass(bare("Barrel", null, NO_FIELDS.withCullDistance(1), true))),
                refusal("another base", sink -> sink.declareClass(bare("Barrel", "Pawn", NO_FIELDS, true))),
                refusal("unknown connection 5", sink -> sink.level(5, "Cellar", true)),
                refusal("connection 9 has disconnected", sink -> sink.link(9, UNCHANGED)),
                refusal("connection 9 has connected before", sink -> sink.connect(9, null, NONE, UNCHANGED)),
                refusal("belongs to player 0 of connection 1", sink -> sink.connect(2, null, 1, UNCHANGED)),
                refusal("belongs to player 0 of connection 1", sink -> sink.view(1, new View(1, null, null, null, 1L))),
                refusal("player is 8", sink -> sink.view(1, new View(8, null, null, null, null))),
                refusal("direction is [0,0,0]", sink -> sink.view(1, View.at(origin, origin))),
                refusal("unknown target 5", sink -> sink.view(1, View.of(5))),
                refusal("netSpeed is 0", sink -> sink.link(1, new LinkFields(0, null, null, null, null))),
                refusal("rttMs is -0.5", sink -> sink.link(1, new LinkFields(null, -0.5, null, null, null))),
                refusal("priority is Infinity", sink -> sink.override(1, 1, infinite)),
                refusal("bytes is -1", sink -> sink.measured(1, -1, 0, NOT_COUNTED)),
                refusal("tick n is -1", sink -> sink.tickNumber(-1)),
                refusal("the limit is 1,000,000", sink -> sink.tickNumber(Long.MAX_VALUE)),
                refusal("seconds between two ticks", sink -> sink.tickNumber(900_000)),
                refusal("tick t is NaN", sink -> sink.tickAt(Double.NaN)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("senselessEvents")
    void refusesAnEventThatMakesNoSense(String message, Consumer<EventSink> event) {
        assertRefused(message, () -> event.accept(validator));
        assertThat(passed).isEmpty();
    }

    @Test
    void aRefusedEventChangesNothing() {
        assertRefused("cycle", () -> validator.set(2, refer(OWNER, NONE).withActor(ATTACHED_TO, 3)));
        assertRefused("cycle", () -> validator.set(1, refer(OWNER, 2)));
        assertRefused(
                "unknown owner",
                () -> validator.spawn(new Spawn(4, "Barrel", null, null, false, false, "CELLAR", refer(OWNER, 5))));
        assertRefused("already belongs", () -> validator.connect(2, null, 1, UNCHANGED));
        assertRefused("tick n", () -> validator.tickNumber(-1));

        validator.spawn(barrel(4, NO_FIELDS));
        validator.connect(2, null, 4, UNCHANGED);
        validator.level(2, "Cellar", true);
        validator.tickAt(1);

        assertThat(passed).hasSize(4).contains("level[2, Cellar, true]");
    }

    @Test
    void passesOnCanonicalNamesAndRoundedPositions() {
        validator.change(1, "LID.open", NO_BITS, 7, NO_BITS, NO_REFS);
        validator.rpc(9, "explode", NO_BITS, NO_REFS);
        validator.move(1, 1.004, -0.004, 2.996, NO_BITS, true);
        validator.level(1, "Cellar", true);
        validator.link(1, new LinkFields(null, null, null, null, List.of("RED")));
        validator.spawn(new Spawn(4, "BARREL", null, new Vector(0.126, 0, 0), false, false, "cellar", NO_FIELDS));

        assertThat(passed)
                .startsWith(
                        "change[1, Lid.Open, -1, 7, -1, []]",
                        "rpc[9, Explode, -1, []]",
                        "move[1, 1.0, 0.0, 3.0, -1, true]");
        assertThat(passed.get(4)).contains("groups=[Red]");
        assertThat(passed.get(5)).contains("className=Barrel", "x=0.13,", "level=Cellar");
    }

    @Test
    void anExtensionReachesSubclassesAndNoOtherClass() {
        validator.declareClass(bare("Keg", "Barrel", NO_FIELDS, false));
        validator.declareClass(bare("SmallKeg", "Keg", NO_FIELDS, false));
        validator.declareClass(bare("Vat", "Barrel", NO_FIELDS, false));
        List<Property> tap = List.of(new Property("Tap", 1, Condition.NONE, "LID"));
        validator.declareClass(new ClassDeclaration("Keg", null, NO_FIELDS, tap, List.of(), List.of(), true));
        validator.spawn(Spawn.of(4, "SmallKeg", null, NO_FIELDS));
        validator.spawn(Spawn.of(5, "Vat", null, NO_FIELDS));
        validator.change(4, "lid.tap", NO_BITS, 7, NO_BITS, NO_REFS);

        assertThat(passed).endsWith("change[4, Lid.Tap, -1, 7, -1, []]");
        assertRefused("declares no property", () -> validator.change(5, "Lid.Tap", NO_BITS, 7, NO_BITS, NO_REFS));
    }

    @Test
    void aReferenceToADestroyedActorIsNull() {
        validator.set(1, refer(OWNER, 9));
        validator.view(1, View.of(9));
        validator.connect(2, null, 9, UNCHANGED);

        assertThat(passed)
                .containsExactly(
                        "set[1, {OWNER=-1}]",
                        "view[1, " + View.of(NONE) + "]",
                        "connect[2, null, -1, " + UNCHANGED + "]");
    }

    @Test
    void aControllerIsFreeOnceItsPlayerLeavesOrTakesAnother() {
        validator.view(1, new View(0, null, null, null, 2L));
        validator.connect(2, null, 1, UNCHANGED);
        validator.disconnect(1, null);
        validator.connect(3, null, 2, UNCHANGED);

        assertThat(passed).hasSize(4);
    }

    @Test
    void timeMayStandStillWithinAMicrosecondButNotGoBack() {
        validator.tickAt(10);
        validator.tickAt(9.999_999);

        assertRefused("tick t is 9.999998; expected 10 or more", () -> validator.tickAt(9.999_998));
        assertRefused("expected t", () -> validator.tickNumber(5));
        assertRefused("the limit is 21,600", () -> validator.tickAt(1e300));
        assertThat(passed).containsExactly("tickAt[10.0]", "tickAt[10.0]");
    }

    @Test
    void tickNumbersOnlyRiseAndOnlyForAWeek() {
        IntStream.rangeClosed(0, 28).forEach(step -> validator.tickNumber(step * 648_000L));

        assertRefused("expected 18144001 or more", () -> validator.tickNumber(18_144_000));
        assertRefused("seconds in one match", () -> validator.tickNumber(18_144_001));
        assertRefused("expected n", () -> validator.tickAt(1));
    }

    @Test
    void eventsComeBetweenSessionAndEnd() {
        validator.end(true, null);

        assertRefused("after end", () -> validator.mark("late"));
        assertRefused("before session", () -> new EventValidator(validator).mark("early"));
    }

    @Test
    void joiningTwoChainsCannotPassTheDepthLimit() {
        for (int id = 100; id <= 165; id++) {
            validator.spawn(barrel(id, id == 100 || id == 130 ? NO_FIELDS : refer(OWNER, id - 1)));
        }

        assertRefused("chain of owners: 65, and the limit is 64", () -> validator.set(130, refer(OWNER, 129)));
        validator.destroy(165);
        validator.set(130, refer(OWNER, 129));
        assertRefused("chain of owners: 65", () -> validator.set(100, refer(OWNER, 1)));
        validator.destroy(140);
        validator.set(100, refer(OWNER, 164));
    }

    @Test
    void connectionsAreLimitedOnlyWhileOpen() {
        IntStream.range(1, Limits.MAX_OPEN_CONNECTIONS).forEach(i -> validator.connect(100 + i, null, NONE, UNCHANGED));

        assertRefused("the limit is 1,024", () -> validator.connect(2, null, NONE, UNCHANGED));
        validator.disconnect(1, null);
        validator.connect(2, null, NONE, UNCHANGED);
    }

    @Test
    void inheritedMembersCountTowardsTheLimits() {
        validator.declareClass(with(IntStream.range(0, 10_000)
                .mapToObj(i -> Property.of("P" + i, 1))
                .toArray(Property[]::new)));
        List<Property> oneMore = List.of(Property.of("More", 1));
        IntStream.range(0, 28).forEach(i -> validator.declareClass(bare("Sub" + i, "New", NO_FIELDS, false)));

        assertRefused(
                "members in one class",
                () -> validator.declareClass(
                        new ClassDeclaration("New", null, NO_FIELDS, oneMore, List.of(), List.of(), true)));
        assertRefused("members in all classes", () -> validator.declareClass(bare("Last", "New", NO_FIELDS, false)));
    }

    private static void assertRefused(String message, Runnable event) {
        assertThatThrownBy(event::run).isInstanceOf(InputException.class).hasMessageContaining(message);
    }

    private static Arguments refusal(String message, Consumer<EventSink> event) {
        return Arguments.of(message, event);
    }

    private static Spawn barrel(long id, ActorFields fields) {
        return Spawn.of(id, "Barrel", null, fields);
    }

    private static ActorFields refer(ActorField field, long actor) {
        return NO_FIELDS.withActor(field, actor);
    }

    private static ClassDeclaration with(Property... properties) {
        return new ClassDeclaration("New", null, NO_FIELDS, List.of(properties), List.of(), List.of(), false);
    }

    private static ClassDeclaration bare(String name, String base, ActorFields fields, boolean extend) {
        return new ClassDeclaration(name, base, fields, List.of(), List.of(), List.of(), extend);
    }
}
