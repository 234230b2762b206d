package dev.repscope.settings;

import static dev.repscope.settings.Key.CONFIGURED_INTERNET_SPEED;
import static dev.repscope.settings.Key.CONFIGURED_LAN_SPEED;
import static dev.repscope.settings.Key.LAN;
import static dev.repscope.settings.Key.MAX_CLIENT_RATE;
import static dev.repscope.settings.Key.MAX_INTERNET_CLIENT_RATE;
import static dev.repscope.settings.Key.NET_SPEED;

import java.util.List;

/**
 * CurrentNetSpeed as client and server would agree it (B6).
 *
 * @param limit the setting that decides it
 * @param overrulesRecording whether it replaces a recorded {@code netSpeed} (Z26)
 */
record ConnectionRate(int bytesPerSecond, ServerAssignment limit, boolean overrulesRecording) {
    static final List<Key> KEYS =
            List.of(CONFIGURED_INTERNET_SPEED, CONFIGURED_LAN_SPEED, MAX_CLIENT_RATE, MAX_INTERNET_CLIENT_RATE);

    /** The engine ignores a MaxInternetClientRate up to this. */
    static final int IGNORED_INTERNET_CAP = 2500;

    private static final int LOWEST_REQUEST = 1800;

    static ConnectionRate of(List<ServerAssignment> assignments) {
        ServerValues values = asClientsSeeThem(assignments);
        if (values.isNumber(NET_SPEED)) {
            return new ConnectionRate(values.integer(NET_SPEED), values.get(NET_SPEED), true);
        }
        boolean asked = values.all().stream()
                .filter(given -> given.key() == LAN || KEYS.contains(given.key()))
                .anyMatch(given ->
                        given.origin().isUser() || (given.origin().isChosen() && !isRecorded(given, assignments)));
        ServerAssignment request = values.get(values.flag(LAN) ? CONFIGURED_LAN_SPEED : CONFIGURED_INTERNET_SPEED);
        if (request.integer() < LOWEST_REQUEST) {
            return new ConnectionRate(LOWEST_REQUEST, request, asked);
        }
        ServerAssignment cap = cap(values);
        ServerAssignment limit = cap.integer() < request.integer() ? cap : request;
        return new ConnectionRate(limit.integer(), limit, asked);
    }

    String describeLimit() {
        return limit.name() + " (" + limit.origin().label() + ")";
    }

    /** Leaves out requests that never reach a client. */
    static ServerValues asClientsSeeThem(List<ServerAssignment> assignments) {
        return new ServerValues(assignments.stream()
                .filter(given -> !isRequestInServerFile(given))
                .toList());
    }

    /** A client reads its request from its own files. */
    static boolean isRequestInServerFile(ServerAssignment assignment) {
        return assignment.key().home() == KeyHome.PLAYER && assignment.origin().serverOnly();
    }

    /** A project that repeats the recording's value leaves the recorded rates alone. */
    private static boolean isRecorded(ServerAssignment given, List<ServerAssignment> assignments) {
        return assignments.contains(new ServerAssignment(given.key(), given.value(), Origin.RECORDING));
    }

    /** The most that the server grants. */
    static ServerAssignment cap(ServerValues values) {
        int internet = values.integer(MAX_INTERNET_CLIENT_RATE);
        boolean lowered =
                !values.flag(LAN) && internet > IGNORED_INTERNET_CAP && internet < values.integer(MAX_CLIENT_RATE);
        return values.get(lowered ? MAX_INTERNET_CLIENT_RATE : MAX_CLIENT_RATE);
    }
}
