package dev.repscope.traffic;

import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;

/**
 * Something that happens only on an {@linkplain Connection#isImpaired impaired link}. A packet's fate is known as it is
 * written, so each is told then: what it says of the client comes true {@link Connection#transitSeconds} later. An
 * actor may have been destroyed by then. Times are the clock's.
 */
public sealed interface LossEvent {
    /** Why the client does not run a bunch when it should arrive. */
    enum Setback {
        /** Its packet, or that of one of its pieces, does not arrive. */
        LOST,
        /** It is unreliable, and the client has yet to get its channel's opening (K8). */
        DROPPED,
        /** It is reliable, and waits at the client for an earlier one of its channel (K6). */
        HELD
    }

    /** Follows the {@link ConnectionObserver#packetSent} of a packet that is lost or overtaken (K17). */
    record PacketLost(int bytes) implements LossEvent {}

    /** A packet arrives and is answered with a NAK, so that its contents are sent again (K8, K10). */
    record PacketRefused() implements LossEvent {}

    /** Comes before the bunch's batch. A reliable one is followed by {@link BunchRanLate}, unless the connection ends. Under
     * Iris only creations and destroys count as reliable, each loss of one is told, and a creation is given up once its
     * object leaves scope. */
    record BunchSetBack(Actor actor, Bunch.Kind kind, boolean reliable, Setback setback) implements LossEvent {}

    /** A reliable bunch, or one piece, is written again (K5). These {@code bits} are in no batch. */
    record BunchResent(Actor actor, Bunch.Kind kind, int bits) implements LossEvent {}

    /** A reliable bunch that was set back runs at last: an actor appears, goes or gets a call. */
    record BunchRanLate(Actor actor, Bunch.Kind kind, double sentSeconds) implements LossEvent {}

    /** These of the {@code bits} of a batch's bunch would not have been sent but for a NAK (K11, K12). */
    record ValuesResent(Actor actor, long bits) implements LossEvent {}

    /**
     * A property's value was in a bunch that is set back, and the client lacks it. Further losses of that property are
     * not told until it is made good. One {@link ValueArrivedLate} or {@link ValueNeverRepaired} follows, unless the
     * connection ends.
     */
    record ValueLost(Actor actor, ActorType.Property property) implements LossEvent {}

    /**
     * The client gets a value that was lost, or a newer one.
     *
     * @param sentSeconds when the first lost value was sent
     * @param delaySeconds its arrival delay, as {@link SentProperty#isDelayedByLoss} defines it; NaN where the wait was NaN, or spans an absence
     */
    record ValueArrivedLate(Actor actor, ActorType.Property property, double sentSeconds, double delaySeconds)
            implements LossEvent {}

    /** The channel closed before a lost value was repaired (K14). It matters most if the client keeps the actor. */
    record ValueNeverRepaired(Actor actor, ActorType.Property property, double sentSeconds, CloseReason reason)
            implements LossEvent {}

    /**
     * A call's {@code bits} were written, and it does not run when they should arrive. Its one outcome follows: at once
     * {@link Miss#PACKET_LOST} if it went unreliably; else {@link CallHeldUp} and a delivery of 0 bits, or that same
     * miss if the connection ends first, or {@link Miss#STILL_QUEUED} if the match does.
     */
    record CallSetBack(Call call, int bits, Setback setback) implements LossEvent {}

    /** A reliable call runs this much later than it would have, had nothing been lost. */
    record CallHeldUp(Call call, double seconds) implements LossEvent {}

    /** One end heard nothing from the other for ConnectionTimeout, and the connection is about to close (K18). */
    record TimedOut() implements LossEvent {}
}
