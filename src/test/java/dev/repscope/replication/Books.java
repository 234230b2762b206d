package dev.repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.LossEvent;
import java.util.HashMap;
import java.util.Map;

/** Adds up one connection's bits at each level: properties and calls into bunches, and bunches into packets. */
final class Books implements ConnectionObserver {
    private static final int IP_AND_UDP_BYTES = 28;

    /** A header of 65 to 92 bits, a terminator, and up to 7 bits that fill the last byte. */
    private static final int LEAST_OVERHEAD_BITS = 65 + 1;

    private static final int MOST_OVERHEAD_BITS = 92 + 1 + 7;

    private long unclaimedRpcBits;
    private long bunchBits;
    private long packetBits;
    private long packets;

    @Override
    public void rpcDelivered(Call call, int bits) {
        unclaimedRpcBits += bits;
    }

    @Override
    public void lossEvent(LossEvent event) {
        if (event instanceof LossEvent.CallSetBack setBack) {
            unclaimedRpcBits += setBack.bits();
        } else if (event instanceof LossEvent.BunchResent resent) {
            bunchBits += resent.bits();
        }
    }

    @Override
    public void sent(Batch batch) {
        Map<Bunch, Long> propertyBits = new HashMap<>();
        for (int number = 0; number < batch.propertyCount(); number++) {
            propertyBits.merge(
                    batch.property(number).bunch(),
                    (long) batch.property(number).bits(),
                    Long::sum);
        }
        for (int number = 0; number < batch.bunchCount(); number++) {
            Bunch bunch = batch.bunch(number);
            assertThat(bunch.propertyBits()).isEqualTo(propertyBits.getOrDefault(bunch, 0L));
            assertThat(bunch.interpolatedBits()).isBetween(0L, bunch.totalBits());
            propertyBits.remove(bunch);
            unclaimedRpcBits -= bunch.rpcBits();
            bunchBits += bunch.headerBits()
                    + bunch.spawnBits()
                    + bunch.exportBits()
                    + bunch.framingBits()
                    + bunch.propertyBits()
                    + bunch.rpcBits();
        }
        assertThat(propertyBits).isEmpty();
        assertThat(unclaimedRpcBits).isZero();
    }

    @Override
    public void packetSent(int bytes) {
        assertThat(bytes - IP_AND_UDP_BYTES).isLessThanOrEqualTo(1024);
        packetBits += 8L * (bytes - IP_AND_UDP_BYTES);
        packets++;
    }

    /** Call it when no packet is open. Balancing often keeps the packets' padding from hiding a lost bunch. */
    void balance() {
        assertThat(unclaimedRpcBits).isZero();
        assertThat(packetBits - bunchBits).isBetween(packets * LEAST_OVERHEAD_BITS, packets * MOST_OVERHEAD_BITS);
        bunchBits = 0;
        packetBits = 0;
        packets = 0;
    }
}
