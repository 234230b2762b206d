package dev.repscope.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadAheadTest {
    private static final class Heard extends IgnoringSink {
        final List<String> events = new ArrayList<>();

        @Override
        public void move(long actor, double x, double y, double z, int bits, boolean interpolated) {
            events.add(List.of(actor, x, y, z, bits, interpolated).toString());
        }

        @Override
        public void rpc(long actor, String name, int bits, LongList refs) {
            events.add(actor + name + bits + refs);
        }
    }

    /** Like a recording, it uses one list for all its references. */
    private static EventSource source(int events, int movePercent) {
        return sink -> {
            SplittableRandom random = new SplittableRandom(events);
            LongList refs = LongArrayList.of(0);
            for (int number = 0; number < events; number++) {
                if (random.nextInt(100) < movePercent) {
                    sink.move(number, random.nextDouble(), 2, 3, number % 7 - 1, random.nextBoolean());
                } else {
                    refs.set(0, number);
                    sink.rpc(number, "Fire", 8, refs);
                }
            }
        };
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "512, 0", "4096, 100", "4097, 100", "50000, 50", "50000, 97"})
    void theSinkGetsTheSameEventsAndThenTheSameFailure(int events, int movePercent) {
        Heard direct = new Heard();
        source(events, movePercent).playInto(direct);
        InputException failure = new InputException("damaged");
        Heard whole = new Heard();
        Heard failed = new Heard();

        ReadAhead.play(source(events, movePercent), whole);
        assertThatThrownBy(() -> ReadAhead.play(
                        sink -> {
                            source(events, movePercent).playInto(sink);
                            throw failure;
                        },
                        failed))
                .isSameAs(failure);

        assertThat(whole.events).hasSize(events).isEqualTo(direct.events).isEqualTo(failed.events);
    }

    @Test
    void aSinkThatFailsStopsAnEndlessSource() {
        AtomicBoolean stopped = new AtomicBoolean();
        EventSource endless = sink -> {
            try {
                while (true) {
                    sink.force(1);
                }
            } finally {
                stopped.set(true);
            }
        };
        IllegalStateException enough = new IllegalStateException();

        assertThatThrownBy(() -> ReadAhead.play(endless, new IgnoringSink() {
                    @Override
                    public void force(long actor) {
                        throw enough;
                    }
                }))
                .isSameAs(enough);

        assertThat(stopped).isTrue();
    }
}
