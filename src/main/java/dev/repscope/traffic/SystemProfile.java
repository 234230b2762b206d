package dev.repscope.traffic;

import dev.repscope.text.Units;
import java.util.List;
import java.util.Optional;
import java.util.function.LongToDoubleFunction;

/**
 * What stays the same about a replication system throughout a match.
 *
 * @param name as the Replication setting spells it
 * @param knobs the settings that it acts on and that {@code tune} may try
 * @param mostBytesPerSecond about the most that it sends to one connection, whatever the rate; it may be infinite
 */
public record SystemProfile(
        String name,
        List<TuningKnob> knobs,
        WireCosts costs,
        CallLimits calls,
        Vocabulary words,
        double mostBytesPerSecond) {
    /**
     * How many RPCs may wait.
     *
     * @param queueKey the setting that gives {@code queuedMulticasts}
     * @param queuedMulticasts the unreliable ones that can wait for an actor's next update
     * @param queueIsShared whether that is for all its functions together, and not for each
     * @param reliableSlots the reliable messages of one actor that can be unacknowledged
     */
    public record CallLimits(String queueKey, int queuedMulticasts, boolean queueIsShared, int reliableSlots) {}

    /**
     * The system's own terms.
     *
     * @param title such as "the default net driver"
     * @param grace what keeps an actor on a client once it is out of range, such as "RelevantTimeout"
     * @param priority what it sorts by, such as "priority" or "score"
     * @param channels whether actors have channels. If not, they are objects that are in a client's scope
     * @param priorityValue turns a priority of this contract, of which the highest goes first, into the system's own
     */
    public record Vocabulary(
            String title, String grace, String priority, boolean channels, LongToDoubleFunction priorityValue) {
        /** A heading for the count of actors that a client is being sent. */
        public String openActors() {
            return channels ? "Open channels" : "Objects in scope";
        }

        public String spell(long contractPriority) {
            return Units.precise(priorityValue.applyAsDouble(contractPriority));
        }
    }

    /**
     * A setting worth trying.
     *
     * @param cheaperValues for a setting of the server, values that cost less than the default; none for a class's
     * @param saves what those values save
     */
    public record TuningKnob(String key, List<Double> cheaperValues, String saves) {
        public static TuningKnob of(String key) {
            return new TuningKnob(key, List.of(), "");
        }

        /** Those that go beyond the present value. They run from the mildest to the boldest, and down unless they rise. */
        public List<Double> cheaperThan(double present) {
            boolean rising = cheaperValues.size() > 1 && cheaperValues.get(1) > cheaperValues.get(0);
            return cheaperValues.stream()
                    .filter(value -> rising ? value > present : value < present)
                    .toList();
        }
    }

    /**
     * Sizes for estimating what was never sent.
     *
     * @param updateHeaderBits the header of a small unreliable update
     * @param updateFramingBits what such an update pays around its properties
     * @param pieceBytes how much of a large message one reliable bunch carries
     *
     */
    public record WireCosts(int updateHeaderBits, int updateFramingBits, int pieceBytes) {}

    public Optional<TuningKnob> knob(String key) {
        return knobs.stream().filter(knob -> knob.key().equals(key)).findFirst();
    }
}
