package dev.repscope.event;

/** A match that can be played into a sink, from {@code session} to {@code end}. */
@FunctionalInterface
public interface EventSource {
    void playInto(EventSink sink);
}
