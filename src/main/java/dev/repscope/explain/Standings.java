package dev.repscope.explain;

import static java.util.Objects.requireNonNull;

import dev.repscope.explain.wording.Words;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.ServerView;
import dev.repscope.world.Actor;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Where some actors stand with the one connection that it hears, at the end of the tick in progress at a moment. */
final class Standings implements MatchObserver {
    record Standing(Actor actor, String label, double distanceCm, boolean relevant, boolean onClient) {}

    private final Predicate<Actor> wanted;
    private final Function<Actor, String> names;
    private final double atSeconds;
    private List<Standing> actors = List.of();
    private boolean taken;
    private @Nullable ServerView server;
    private @Nullable Connection connection;

    Standings(Predicate<Actor> wanted, Function<Actor, String> names, double atSeconds) {
        this.names = names;
        this.wanted = wanted;
        this.atSeconds = atSeconds;
    }

    /** The nearest first. */
    List<Standing> actors() {
        return actors;
    }

    @Override
    public void started(ServerView started) {
        server = started;
        // Only the next tick's time shows which was the last one, and none of its events has happened yet.
        started.clock().whenAdvanced(() -> {
            if (started.clock().seconds() > Words.endOfRounding(atSeconds, started.settings())) {
                take();
            }
        });
    }

    @Override
    public ConnectionObserver connected(Connection heard) {
        connection = heard;
        return ConnectionObserver.NONE;
    }

    @Override
    public void ending() {
        take();
    }

    private void take() {
        Connection link = connection;
        if (!taken && link != null && link.isOpen()) {
            ServerView view = requireNonNull(server);
            actors = view.actors().stream()
                    .filter(wanted)
                    .map(actor -> new Standing(
                            actor,
                            names.apply(actor),
                            link.distanceCmTo(actor),
                            view.explanations().isRelevant(actor, link),
                            link.holds(actor)))
                    .sorted(Comparator.comparingDouble(Standing::distanceCm))
                    .toList();
        }
        taken = true;
    }
}
