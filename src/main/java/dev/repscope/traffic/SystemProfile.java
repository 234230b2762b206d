package dev.repscope.traffic;

import java.util.List;
import java.util.Optional;

/**
 * What stays the same about a replication system throughout a match.
 *
 * @param knobs the settings that it acts on and that {@code tune} may try
 */
public record SystemProfile(String name, List<TuningKnob> knobs, WireCosts costs) {
    /**
     * A setting worth trying.
     *
     * @param cheaperValues values that cost less than the default; empty if they depend on the match
     * @param saves what those values save
     */
    public record TuningKnob(String key, List<Double> cheaperValues, String saves) {
        public static TuningKnob of(String key) {
            return new TuningKnob(key, List.of(), "");
        }
    }

    /**
     * Sizes for estimating what was never sent.
     *
     * @param updateHeaderBits the header of a small unreliable update
     * @param updateFramingBits what such an update pays around its properties
     * @param pieceBytes how much of a large message one reliable bunch carries
     * @param packetOverhead the counted bytes of a full packet for each byte of bunches in it
     */
    public record WireCosts(int updateHeaderBits, int updateFramingBits, int pieceBytes, double packetOverhead) {}

    public Optional<TuningKnob> knob(String key) {
        return knobs.stream().filter(knob -> knob.key().equals(key)).findFirst();
    }
}
