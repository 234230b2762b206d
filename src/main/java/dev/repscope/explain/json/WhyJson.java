package dev.repscope.explain.json;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.repscope.explain.facts.Cause;
import dev.repscope.explain.facts.Fix;
import dev.repscope.explain.facts.PairEvent;
import dev.repscope.explain.facts.PairEvent.Kind;
import dev.repscope.explain.facts.Subject;
import dev.repscope.explain.facts.Subject.Entity;
import dev.repscope.explain.wording.EventText;
import dev.repscope.explain.wording.Reasons;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A whole answer. {@code body} holds the fields that depend on the kind of question. */
public record WhyJson(
        int schema,
        Named actor,
        @JsonInclude(NON_NULL) @Nullable Named connection,
        @JsonInclude(NON_NULL) @Nullable String property,
        @JsonUnwrapped Record body,
        boolean complete,
        List<String> caveats) {

    public static WhyJson of(Subject subject, Record body, boolean complete, List<String> caveats) {
        Entity connection = subject.connection();
        return new WhyJson(
                1,
                Named.of(subject.actor()),
                connection == null ? null : Named.of(connection),
                subject.property(),
                body,
                complete,
                caveats);
    }

    public static Record notPresent(String verdict) {
        record NotPresent(String state, String verdict) {}
        return new NotPresent("not-present", verdict);
    }

    /** An enum constant as {@code not-relevant}. */
    static String id(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** An actor or a connection. */
    public record Named(
            long id,
            @Nullable String name,

            @JsonProperty("class") @JsonInclude(NON_NULL) @Nullable
            String type) {
        static Named of(Entity entity) {
            return new Named(entity.id(), entity.name(), entity.className());
        }
    }

    record Suggestion(double seconds, List<String> advice, List<String> set, boolean proven, long actor) {
        static @Nullable Suggestion of(@Nullable Fix fix) {
            return fix == null
                    ? null
                    : new Suggestion(
                            fix.seconds(),
                            fix.advice(),
                            fix.settings(),
                            fix.proven(),
                            fix.actor().id());
        }
    }

    @JsonInclude(NON_NULL)
    record Event(
            String event,
            double seconds,
            @Nullable String rpc,
            @Nullable List<String> properties,
            @Nullable Double until,
            @Nullable String reason,
            @Nullable Long absentActor,
            String text) {
        static List<Event> of(List<PairEvent> events, Reasons reasons) {
            return events.stream()
                    .map(event -> of(event, new EventText(reasons).of(event)))
                    .toList();
        }

        private static Event of(PairEvent event, String text) {
            boolean lasts =
                    event.kind() == Kind.STALE || event.kind() == Kind.RPC_DELIVERED || event.lastedSeconds() > 0;
            return new Event(
                    id(event.kind()),
                    event.seconds(),
                    event.namesCall() ? event.names().get(0) : null,
                    event.namesCall() ? null : event.names(),
                    lasts ? event.untilSeconds() : null,
                    event.cause() instanceof Cause.Missed call ? call.miss().id() : null,
                    event.cause() instanceof Cause.Unmapped wait ? wait.target().id() : null,
                    text);
        }
    }
}
