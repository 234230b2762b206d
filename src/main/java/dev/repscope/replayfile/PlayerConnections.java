package dev.repscope.replayfile;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.EngineClass;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.event.View;
import dev.repscope.retime.TickGrid;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Makes up what a replay lacks of each player: a connection, a controller and a camera. The camera follows the latest
 * pawn and looks the way it faces, and so stays where the player died (Z10).
 */
final class PlayerConnections {
    private static final class OpenConnection {
        final long id;
        final LiveActor controller;

        @Nullable
        LiveActor viewTarget;

        OpenConnection(long id, LiveActor controller) {
            this.id = id;
            this.controller = controller;
        }
    }

    private final TickGrid ticks;
    private final References references;
    private final Long2ObjectMap<OpenConnection> byId = new Long2ObjectOpenHashMap<>();

    PlayerConnections(TickGrid ticks, References references) {
        this.ticks = ticks;
        this.references = references;
    }

    /** The player's state has opened. */
    void join(ModelledPlayer player, LiveActor state) {
        if (!byId.containsKey(player.connection())) {
            connect(player);
        }
        state.player = player;
        references.link(state, ActorField.OWNER, byId.get(player.connection()).controller);
    }

    void connect(ModelledPlayer player) {
        // Until there is a pawn to follow, the camera is at the controller.
        Vector start = player.start();
        EngineClass base = EngineClass.PLAYER_CONTROLLER;
        Spawn spawn = new Spawn(
                player.controllerId(), base.engineName(), null, start, start == null, false, null, ActorFields.NONE);
        LiveActor controller = new LiveActor(spawn, base, ticks);
        controller.player = player;
        byId.put(player.connection(), new OpenConnection(player.connection(), controller));
        ticks.add(sink -> {
            sink.connect(player.connection(), player.name(), controller.id(), LinkFields.UNCHANGED);
            sink.view(player.connection(), new View(0, null, null, null, null));
        });

        player.controllerNetGuids().longStream().sorted().forEach(netGuid -> references.bind(netGuid, controller));
    }

    void leave(ModelledPlayer player) {
        ticks.add(sink -> sink.disconnect(player.connection(), null));
        byId.remove(player.connection()).controller.destroy();
    }

    /** A pawn's PlayerState has become {@code state}. */
    void possess(LiveActor pawn, @Nullable LiveActor state) {
        OpenConnection open = state == null ? null : connectionOf(state);
        if (open != null) {
            pawn.player = open.controller.player;
            open.viewTarget = pawn;
            references.link(pawn, ActorField.OWNER, open.controller);
            look(open, pawn.yawDegrees, pawn.id());
        } else if (pawn.player != null) {
            pawn.player = null;
            pawn.link(ActorField.OWNER, null);
        }
    }

    void turn(LiveActor actor, double yawDegrees) {
        OpenConnection open = connectionOf(actor);
        if (open != null && actor.equals(open.viewTarget) && actor.yawDegrees != yawDegrees) {
            look(open, yawDegrees, null);
        }
        actor.yawDegrees = yawDegrees;
    }

    /** Whether a Client call on this actor reaches a player who is modelled (N2). */
    boolean hasOwningConnection(LiveActor actor) {
        for (LiveActor owner = actor; owner != null; owner = owner.linked(ActorField.OWNER)) {
            if (connectionOf(owner) != null) {
                return true;
            }
        }
        return false;
    }

    /** Whether there is a connection, and none owns this actor. */
    boolean isUnownedWhileOpen(LiveActor actor) {
        return !byId.isEmpty() && !hasOwningConnection(actor);
    }

    private @Nullable OpenConnection connectionOf(LiveActor actor) {
        return actor.player == null ? null : byId.get(actor.player.connection());
    }

    private void look(OpenConnection open, double yawDegrees, @Nullable Long newTarget) {
        double yaw = Math.toRadians(yawDegrees);
        View view = new View(0, null, new Vector(StrictMath.cos(yaw), StrictMath.sin(yaw), 0), newTarget, null);
        ticks.add(sink -> sink.view(open.id, view));
    }
}
