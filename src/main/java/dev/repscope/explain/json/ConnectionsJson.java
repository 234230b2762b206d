package dev.repscope.explain.json;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.repscope.explain.facts.History;
import dev.repscope.explain.facts.PairEvent;
import dev.repscope.explain.facts.PairEvent.Kind;
import dev.repscope.explain.wording.ConnectionsText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One actor on every connection. */
public record ConnectionsJson(double seconds, String verdict, List<Compared> connections) {
    public static ConnectionsJson of(ConnectionsText text) {
        List<Compared> rows =
                text.rows().stream().map(row -> Compared.of(row, text)).toList();
        return new ConnectionsJson(text.latest().seconds(), text.verdict(), rows);
    }

    record Compared(
            long id,
            @Nullable String name,
            String why,
            @JsonUnwrapped SnapshotJson now,
            @JsonUnwrapped @Nullable Totals totals,
            List<WhyJson.Event> incidents) {
        static Compared of(ConnectionsText.Row row, ConnectionsText text) {
            return new Compared(
                    row.connection().id(),
                    row.connection().name(),
                    text.reasons().of(row.snapshot()),
                    SnapshotJson.of(row.snapshot()),
                    text.oneMoment() ? null : Totals.of(row.history()),
                    WhyJson.Event.of(text.incidents(row), text.reasons()));
        }
    }

    record Totals(int beginPlays, double longestStaleSeconds, int rpcsDelivered, int rpcsMissed) {
        static Totals of(History history) {
            return new Totals(
                    history.events(Kind.BEGIN_PLAY).size(),
                            history.longestStale().map(PairEvent::lastedSeconds).orElse(Double.NaN),
                    history.events(Kind.RPC_DELIVERED).size(),
                            history.events(Kind.RPC_MISSED).size());
        }
    }
}
