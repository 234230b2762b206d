package dev.repscope.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.repscope.traffic.Ranking;
import java.io.IOException;
import java.util.List;

/** An actor's place in one connection's priority order. */
record Score(Ranking ranking) {
    List<String> describe() {
        return List.of(
                Words.number((double) ranking.priority()) + ranking.terms().formula(), Words.sentence(rank()));
    }

    /** A clause such as "it ranked 40 of 60, and the budget ran out after 12, at priority 9,000". */
    String rank() {
        String place = "it ranked " + Words.number(ranking.rank()) + " of " + Words.number(ranking.entries());
        if (ranking.reached() == 0) {
            return place + ", and the connection was over budget before the first";
        }
        return ranking.reached() == ranking.entries()
                ? place + ", and every one was reached"
                : place + ", and the budget ran out after " + Words.number(ranking.reached()) + ", at priority "
                        + Words.number((double) ranking.cutOffPriority());
    }

    void write(JsonGenerator json) throws IOException {
        json.writeNumberField("priority", ranking.priority());
        json.writeNumberField("rank", ranking.rank());
        json.writeNumberField("entries", ranking.entries());
        json.writeNumberField("reached", ranking.reached());
        Json.number(json, "cutOffPriority", ranking.reached() == 0 ? Double.NaN : (double) ranking.cutOffPriority());
    }
}
