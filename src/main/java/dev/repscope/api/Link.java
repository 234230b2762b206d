package dev.repscope.api;

import dev.repscope.event.LinkFields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is known of a connection's link. A field that is not given keeps its value. */
public final class Link {
    private @Nullable Integer netSpeed;
    private @Nullable Double rttMs;
    private @Nullable Double loss;
    private @Nullable Double jitterMs;
    private @Nullable Boolean silent;
    private @Nullable Boolean replay;
    private @Nullable List<String> groups;

    /** Starts with no field given. */
    public Link() {}

    /** The connection's CurrentNetSpeed. If it is never given, the rate settings decide. */
    public Link netSpeed(int bytesPerSecond) {
        netSpeed = bytesPerSecond;
        return this;
    }

    /** The round trip. */
    public Link rttMs(double milliseconds) {
        rttMs = milliseconds;
        return this;
    }

    /** The share of packets lost, from 0 to 1, each way. */
    public Link loss(double share) {
        loss = share;
        return this;
    }

    /** How much the delay of a packet varies. */
    public Link jitterMs(double milliseconds) {
        jitterMs = milliseconds;
        return this;
    }

    /** Whether the server has heard nothing for so long that it has stopped replicating to this client. */
    public Link silent(boolean value) {
        silent = value;
        return this;
    }

    /** Whether this connection records a replay. */
    public Link replay(boolean value) {
        replay = value;
        return this;
    }

    /** All the net condition groups that the player is in. */
    public Link groups(String... names) {
        groups = List.of(names);
        return this;
    }

    LinkFields toEvent() {
        return new LinkFields(netSpeed, rttMs, silent, replay, groups, loss, jitterMs);
    }
}
