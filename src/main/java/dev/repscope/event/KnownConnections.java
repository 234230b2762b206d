package dev.repscope.event;

import static dev.repscope.event.EventSink.NONE;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;

/** Which connections are open, and which actor is each player's controller. */
final class KnownConnections {
    private record LocalPlayer(long connection, int index) {}

    private final LongOpenHashSet everConnected = new LongOpenHashSet();
    private final Long2ObjectOpenHashMap<long[]> controllersByConnection = new Long2ObjectOpenHashMap<>();
    private final Long2ObjectOpenHashMap<LocalPlayer> playerByController = new Long2ObjectOpenHashMap<>();

    void connect(long connection, long controller) {
        Values.checkId(connection, "connection");
        if (everConnected.contains(connection)) {
            throw new InputException(
                    "connection " + connection + " has connected before; expected a new id, as ids are never reused");
        }
        Limits.require(controllersByConnection.size() + 1L, Limits.MAX_OPEN_CONNECTIONS, "connections open at once");
        Limits.require(everConnected.size() + 1L, Limits.MAX_TOTAL_CONNECTIONS, "connections in one match");
        checkAvailable(controller, new LocalPlayer(connection, 0));
        long[] controllers = new long[Limits.MAX_SPLIT_SCREEN_PLAYERS];
        Arrays.fill(controllers, NONE);
        everConnected.add(connection);
        controllersByConnection.put(connection, controllers);
        assignController(connection, 0, controller);
    }

    void assignController(long connection, int index, long controller) {
        long[] controllers = controllersOf(connection);
        LocalPlayer player = new LocalPlayer(connection, index);
        checkAvailable(controller, player);
        playerByController.remove(controllers[index]);
        controllers[index] = controller;
        if (controller != NONE) {
            playerByController.put(controller, player);
        }
    }

    void disconnect(long connection) {
        for (long controller : controllersOf(connection)) {
            playerByController.remove(controller);
        }
        controllersByConnection.remove(connection);
    }

    void requireOpen(long connection) {
        if (!controllersByConnection.containsKey(connection)) {
            Values.checkId(connection, "connection");
            throw new InputException(
                    everConnected.contains(connection)
                            ? "connection " + connection + " has disconnected; expected an open connection"
                            : "unknown connection " + connection + "; expected the id of an earlier connect");
        }
    }

    private long[] controllersOf(long connection) {
        requireOpen(connection);
        return controllersByConnection.get(connection);
    }

    private void checkAvailable(long controller, LocalPlayer claimant) {
        LocalPlayer holder = playerByController.get(controller);
        if (holder != null && !holder.equals(claimant)) {
            throw new InputException("controller " + controller + " already belongs to player " + holder.index()
                    + " of connection " + holder.connection() + "; expected an actor that no other player uses");
        }
    }
}
