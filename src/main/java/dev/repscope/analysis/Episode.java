package dev.repscope.analysis;

import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Saturated ticks of one connection that are less than a second apart.
 *
 * @param endSeconds the time of its last saturated tick
 * @param bytes sent during it, and just before it if they left the debt that began it
 * @param enoughBytesPerSecond a one-pass estimate of the rate that would have avoided it
 * @param peakDeferred the most actors put off in one tick
 * @param cutOffPriority of the last actor reached, on average; -1 if the debt let none be reached
 * @param classes the few that spent the most, their RPCs included
 * @param rpcs the few functions that spent the most
 * @param starved the few classes that waited longest
 */
public record Episode(
        Client client,
        double startSeconds,
        double endSeconds,
        int ticks,
        long bytes,
        long peakDebtBytes,
        int limitBytesPerSecond,
        long enoughBytesPerSecond,
        int peakDeferred,
        long cutOffPriority,
        List<Spender> classes,
        List<Spender> rpcs,
        List<Starved> starved) {

    /** A class, or one of its functions, and the bits that it took. */
    public record Spender(ActorType type, ActorType.@Nullable Rpc rpc, long bits) {
        public String name() {
            return rpc == null ? type.name() : type.name() + "." + rpc.name();
        }
    }

    /**
     * The waits of one class.
     *
     * @param longest the start of the longest
     * @param priority that actor's when it was last put off
     * @param hadChannel false if it had no channel, and so gained no priority by waiting (P5)
     */
    public record Starved(
            ActorType type, long waits, double longestSeconds, Sighting longest, long priority, boolean hadChannel) {}
}
