package dev.repscope.analysis;

import dev.repscope.traffic.Time;
import dev.repscope.world.Client;

/**
 * What one connection was sent.
 *
 * @param seconds for how long it was open within the window
 * @param bytesPerSecond as {@code bytes}, but at its full rate in a second that the window cuts
 * @param limitBytes its CurrentNetSpeed, the highest in each second
 * @param openChannels the most in each second
 */
public record ConnectionStats(
        Client client,
        Counts counts,
        double seconds,
        double meanOpenChannels,
        PerSecond bytes,
        PerSecond bytesPerSecond,
        PerSecond limitBytes,
        PerSecond saturatedTicks,
        PerSecond openChannels) {

    public long id() {
        return client.id();
    }

    /** Its name, or "connection" and its id. */
    public String label() {
        return client.toString();
    }

    /** NaN for a connection that lasted under a second, in which a single packet would make a huge rate. */
    public double meanBytesPerSecond() {
        return Time.reaches(seconds, 1) ? counts.get(Counter.BYTES) / seconds : Double.NaN;
    }

    public long p95BytesPerSecond() {
        return bytesPerSecond.percentile(95);
    }

    public long peakBytesPerSecond() {
        return bytesPerSecond.peak();
    }
}
