package dev.repscope.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.repscope.explain.Answer.Section;
import java.io.IOException;
import java.util.List;

/** The answer when the actor and the connection did not both exist at the time in question. */
record Unmet(Subject subject, String when) implements Answer.Body {
    @Override
    public List<Section> sections() {
        return List.of(Section.ofLines(List.of(subject.title() + when, verdict())));
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField("state", "not-present");
        json.writeStringField("verdict", verdict());
    }

    private String verdict() {
        Party connection = subject.connection();
        return "Nothing to replicate: the actor exists" + stay(subject.actor())
                + (connection == null
                        ? ", and no client was connected while it did"
                        : ", and the client is connected" + stay(connection))
                + ".";
    }

    private static String stay(Party party) {
        return " from " + Words.seconds(party.fromSeconds())
                + (Double.isInfinite(party.untilSeconds()) ? " on" : " to " + Words.seconds(party.untilSeconds()));
    }
}
