package dev.repscope.replication.link;

import dev.repscope.settings.LinkSettings;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Time;

/** One way along an impaired link: which packets it loses, and how long the others take (K1, K17, K21, K23). */
final class Direction {
    private final PacketDraws draws;
    private final LinkSettings.Emulation emulation;
    private final double tickRateHz;
    private final double burstTicks;
    private final int leastTicks;

    private double loss;
    private double jitterTicks;
    private long steadyTicks;

    private long burstTick = Long.MIN_VALUE;
    private boolean inBurst;

    Direction(long seed, long connection, boolean toClient, Settings settings) {
        LinkSettings link = settings.link();
        this.draws = new PacketDraws(seed, connection, toClient);
        this.emulation = toClient ? link.outgoing() : link.incoming();
        this.tickRateHz = settings.tickRateHz();
        this.burstTicks = link.lossBurstMs() / 1000 * tickRateHz;
        // An answer is read in the next tick's phase (a) at the soonest.
        this.leastTicks = toClient ? 0 : 1;
    }

    /** Takes the link's own state, on top of which the emulation acts. */
    void adopt(double ownLoss, double jitterMs, long oneWayTicks) {
        loss = ownLoss + emulation.loss() * (1 - ownLoss);
        jitterTicks = jitterMs / 1000 * tickRateHz;
        steadyTicks = oneWayTicks;
    }

    /** Whether the packet at this place in the tick is lost, or overtaken and so discarded. Ticks must not go back. */
    boolean loses(long tick, int place) {
        if (burstTick != tick && hasBursts()) {
            boolean follows = burstTick == tick - 1;
            inBurst = follows ? isInBurstAfter(inBurst, tick) : draws.forBurst(tick) < loss;
            burstTick = tick;
        }
        return isDropped(tick, place, inBurst) || (emulation.oddLagMs() > 0 && isOvertaken(tick));
    }

    /** For every packet of the tick, before it waits for those ahead of it. */
    long tripTicks(long tick) {
        double spreadMs = emulation.maxLagMs() - emulation.minLagMs();
        double lagMs = emulation.minLagMs() + draws.forLag(tick) * spreadMs + (tick & 1) * emulation.oddLagMs();
        long lagTicks = Time.ticksToReach(Math.max(0, lagMs) / 1000, tickRateHz);
        long jitter = Math.round((2 * draws.forJitter(tick) - 1) * jitterTicks);
        return Math.max(leastTicks, steadyTicks + jitter) + lagTicks;
    }

    private boolean hasBursts() {
        return burstTicks > 0 && loss > 0 && loss < 1;
    }

    private boolean isDropped(long tick, int place, boolean burst) {
        return hasBursts() ? burst : draws.forLoss(tick, place) < loss;
    }

    private boolean isInBurstAfter(boolean burstBefore, long tick) {
        double meanTicks = Math.max(burstTicks, Math.max(1, loss / (1 - loss)));
        double draw = draws.forBurst(tick);
        return burstBefore ? draw >= 1 / meanTicks : draw < loss / (meanTicks * (1 - loss));
    }

    /** Looks ahead, as every later tick sends a packet too. */
    private boolean isOvertaken(long tick) {
        long arrival = tick + tripTicks(tick);
        boolean burst = inBurst;
        for (long later = tick + 1; later < arrival; later++) {
            burst = hasBursts() && isInBurstAfter(burst, later);
            if (later + tripTicks(later) < arrival && !isDropped(later, 0, burst)) {
                return true;
            }
        }
        return false;
    }
}
