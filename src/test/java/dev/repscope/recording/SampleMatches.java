package dev.repscope.recording;

import static dev.repscope.event.EventSink.NONE;
import static dev.repscope.event.EventSink.NOT_COUNTED;
import static dev.repscope.event.EventSink.NO_BITS;
import static dev.repscope.event.EventSink.NO_REFS;
import static dev.repscope.event.EventSink.NO_VALUE;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.ClassDeclaration.Component;
import dev.repscope.event.ClassDeclaration.Property;
import dev.repscope.event.ClassDeclaration.Rpc;
import dev.repscope.event.Condition;
import dev.repscope.event.Dormancy;
import dev.repscope.event.EngineClass;
import dev.repscope.event.EventSink;
import dev.repscope.event.EventSource;
import dev.repscope.event.GameOverride;
import dev.repscope.event.GameOverride.Edit;
import dev.repscope.event.Limits;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Observation;
import dev.repscope.event.Positions;
import dev.repscope.event.Role;
import dev.repscope.event.RpcKind;
import dev.repscope.event.Session;
import dev.repscope.event.Source;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.event.View;
import it.unimi.dsi.fastutil.longs.LongList;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** SampleMatches to record. Their events are already canonical, so they must come back exactly. */
final class SampleMatches {
    private SampleMatches() {}

    static Path record(EventSource match, Path folder) {
        try (RecordingWriter writer = RecordingWriter.create(folder, false)) {
            match.playInto(writer);
        }
        return folder;
    }

    /** Actors that wander, jump, die and are replaced, in timed ticks. */
    static EventSource wander(int actors, int ticks) {
        return sink -> {
            Random random = new Random(actors);
            long[] ids = new long[actors];
            long nextId = 1;
            sink.session(Session.of("wander", 30));
            for (int tick = 0; tick < ticks; tick++) {
                sink.tickAt(100 + tick * 0.25);
                for (int i = 0; i < actors; i++) {
                    if (tick > 0 && random.nextInt(20) == 0) {
                        sink.destroy(ids[i]);
                        ids[i] = 0;
                    }
                    if (ids[i] == 0) {
                        ids[i] = nextId++;
                        sink.spawn(Spawn.of(ids[i], "Pawn", null, ActorFields.NONE));
                    }
                }
                for (int i = 0; i < actors; i++) {
                    long id = ids[random.nextBoolean() ? i : random.nextInt(actors)];
                    int bits = random.nextInt(3) - 1;
                    sink.move(
                            id, coordinate(random), coordinate(random), coordinate(random), bits, random.nextBoolean());
                }
            }
            sink.end(true, null);
        };
    }

    private static double coordinate(Random random) {
        return Positions.toCentimetres(random.nextLong() >> random.nextInt(24, 64));
    }

    /** What the format-1 fixture holds, so it must never change. */
    static void everyEvent(EventSink sink) {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("RelevantTimeout", "2");
        settings.put("MaxClientRate", "50000");
        Source source = new Source("generated", "Every kind of event", List.of("Nothing is real."), List.of("Hitches"));
        sink.session(new Session("format-1", 32, settings, null, source));
        declareClasses(sink);
        sink.tickNumber(0);
        populate(sink);
        sink.tickNumber(1);
        sink.move(2, 10.01, -20.5, 0, NO_BITS, false);
        sink.move(2, 400, -20.5, 0, 96, true);
        sink.change(2, "Health", NO_BITS, NO_VALUE, NO_BITS, NO_REFS);
        sink.change(2, "Bag.Coins", 12, -5, NO_BITS, NO_REFS);
        sink.rpc(2, "Shout", NO_BITS, NO_REFS);
        sink.tickNumber(40);
        sink.rpc(2, "Bag.ClientOpen", 64, NO_REFS);
        sink.condition(2, "Mood", Condition.OWNER_ONLY, null);
        sink.condition(2, "Health", null, false);
        sink.link(1, new LinkFields(null, 80.5, false, null, List.of()));
        sink.override(7, 1, new GameOverride(Edit.to(true), Edit.to(2.5), Edit.keep()));
        sink.flush(7);
        sink.change(7, "Lid", NO_BITS, Long.MAX_VALUE, NO_BITS, NO_REFS);
        sink.force(7);
        sink.measured(1, 1_234, 3, NOT_COUNTED);
        sink.mark("첫 교전");
        sink.tickNumber(64);
        sink.override(7, 1, new GameOverride(Edit.clear(), Edit.keep(), Edit.to(false)));
        sink.set(2, ActorFields.NONE.withActor(ActorField.ATTACHED_TO, 7).withActor(ActorField.INSTIGATOR, NONE));
        sink.move(7, -250_000, 90_000, 0.07, NO_BITS, false);
        sink.level(1, "Cellar", false);
        sink.measured(Limits.MAX_ID, 0, -1, NOT_COUNTED);
        sink.tearOff(Limits.MAX_ID);
        sink.tickNumber(96);
        sink.destroy(2);
        sink.rpc(2, "Shout", NO_BITS, NO_REFS);
        sink.disconnect(Limits.MAX_ID, null);
        sink.tickNumber(128);
        sink.end(true, null);
    }

    /** What the fixture of timed ticks holds, since one match cannot have both forms. */
    static void timedTicks(EventSink sink) {
        sink.session(new Session(null, 30, Map.of(), "Iris", null));
        sink.tickAt(1_000.5);
        sink.tickAt(1_000.75);
        sink.end(false, "the server crashed");
    }

    /** What the format-2 fixture holds: all that the format added. It must never change. */
    static void formatTwo(EventSink sink) {
        Observation rate = new Observation("Bag:NetUpdateFrequency", 12.5, 10, "It was updated 25 times in 2 s.");
        Source source = new Source(
                "plugin",
                "What format 2 added",
                List.of(),
                List.of(),
                List.of("/Game/Maps/Lobby", "/Game/Maps/섬"),
                List.of(rate));
        sink.session(new Session("format-2", 32, Map.of(), null, source));
        List<Rpc> give = List.of(new Rpc("Give", RpcKind.NET_MULTICAST, true, 16, null));
        sink.declareClass(new ClassDeclaration(
                "Bag",
                null,
                ActorFields.NONE,
                List.of(Property.of("Items", 32)),
                List.of(),
                give,
                false,
                "/Game/Bag.Bag_C"));
        sink.tickNumber(0);
        sink.spawn(Spawn.of(1, "Bag", new Vector(100, 0, 0), ActorFields.NONE));
        sink.spawn(Spawn.of(Limits.MAX_ID, "Actor", null, ActorFields.NONE));
        sink.connect(1, null, NONE, new LinkFields(null, 80.0, null, null, null, 0.05, 12.5));
        sink.view(1, View.at(new Vector(0, 0, 0), new Vector(1, 0, 0)));
        sink.tickNumber(8);
        sink.change(1, "Items", 40, NO_VALUE, 400, NO_REFS);
        sink.change(1, "Items", NO_BITS, -7, NO_BITS, LongList.of(Limits.MAX_ID, 1));
        sink.rpc(1, "Give", NO_BITS, LongList.of(Limits.MAX_ID));
        sink.override(1, 1, new GameOverride(Edit.keep(), Edit.keep(), Edit.keep(), Edit.to(true)));
        sink.link(1, new LinkFields(null, null, null, null, null, 1.0, null));
        sink.tickNumber(32);
        sink.override(1, 1, new GameOverride(Edit.keep(), Edit.keep(), Edit.keep(), Edit.clear()));
        sink.measured(1, 900, NOT_COUNTED, 3);
        sink.measuredReplication(41.25);
        sink.measuredCapture(0.75);
        sink.unmeasured("Bag", "Give");
        sink.disconnect(1, "ConnectionTimeout");
        sink.end(true, null);
    }

    private static void declareClasses(EventSink sink) {
        sink.declareClass(new ClassDeclaration(
                "Hero",
                "Character",
                ActorFields.NONE.withCullDistance(9_000).withRemoteRole(Role.AUTONOMOUS_PROXY),
                List.of(
                        Property.of(Property.MOVEMENT, 120),
                        Property.of("Health", 32),
                        new Property("Mood", 3, Condition.DYNAMIC, null),
                        new Property("Coins", 16, Condition.OWNER_ONLY, "Bag")),
                List.of(new Component("Bag", Condition.NET_GROUP, List.of("Red", "Blue"))),
                List.of(
                        new Rpc("Shout", RpcKind.NET_MULTICAST, false, 8, null),
                        new Rpc("ClientOpen", RpcKind.CLIENT, true, 0, "Bag")),
                false));
        ActorFields everyDefault = EngineClass.ACTOR.defaults().withDormancy(Dormancy.INITIAL);
        sink.declareClass(new ClassDeclaration("Chest", null, everyDefault, List.of(), List.of(), List.of(), false));
        List<Property> lid = List.of(Property.of("Lid", 1));
        sink.declareClass(new ClassDeclaration("Chest", null, ActorFields.NONE, lid, List.of(), List.of(), true));
    }

    private static void populate(EventSink sink) {
        sink.spawn(Spawn.of(1, "PlayerController", null, ActorFields.NONE));
        sink.spawn(Spawn.of(3, "PlayerController", null, ActorFields.NONE));
        ActorFields possessed = ActorFields.NONE.withActor(ActorField.OWNER, 1).withActor(ActorField.INSTIGATOR, 2);
        sink.spawn(new Spawn(2, "Hero", "홍길동", new Vector(0, 0, 88.15), false, false, null, possessed));
        sink.spawn(new Spawn(7, "Chest", "Chest_7", new Vector(500, 0, 0), false, true, "Cellar", ActorFields.NONE));
        sink.spawn(new Spawn(Limits.MAX_ID, "Actor", null, null, true, false, null, ActorFields.NONE));
        sink.connect(1, "Player 1", 1, new LinkFields(20_000, 40.0, false, false, List.of("Red")));
        sink.connect(Limits.MAX_ID, null, NONE, LinkFields.UNCHANGED);
        sink.view(1, View.of(2));
        sink.view(1, new View(1, new Vector(100, 0, 0), new Vector(0.1, -3, 0), NONE, 3L));
        sink.view(Limits.MAX_ID, View.at(new Vector(-1_000, 0, 0), new Vector(1, 0, 0)));
        sink.level(1, "Cellar", true);
    }
}
