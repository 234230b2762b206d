package dev.repscope.findings;

import dev.repscope.analysis.Sample;
import dev.repscope.analysis.Sighting;
import dev.repscope.analysis.Window;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A finding that is being put together, with what ranks it. */
final class Draft {
    static final Comparator<Draft> MOST_HARMFUL_FIRST = Comparator.comparing(
                    (Draft draft) -> draft.problem != Problem.OTHER_DRIVER)
            .thenComparing(draft -> draft.problem != Problem.SUSPECT_CAPTURE || draft.severity == Severity.NOTE)
            .thenComparing(draft -> draft.severity)
            .thenComparing(draft -> draft.problem)
            .thenComparingDouble(draft -> -draft.harm);

    private final Problem problem;
    private final @Nullable ActorType type;
    private final String title;
    private final List<String> evidence = new ArrayList<>();
    private final List<String> suggestions = new ArrayList<>();
    private final List<FollowUp> commands = new ArrayList<>();
    private Severity severity;
    private String advice = "";
    private double harm;
    private Finding.@Nullable Demotion demotion;

    Draft(Problem problem, Severity severity, @Nullable ActorType type, String title) {
        this.problem = problem;
        this.severity = severity;
        this.type = type;
        this.title = title;
    }

    /** Ranks it among findings of the same problem. */
    Draft harm(double amount) {
        harm = amount;
        return this;
    }

    Draft evidence(String sentence) {
        evidence.add(sentence);
        return this;
    }

    Draft advice(String sentences) {
        advice = sentences;
        return this;
    }

    /** What a guess could explain away is only a note. */
    Draft assuming(boolean assumed, String input) {
        if (assumed) {
            demotion = severity == Severity.NOTE ? demotion : new Finding.Demotion(severity, input);
            severity = Severity.NOTE;
            evidence.add("This rests on " + input + ", which a replay does not hold.");
        }
        return this;
    }

    /** Its counts are not scaled up, and the other connections may show more or less of the problem. */
    Draft seenIn(@Nullable Sample sample) {
        return sample == null
                ? this
                : evidence("This was seen in a sample of " + sample.label() + ", and its counts are theirs alone.");
    }

    Draft suggest(String... assignments) {
        return suggest(List.of(assignments));
    }

    /** Assignments to be tried together, if there are any. */
    Draft suggest(List<String> assignments) {
        if (assignments.isEmpty()) {
            return this;
        }
        List<String> arguments = new ArrayList<>(List.of("-o", "reports/compare"));
        for (String assignment : assignments) {
            suggestions.add(assignment);
            arguments.addAll(List.of("--with", assignment));
        }
        return run("compare", arguments);
    }

    /** Asks about the pair's whole life. */
    Draft why(Actor actor, @Nullable Client client) {
        return run("why", pair(actor, client));
    }

    Draft whyAt(Sighting sighting, String... more) {
        List<String> arguments = pair(sighting.actor(), sighting.client());
        // Rounded up, so that it is never before the tick in question.
        double seconds = Math.ceil(sighting.seconds() * 1000 - 0.001) / 1000;
        arguments.addAll(List.of("--at", String.format(Locale.ROOT, "%.3f", Math.abs(seconds))));
        arguments.addAll(List.of(more));
        return run("why", arguments);
    }

    Draft run(String command, List<String> arguments) {
        commands.add(new FollowUp(command, List.copyOf(arguments)));
        return this;
    }

    Finding finish(Window window) {
        return new Finding(
                problem.id(),
                severity,
                type == null ? null : type.name(),
                title,
                List.copyOf(evidence),
                advice,
                List.copyOf(suggestions),
                commands.stream().map(command -> command.within(window)).toList(),
                demotion);
    }

    private static List<String> pair(Actor actor, @Nullable Client client) {
        List<String> arguments = new ArrayList<>(List.of("--actor", Long.toString(actor.id())));
        if (client != null) {
            arguments.addAll(List.of("--connection", Long.toString(client.id())));
        }
        return arguments;
    }
}
