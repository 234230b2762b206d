package dev.repscope.event;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a connection's link. Null leaves a field as it was.
 *
 * @param loss the share of packets lost, from 0 to 1, each way
 */
public record LinkFields(
        @Nullable Integer netSpeedBytesPerSecond,
        @Nullable Double rttMs,
        @Nullable Boolean silent,
        @Nullable Boolean replay,
        @Nullable List<String> groups,
        @Nullable Double loss,
        @Nullable Double jitterMs) {
    public static final LinkFields UNCHANGED = new LinkFields(null, null, null, null, null);

    /** Leaves loss and jitter as they were. */
    public LinkFields(
            @Nullable Integer netSpeedBytesPerSecond,
            @Nullable Double rttMs,
            @Nullable Boolean silent,
            @Nullable Boolean replay,
            @Nullable List<String> groups) {
        this(netSpeedBytesPerSecond, rttMs, silent, replay, groups, null, null);
    }

    LinkFields withGroups(List<String> others) {
        return new LinkFields(netSpeedBytesPerSecond, rttMs, silent, replay, others, loss, jitterMs);
    }
}
