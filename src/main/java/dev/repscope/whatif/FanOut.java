package dev.repscope.whatif;

import dev.repscope.event.DeferringSink;
import dev.repscope.event.EventSink;
import java.util.List;
import java.util.function.Consumer;

/** Passes each event to several sinks, so that they share one reading of the recording. */
final class FanOut extends DeferringSink {
    private final EventSink[] sinks;

    FanOut(List<EventSink> sinks) {
        this.sinks = sinks.toArray(EventSink[]::new);
    }

    @Override
    protected void take(Consumer<EventSink> event) {
        for (EventSink sink : sinks) {
            event.accept(sink);
        }
    }

    @Override
    public void move(long actor, double x, double y, double z, int bits, boolean interpolated) {
        for (EventSink sink : sinks) {
            sink.move(actor, x, y, z, bits, interpolated);
        }
    }
}
