package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.text.Units;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.world.Client;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Clients that the real server dropped, for a reason that names a problem of replication. */
final class Disconnects implements ProblemCheck {
    /** The reason is the game's own text, such as MissingLevelPackage or ReliableBufferOverflow. */
    private record Kind(Pattern reason, Problem problem, String advice) {
        Kind(String reason, Problem problem, String advice) {
            this(Pattern.compile(reason, Pattern.CASE_INSENSITIVE), problem, advice);
        }
    }

    private static final List<Kind> KINDS = List.of(
            new Kind(
                    "missing.{0,20}(level|package|map)|(level|package|map).{0,200}(missing|not found|mismatch)",
                    Problem.LEVEL_NOT_LOADED,
                    "The client and the server disagree about a level. Check that both builds hold it, and give a level instance the same name on both."),
            new Kind(
                    "reliable.{0,20}(buffer|overflow)",
                    Problem.RELIABLE_OVERFLOW,
                    "Spread reliable calls over several ticks, or replicate the data as a property."),
            new Kind(
                    "(bunch|partial).{0,40}too.?(large|big)",
                    Problem.TOO_LARGE,
                    "Split the value or the call, and give " + TooLarge.LIMIT_KEY + " the same value on both ends."));

    private record Drop(
            Client client, double seconds, @Nullable String lastLevel) {}

    private final Cases<Kind, Drop> drops = new Cases<>();
    private final Scene scene;

    Disconnects(Scene scene) {
        this.scene = scene;
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        return new ConnectionObserver() {
            private @Nullable String lastLevel;

            @Override
            public void levelChanged(String level, boolean loaded) {
                lastLevel = loaded ? level : lastLevel;
            }

            @Override
            public void disconnected() {
                String reason = connection.client().disconnectReason();
                if (reason != null && scene.isCounting()) {
                    KINDS.stream()
                            .filter(kind -> kind.reason().matcher(reason).find())
                            .findFirst()
                            .ifPresent(
                                    kind -> drops.add(kind, new Drop(connection.client(), scene.seconds(), lastLevel)));
                }
            }
        };
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        drops.forEach((kind, count, first) -> {
            Draft draft = new Draft(
                            kind.problem(),
                            Severity.ERROR,
                            null,
                            "The server dropped " + Units.count(count, "client") + ": "
                                    + first.client().disconnectReason())
                    .harm((double) count)
                    .evidence(first.client() + " was dropped at " + Units.moment(first.seconds())
                            + ", as the recording says.")
                    .advice(kind.advice())
                    .run("settings", List.of());
            if (kind.problem() == Problem.LEVEL_NOT_LOADED && first.lastLevel() != null) {
                draft.evidence("The last level that it had loaded was " + first.lastLevel() + ".");
            }
            found.add(draft);
        });
    }
}
