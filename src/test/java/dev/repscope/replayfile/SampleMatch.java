package dev.repscope.replayfile;

import dev.repscope.event.Vector;
import dev.repscope.replayfile.format.ChannelCloseReason;

/** A short match that uses every part of the format. */
final class SampleMatch {
    static final Vector START = new Vector(1000.5, -2000.5, 90);
    static final Vector NEXT = new Vector(1030.5, -2000.5, 90);

    private SampleMatch() {}

    static ReplayWriter in(Layout layout) {
        return writeTo(new ReplayWriter(layout));
    }

    static ReplayWriter writeTo(ReplayWriter replay) {
        Vector velocity = new Vector(300, 0, 0);
        replay.spawn(2, "Spectator", START)
                .asPlayerController()
                .refer("PlayerState", 4)
                .send();
        playerState(replay, 4, 255, "Recorder").send();
        playerState(replay, 6, 256, "Ada").send();
        ChannelWriter pawn = replay.spawn(8, "Hero_C", START)
                .move(START, velocity)
                .refer("PlayerState", 6)
                .refer("Controller", 100);
        pawn.set("ReplicatedMovementMode", 1).sendInTwoParts();
        ChannelWriter door =
                replay.place("Door_7", "Door_C").set("RemoteRole", 1).close(ChannelCloseReason.DORMANCY);
        replay.spawn(20, "Chatter", null).ofKind("Voice").send();
        replay.chunk(2, new Bits().bits(-1, 40))
                .chunk(3, new Bits().bits(-1, 40))
                .chunk(-1, new Bits().zeros(16));

        replay.at(0.1);
        pawn.set("ReplicatedMovement", replay.layout.movement(NEXT, 100, velocity, true));
        pawn.setOnSubobject(10, "Buff", "Stacks", 3)
                .deleteSubobject(10)
                .setOnComponent("Bag", "BagComponent", "Weight", 5);
        pawn.call("Shout", 16).field("Items", new Bits().bits(-1, 40)).send();

        replay.at(0.2);
        door.set("bOpen", true).close(ChannelCloseReason.DORMANCY);
        pawn.close(ChannelCloseReason.DESTROYED);
        replay.place("Crate_1", "Crate_C").sendDestructionNotice();
        return replay.at(0.3);
    }

    static ChannelWriter playerState(ReplayWriter replay, long netGuid, int playerId, String name) {
        return replay.spawn(netGuid, "HeroState", null)
                .set("PlayerId", playerId)
                .set("PlayerNamePrivate", new Bits().string(name));
    }
}
