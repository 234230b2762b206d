package dev.repscope.analysis.experience;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Episode;
import dev.repscope.analysis.PerSecond;
import dev.repscope.analysis.SpawnTimes;
import dev.repscope.analysis.Window;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.Miss;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.ServerView;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Listens beside an analysis, and ranks what each counted player could notice. */
public final class Experiences implements MatchObserver {
    /** A replay that goes on this long after the window ranks its events as a whole one would. */
    public static final double RUN_ON_SECONDS = 5;

    private final Window window;
    private final int mostEvents;
    private final Predicate<@Nullable Actor> wanted;
    private final Map<Client, Ranked> eventsByClient = new LinkedHashMap<>();
    private final List<Witness> present = new ArrayList<>();
    private final List<Witness> gone = new ArrayList<>();
    private final StaleSuspects suspects = new StaleSuspects();
    private final SpawnTimes spawnTimes = new SpawnTimes();
    private int room;
    private int second;
    private long look;
    private @Nullable ServerView server;
    private @Nullable ActorNames names;

    /** The players share {@code mostEvents} evenly, and each keeps its most noticeable that overlap the window. */
    public Experiences(Window window, int mostEvents) {
        this(window, mostEvents, actor -> true);
    }

    /** Keeps only the events of the {@code wanted} actors; null stands for an event that is about none. */
    public Experiences(Window window, int mostEvents, Predicate<@Nullable Actor> wanted) {
        this.wanted = wanted;
        this.window = window;
        this.mostEvents = mostEvents;
    }

    /** One for each connection, in the order of joining. Call it once, with the analysis that this listened beside. */
    public List<Experience> result(Analysis analysis) {
        Map<Client, List<Episode>> episodes = analysis.episodes().stream().collect(groupingBy(Episode::client));
        List<Experience> all = new ArrayList<>();
        eventsByClient.forEach((client, events) -> {
            Witness.addEpisodes(episodes.getOrDefault(client, List.of()), events);
            all.add(events.of(client));
        });
        return all;
    }

    /** As the events' texts would call an actor now. Only while the match plays. */
    public String nameOf(Actor actor) {
        return requireNonNull(names).of(actor).toString();
    }

    @Override
    public void started(ServerView started) {
        server = started;
        names = new ActorNames(started);
        started.clock().whenAdvanced(this::tickBegan);
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        Ranked events = new Ranked(requireNonNull(names), window, wanted, () -> room);
        eventsByClient.put(connection.client(), events);
        int share = Math.max(1, mostEvents / eventsByClient.size());
        if (share != room) {
            room = share;
            eventsByClient.values().forEach(Ranked::trim);
        }
        Witness witness = new Witness(
                new ConnectionScene(requireNonNull(server), connection, requireNonNull(names), events),
                window,
                spawnTimes,
                gone::add);
        present.add(witness);
        return witness;
    }

    @Override
    public void spawned(Actor actor) {
        spawnTimes.add(actor, seconds());
    }

    @Override
    public void changed(Actor actor, PropertyState property) {
        suspects.changed(actor, requireNonNull(server).explanations());
    }

    @Override
    public void flushed(Actor actor) {
        suspects.flushed(actor);
    }

    @Override
    public void destroying(Actor actor) {
        suspects.destroying(actor);
        if (actor.hasBeenViewed()) {
            present.forEach(witness -> witness.destroying(actor));
        }
    }

    @Override
    public void missedWithoutConnection(Call call, Miss reason) {
        present.forEach(witness -> witness.missedWithoutConnection(call, reason));
    }

    @Override
    public void tickEnded() {
        for (Witness witness : gone) {
            witness.drained();
            witness.finish();
            witness.secondEnded();
            present.remove(witness);
        }
        gone.clear();
        suspects.tickEnded();
        long due = (long) (seconds() / Waits.STALE_SECONDS);
        if (due != look) {
            look = due;
            requireNonNull(names).noteOwners();
            lookForStaleValues();
        }
    }

    @Override
    public boolean awaitsReplication() {
        return present.stream().anyMatch(Witness::isUnreadySinceWindow);
    }

    @Override
    public void ending() {
        lookForStaleValues();
        present.forEach(Witness::finish);
    }

    @Override
    public void ended(boolean complete, @Nullable String reason) {
        present.forEach(Witness::secondEnded);
    }

    private void lookForStaleValues() {
        Collection<Actor> changed = suspects.next();
        requireNonNull(server)
                .inParallel(
                        present.size(),
                        changed.size(),
                        number -> present.get(number).look(changed));
    }

    private void tickBegan() {
        int now = PerSecond.secondOf(seconds());
        if (now != second) {
            second = now;
            present.forEach(Witness::secondEnded);
        }
    }

    private double seconds() {
        return requireNonNull(server).clock().seconds();
    }
}
