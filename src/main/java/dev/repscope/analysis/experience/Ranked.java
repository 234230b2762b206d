package dev.repscope.analysis.experience;

import dev.repscope.analysis.Window;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The most noticeable events of one connection. Most lose their place again, and are never put into words. */
final class Ranked {
    /** When something happened, and the moment to ask about. */
    record Span(double seconds, double untilSeconds, double askSeconds) {
        static Span at(double seconds) {
            return new Span(seconds, seconds, seconds);
        }
    }

    /** The actor that it happened to. Events of different {@code subtopic}s do not repeat each other. */
    record About(Actor actor, double distanceCm, @Nullable String property, String subtopic) {
        About(Actor actor, double distanceCm) {
            this(actor, distanceCm, null);
        }

        About(Actor actor, double distanceCm, @Nullable String property) {
            this(actor, distanceCm, property, "");
        }
    }

    /** An event that has a place so far. The least is the lightest, then the latest, then the last by its text. */
    private static final class Candidate implements Comparable<Candidate> {
        final double weight;
        final double seconds;
        private final Supplier<PlayerEvent> wording;
        private @Nullable PlayerEvent worded;

        Candidate(double weight, double seconds, Supplier<PlayerEvent> wording) {
            this.weight = weight;
            this.seconds = seconds;
            this.wording = wording;
        }

        PlayerEvent event() {
            if (worded == null) {
                worded = wording.get();
            }
            return worded;
        }

        @Override
        public int compareTo(Candidate other) {
            if (weight != other.weight) {
                return Double.compare(weight, other.weight);
            }
            return seconds != other.seconds
                    ? Double.compare(other.seconds, seconds)
                    : other.event().text().compareTo(event().text());
        }
    }

    private final ActorNames names;
    private final Window window;
    private final Predicate<@Nullable Actor> wanted;
    private final IntSupplier room;
    private final PriorityQueue<Candidate> leastFirst = new PriorityQueue<>();
    private long offered;

    Ranked(ActorNames names, Window window, Predicate<@Nullable Actor> wanted, IntSupplier room) {
        this.wanted = wanted;
        this.names = names;
        this.window = window;
        this.room = room;
    }

    /** {@code clause} follows the actor's name, and must read nothing that changes. {@code factor} multiplies the cause's weight. */
    void add(EventCause cause, Span span, About about, double factor, Supplier<String> clause) {
        double weight = factor * cause.weightOf(about.actor.type(), about.distanceCm);
        if (admits(span, about, weight)) {
            ActorNames.Name name = names.of(about.actor);
            keep(
                    weight,
                    span,
                    () -> event(cause, span, about, weight, topicOf(cause, about), name + " " + clause.get() + "."));
        }
    }

    /** True if a wait this long is sure to earn no place even at the camera, which spares working it out. It is counted. */
    boolean turnsAway(
            EventCause cause, ActorType type, double waitedSeconds, double seconds, double untilSeconds, Actor actor) {
        double mostWeight = EventCause.lasting(waitedSeconds) * cause.weightOf(type, 0);
        boolean tooLight = leastFirst.size() >= room.getAsInt() && mostWeight < leastFirst.element().weight;
        if (tooLight && isAskedFor(seconds, untilSeconds, actor)) {
            offered++;
        }
        return tooLight;
    }

    /** For what befell the whole connection; {@code about} is the actor to ask about next, if there is one. */
    void addGeneral(EventCause cause, Span span, @Nullable About about, double factor, String text) {
        double weight = factor * cause.weight;
        if (admits(span, about, weight)) {
            String topic = cause.kind == PlayerEvent.Kind.VIEWER ? text : cause.toString();
            keep(weight, span, () -> event(cause, span, about, weight, topic, text));
        }
    }

    /** Drops what no longer fits, since the room shrinks as players join. */
    void trim() {
        while (leastFirst.size() > room.getAsInt()) {
            leastFirst.remove();
        }
    }

    Experience of(Client client) {
        return new Experience(
                client,
                leastFirst.stream()
                        .sorted(Comparator.reverseOrder())
                        .map(Candidate::event)
                        .toList(),
                offered - leastFirst.size());
    }

    private boolean isAskedFor(double seconds, double untilSeconds, @Nullable Actor actor) {
        return PlayerEvent.overlaps(window, seconds, untilSeconds) && wanted.test(actor);
    }

    private boolean admits(Span span, @Nullable About about, double weight) {
        if (!isAskedFor(span.seconds, span.untilSeconds, about == null ? null : about.actor)) {
            return false;
        }
        offered++;
        if (leastFirst.size() < room.getAsInt()) {
            return true;
        }
        Candidate least = leastFirst.element();
        return weight > least.weight || (weight == least.weight && span.seconds <= least.seconds);
    }

    private void keep(double weight, Span span, Supplier<PlayerEvent> worded) {
        leastFirst.add(new Candidate(weight, span.seconds, worded));
        trim();
    }

    private static String topicOf(EventCause cause, About about) {
        Actor actor = about.actor;
        boolean individual = actor.type().engineClass().isPawn()
                && cause != EventCause.CALL_OUT_OF_RANGE
                && cause != EventCause.LEFT_BEHIND;
        return cause + " " + actor.type() + (individual ? " " + actor.id() : "") + about.subtopic;
    }

    private PlayerEvent event(
            EventCause cause, Span span, @Nullable About about, double weight, String topic, String text) {
        return new PlayerEvent(
                cause.kind,
                span.seconds,
                span.untilSeconds,
                Math.min(span.askSeconds, window.toSeconds()),
                about == null ? null : about.actor,
                about == null ? null : about.property,
                about == null ? Double.NaN : about.distanceCm,
                weight,
                topic,
                text);
    }
}
