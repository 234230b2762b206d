package dev.repscope.explain;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.repscope.event.Condition;
import dev.repscope.explain.facts.Cause;
import dev.repscope.explain.facts.ClientCopy;
import dev.repscope.explain.facts.Consideration;
import dev.repscope.explain.facts.Fix;
import dev.repscope.explain.facts.History;
import dev.repscope.explain.facts.Interval;
import dev.repscope.explain.facts.PairEvent;
import dev.repscope.explain.facts.PairEvent.Kind;
import dev.repscope.explain.facts.RelevancyCheck;
import dev.repscope.explain.facts.Snapshot;
import dev.repscope.explain.facts.Subject;
import dev.repscope.explain.wording.ConnectionsText;
import dev.repscope.explain.wording.EventText;
import dev.repscope.explain.wording.LifetimeText;
import dev.repscope.explain.wording.MomentText;
import dev.repscope.explain.wording.Reasons;
import dev.repscope.explain.wording.Words;
import dev.repscope.text.Enums;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.Ranking;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The documents of {@code why --json}. Values stay Java objects, so that {@code text.Json} spells the numbers. */
record WhyJson(Reasons reasons) {
    /** {@code body} holds the fields that depend on the kind of question. */
    static ObjectNode document(Subject subject, ObjectNode body, boolean complete, List<String> caveats) {
        ObjectNode json = object().put("schema", 1).putPOJO("actor", subject.actor());
        if (subject.connection() != null) {
            json.putPOJO("connection", subject.connection());
        }
        if (subject.property() != null) {
            json.put("property", subject.property());
        }
        json.setAll(body);
        return json.put("complete", complete).putPOJO("caveats", caveats);
    }

    static ObjectNode notPresent(String verdict) {
        return object().put("state", "not-present").put("verdict", verdict);
    }

    ObjectNode moment(History history, MomentText text, @Nullable Fix fix) {
        Snapshot now = requireNonNull(history.last());
        ObjectNode json =
                withSnapshot(object(), now).put("verdict", text.verdict()).put("due", now.wasDue());
        if (now.latest() != null) {
            json.set("consideration", consideration(now.consideration()));
        }
        ObjectNode steps = json.putPOJO("rpcs", events(history.recentCalls()))
                .putPOJO("incidents", events(history.recentIncidents()))
                .putObject("steps");
        text.steps().forEach((topic, lines) -> steps.putPOJO(topic.toLowerCase(Locale.ROOT), lines));
        return json.set("fix", fix(fix));
    }

    ObjectNode lifetime(LifetimeText text, @Nullable Fix fix) {
        History history = text.history();
        return object().putPOJO("summary", text.summary())
                .putPOJO(
                        "intervals",
                        history.intervals().stream()
                                .map(each -> interval(each, text))
                                .toList())
                .putPOJO("events", events(history.events(event -> !event.isIncident())))
                .putPOJO("incidents", events(history.events(PairEvent::isIncident)))
                .putPOJO("routing", text.routed().server().placement())
                .set("fix", fix(fix));
    }

    ObjectNode connections(ConnectionsText text) {
        return object().putPOJO("seconds", text.latest().seconds())
                .put("verdict", text.verdict())
                .putPOJO(
                        "connections",
                        text.rows().stream().map(row -> connection(row, text)).toList());
    }

    private ObjectNode connection(ConnectionsText.Row row, ConnectionsText text) {
        ObjectNode json = object().put("id", row.connection().id())
                .put("name", row.connection().name());
        withSnapshot(json.put("why", reasons.of(row.snapshot())), row.snapshot());
        History history = row.history();
        if (!text.oneMoment()) {
            json.put("beginPlays", history.events(Kind.BEGIN_PLAY).size())
                    .putPOJO(
                            "longestStaleSeconds",
                            history.longestStale().map(PairEvent::lastedSeconds).orElse(null))
                    .put("rpcsDelivered", history.events(Kind.RPC_DELIVERED).size())
                    .put("rpcsMissed", history.events(Kind.RPC_MISSED).size());
        }
        return json.putPOJO("incidents", events(text.incidents(row)));
    }

    private static ObjectNode withSnapshot(ObjectNode json, Snapshot now) {
        ClientCopy copy = now.copy();
        List<ClientCopy.Value> held = copy.exists() ? copy.values() : List.of();
        return json.putPOJO("seconds", now.seconds())
                .put("tick", now.tick())
                .put("state", Enums.idOf(now.state()))
                .put("copy", Words.copy(now))
                .putPOJO("staleSince", copy.staleSinceSeconds())
                .putPOJO("properties", held.stream().map(WhyJson::value).toList())
                .set("relevancy", relevancy(now.relevancy()));
    }

    private static ObjectNode value(ClientCopy.Value value) {
        PropertyState.Barrier barrier = value.barrier();
        Condition condition = barrier == null ? null : barrier.condition();
        return object().put("name", value.name())
                .put("current", !value.isStale())
                .putPOJO("valueSetAt", value.setSeconds())
                .putPOJO("staleSince", value.staleSinceSeconds())
                .put("heldBackBy", barrier == null ? null : condition == null ? "inactive" : condition.engineName());
    }

    private static ObjectNode relevancy(RelevancyCheck check) {
        return object().put("relevant", check.isRelevant())
                .put("rule", Enums.idOf(check.rule()))
                .put("decidedByActor", check.decider().id())
                .putPOJO("distanceMetres", check.distanceCm() / 100)
                .putPOJO("cullDistanceMetres", check.cullDistanceCm() / 100);
    }

    private ObjectNode consideration(Consideration latest) {
        ObjectNode json = object().put("tick", latest.tick())
                .putPOJO("seconds", latest.seconds())
                .put("decision", Enums.idOf(latest.decision()))
                .set("relevancy", relevancy(latest.relevancy()));
        Ranking place = latest.ranking();
        if (place != null) {
            json.putPOJO("priority", reasons.priority(place.priority()))
                    .put("rank", place.rank())
                    .put("entries", place.entries())
                    .put("reached", place.reached())
                    .putPOJO("cutOffPriority", place.reached() == 0 ? null : reasons.priority(place.cutOffPriority()));
        }
        Consideration.Bandwidth link = latest.bandwidth();
        return json.put("netSpeed", link.bytesPerSecond())
                .putPOJO("debtBytes", link.debtBytes())
                .put("sentBytes", link.sentBytes())
                .putPOJO("saturatedSince", link.saturatedSinceSeconds())
                .putPOJO("sent", latest.sent());
    }

    private static ObjectNode interval(Interval interval, LifetimeText text) {
        Snapshot first = interval.first();
        Interval.Tally tally = interval.tally();
        return object().put("state", Enums.idOf(first.state()))
                .putPOJO("from", first.seconds())
                .putPOJO("to", interval.toSeconds())
                .put("onClient", first.copy().exists())
                .put(
                        "rule",
                        first.state().restsOnRelevancy()
                                ? Enums.idOf(first.relevancy().rule())
                                : null)
                .putPOJO("nearestMetres", tally.nearestCm() / 100)
                .putPOJO("farthestMetres", tally.farthestCm() / 100)
                .put("updates", tally.bunches())
                .put("initialBunches", tally.initialBunches())
                .put("saturationWaits", tally.deferrals())
                .put("text", text.describe(interval));
    }

    private List<ObjectNode> events(List<PairEvent> events) {
        return events.stream().map(this::event).toList();
    }

    private ObjectNode event(PairEvent event) {
        ObjectNode json = object().put("event", Enums.idOf(event.kind())).putPOJO("seconds", event.seconds());
        if (event.namesCall()) {
            json.put("rpc", event.names().get(0));
        } else {
            json.putPOJO("properties", event.names());
        }
        if (event.kind() == Kind.STALE || event.kind() == Kind.RPC_DELIVERED || event.lastedSeconds() > 0) {
            json.putPOJO("until", event.untilSeconds());
        }
        if (event.cause() instanceof Cause.Missed call) {
            json.put("reason", call.miss().id());
        } else if (event.cause() instanceof Cause.Unmapped wait) {
            json.put("absentActor", wait.target().id());
        }
        return json.put("text", new EventText(reasons).of(event));
    }

    private static @Nullable ObjectNode fix(@Nullable Fix fix) {
        return fix == null
                ? null
                : object().putPOJO("seconds", fix.seconds())
                        .putPOJO("advice", fix.advice())
                        .putPOJO("set", fix.settings())
                        .put("proven", fix.proven())
                        .put("actor", fix.actor().id());
    }

    private static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }
}
