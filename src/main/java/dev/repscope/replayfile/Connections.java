package dev.repscope.replayfile;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.EngineClass;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.event.View;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Makes up what a replay lacks of each player: a connection, a controller and a camera. The camera follows the latest
 * pawn and looks the way it faces, and so stays where the player died (Z10).
 */
final class Connections {
    private static final class Seat {
        final long connection;
        final LiveActor controller;

        @Nullable
        LiveActor viewTarget;

        Seat(long connection, LiveActor controller) {
            this.connection = connection;
            this.controller = controller;
        }
    }

    private final TickGrid ticks;
    private final References references;
    private final Long2ObjectMap<Seat> seatsByConnection = new Long2ObjectOpenHashMap<>();

    Connections(TickGrid ticks, References references) {
        this.ticks = ticks;
        this.references = references;
    }

    void join(Player player, LiveActor state) {
        // Until there is a pawn to follow, the camera is at the controller.
        Vector start = player.start();
        EngineClass base = EngineClass.PLAYER_CONTROLLER;
        Spawn spawn = new Spawn(
                player.controllerId(), base.engineName(), null, start, start == null, false, null, ActorFields.NONE);
        LiveActor controller = new LiveActor(spawn, base, ticks);
        controller.player = player;
        state.player = player;
        seatsByConnection.put(player.connection(), new Seat(player.connection(), controller));
        ticks.add(sink -> {
            sink.connect(player.connection(), player.name(), controller.id(), LinkFields.UNCHANGED);
            sink.view(player.connection(), new View(0, null, null, null, null));
        });
        references.link(state, ActorField.OWNER, controller);
        player.controllerNetGuids().longStream().sorted().forEach(netGuid -> references.bind(netGuid, controller));
    }

    void leave(Player player) {
        ticks.add(sink -> sink.disconnect(player.connection()));
        seatsByConnection.remove(player.connection()).controller.destroy();
    }

    /** A pawn's PlayerState has become {@code state}. */
    void possess(LiveActor pawn, @Nullable LiveActor state) {
        Seat seat = state == null ? null : seatOf(state);
        if (seat != null) {
            pawn.player = seat.controller.player;
            seat.viewTarget = pawn;
            references.link(pawn, ActorField.OWNER, seat.controller);
            look(seat, pawn.yawDegrees, pawn.id());
        } else if (pawn.player != null) {
            pawn.player = null;
            pawn.link(ActorField.OWNER, null);
        }
    }

    void turn(LiveActor actor, double yawDegrees) {
        Seat seat = seatOf(actor);
        if (seat != null && actor.equals(seat.viewTarget) && actor.yawDegrees != yawDegrees) {
            look(seat, yawDegrees, null);
        }
        actor.yawDegrees = yawDegrees;
    }

    /** Whether a Client call on this actor reaches a player who is modelled (N2). */
    boolean hasOwningConnection(LiveActor actor) {
        for (LiveActor owner = actor; owner != null; owner = owner.linked(ActorField.OWNER)) {
            if (seatOf(owner) != null) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Seat seatOf(LiveActor actor) {
        return actor.player == null ? null : seatsByConnection.get(actor.player.connection());
    }

    private void look(Seat seat, double yawDegrees, @Nullable Long newTarget) {
        double yaw = Math.toRadians(yawDegrees);
        View view = new View(0, null, new Vector(StrictMath.cos(yaw), StrictMath.sin(yaw), 0), newTarget, null);
        ticks.add(sink -> sink.view(seat.connection, view));
    }
}
