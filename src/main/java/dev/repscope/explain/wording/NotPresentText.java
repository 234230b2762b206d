package dev.repscope.explain.wording;

import dev.repscope.explain.facts.Subject;
import dev.repscope.explain.facts.Subject.Entity;
import java.util.List;

/** The answer when the actor and the connection did not both exist at the time in question. */
public record NotPresentText(Subject subject, String when) {
    public List<TextBlock> blocks() {
        return List.of(TextBlock.ofLines(List.of(Words.title(subject) + when, verdict())));
    }

    public String verdict() {
        Entity connection = subject.connection();
        String client = connection == null
                ? "no client was connected while it did"
                : "the client is connected " + Words.stay(connection, " on");
        return "Nothing to replicate: the actor exists " + Words.stay(subject.actor(), " on") + ", and " + client + ".";
    }
}
