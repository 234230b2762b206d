package dev.repscope.replayfile;

import dev.repscope.event.EngineClass;
import dev.repscope.event.Vector;
import dev.repscope.replayfile.format.Exports;
import dev.repscope.replayfile.format.RecordedValue;
import dev.repscope.replayfile.format.ReplayLimit;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import org.jspecify.annotations.Nullable;

/** Gathers what player states, pawns and the recorder's controller say of each other, and picks the players to model. */
final class PlayerFinder {
    /** What is known of one player state, by its NetGUID. */
    private static final class State {
        @Nullable
        Integer playerId;

        @Nullable
        String name;

        @Nullable
        Vector start;

        long owner;
        long pawnController;
        boolean bot;
        boolean hasPawn;
        boolean recorder;
    }

    /** A pawn's latest PlayerState and Controller, which come in either order. */
    private static final class Possession {
        long state;
        long controller;
    }

    private final Long2ObjectMap<State> states = new Long2ObjectOpenHashMap<>();
    private final Long2ObjectMap<Possession> possessions = new Long2ObjectOpenHashMap<>();
    private final LongSet recorderControllers = new LongOpenHashSet();

    void spawn(ReplayActor actor) {
        if (actor.isA(EngineClass.PLAYER_CONTROLLER)) {
            recorderControllers.add(actor.netGuid());
        }
    }

    void property(ReplayActor actor, StockProperty stock, RecordedValue value) {
        if (stock == StockProperty.NONE || stock == StockProperty.MOVEMENT) {
            return;
        }
        if (actor.isA(EngineClass.PLAYER_STATE)) {
            describe(state(actor.netGuid()), stock, value);
        } else if (actor.isA(EngineClass.PAWN)) {
            possess(actor, stock, value);
        } else if (actor.isA(EngineClass.PLAYER_CONTROLLER) && stock == StockProperty.PLAYER_STATE) {
            state(value.asReference()).recorder = true;
        }
    }

    /** The players to model, by the id of their player state. */
    Long2ObjectMap<ModelledPlayer> choose(
            ActorCatalog catalog, boolean recordedOnClient, ReplayImporter.Options options) {
        Long2ObjectMap<ModelledPlayer> players = new Long2ObjectLinkedOpenHashMap<>();
        for (ReplayActor actor : catalog.actors()) {
            if (actor.isA(EngineClass.PLAYER_STATE)) {
                State state = state(actor.netGuid());
                if ((options.allPlayers() && state.hasPawn && !isRecorder(state))
                        || isConnected(state, recordedOnClient)) {
                    boolean recordedThis = recordedOnClient && isConnected(state, true);
                    players.put(
                            actor.id(),
                            player(state, players.size() + 1, catalog.newId(), options.playerNames(), recordedThis));
                    ReplayLimit.PLAYERS.check(players.size());
                }
            }
        }
        return players;
    }

    /** A client is sent the Controller of its own pawns only. */
    private boolean isConnected(State state, boolean recordedOnClient) {
        return recordedOnClient ? state.pawnController != Exports.NULL : !state.bot && !isRecorder(state);
    }

    private boolean isRecorder(State state) {
        return state.recorder || recorderControllers.contains(state.owner);
    }

    private static ModelledPlayer player(
            State state, long connection, long controllerId, boolean showName, boolean recordedThis) {
        String name =
                state.playerId != null ? "Player " + state.playerId : "Player with no PlayerId (" + connection + ")";
        if (showName && state.name != null && !state.name.isBlank()) {
            name = state.name;
        }
        LongSet controllers = new LongOpenHashSet(new long[] {state.owner, state.pawnController});
        controllers.remove(Exports.NULL);
        return new ModelledPlayer(connection, name, controllerId, controllers, state.start, recordedThis);
    }

    private static void describe(State state, StockProperty stock, RecordedValue value) {
        switch (stock) {
            case PLAYER_ID -> state.playerId = value.asInt();
            case IS_BOT -> state.bot = value.isTrue();
            case OWNER -> state.owner = value.asReference() == Exports.NULL ? state.owner : value.asReference();
            case PLAYER_NAME -> {
                String name = value.asString();
                state.name = name == null ? null : UniqueNames.shortened(name);
            }
            default -> {}
        }
    }

    private void possess(ReplayActor pawn, StockProperty stock, RecordedValue value) {
        Possession possession = possessions.computeIfAbsent(pawn.id(), unused -> new Possession());
        if (stock == StockProperty.PLAYER_STATE) {
            possession.state = value.asReference();
        } else if (stock == StockProperty.CONTROLLER) {
            possession.controller = value.asReference();
        } else {
            return;
        }
        if (possession.state != Exports.NULL) {
            State state = state(possession.state);
            state.hasPawn = true;
            state.start = state.start != null ? state.start : pawn.location();
            state.pawnController = state.pawnController != Exports.NULL ? state.pawnController : possession.controller;
        }
    }

    private State state(long netGuid) {
        ReplayLimit.OBJECTS.check(states.size());
        return states.computeIfAbsent(netGuid, unused -> new State());
    }
}
