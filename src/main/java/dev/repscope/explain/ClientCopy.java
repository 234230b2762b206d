package dev.repscope.explain;

import dev.repscope.explain.Happening.Kind;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.ServerView;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Follows one client's copy of the actor from what is sent to it: whether it exists, and which values it has. */
final class ClientCopy {
    /** A shorter wait is the ordinary one for the next update, and is not worth a line of the story. */
    static final double NOTABLE_SECONDS = 0.25;

    private static final class Value {
        int version;
        double setSeconds = Double.NEGATIVE_INFINITY;
        double staleSinceSeconds = Double.NaN;
        boolean missed;
    }

    private final Actor actor;
    private final Client client;
    private final ServerView server;
    private final Clock clock;
    private final @Nullable String focus;
    private final Diary diary;
    private final Map<String, Value> values = new LinkedHashMap<>();

    /** The properties of the bunch being written whose values are new to the client. */
    private final List<String> arriving = new ArrayList<>();

    private @Nullable Happening lastPlay;
    private boolean levelLoaded;
    private boolean destructionHeard;

    ClientCopy(Actor actor, Client client, ServerView server, @Nullable String focus, Diary diary) {
        this.actor = actor;
        this.client = client;
        this.server = server;
        this.clock = server.clock();
        this.focus = focus;
        this.diary = diary;
    }

    void propertySent(PropertyState state) {
        String name = state.property().name();
        Value value = valueOf(name);
        if (value.version != state.version() && isInFocus(name)) {
            arriving.add(name);
        }
        endStaleness(name, value, "the new value arrived");
        value.version = state.version();
        value.setSeconds = state.lastChangeSeconds();
    }

    /** {@code before} is the pair's state at the end of the previous tick. */
    void bunchSent(Bunch bunch, State before) {
        followLevel();
        List<String> arrived = List.copyOf(arriving);
        arriving.clear();
        boolean initial = bunch.kind() == Bunch.Kind.INITIAL;
        if (bunch.kind() == Bunch.Kind.DESTRUCTION_INFO) {
            destructionHeard = true;
            endPlay("the client was told that the server had destroyed it");
        } else if (initial && !exists()) {
            play(Kind.BEGIN_PLAY, arrived, lastPlay == null ? "spawned on the client" : "respawned on the client");
        } else if (initial && bunch.channel().lastClose() == CloseReason.DORMANCY) {
            diary.note(Happening.of(Kind.CATCH_UP, clock.seconds(), arrived, "it woke from dormancy"));
        } else if (!arrived.isEmpty() && (initial || !(before.isFlowing() || before == State.STARVED))) {
            String cause = initial ? "its channel opened" : "updates resumed";
            diary.note(Happening.of(Kind.CATCH_UP, clock.seconds(), arrived, cause));
        }
    }

    void closed(CloseReason reason) {
        if (reason.clientKeepsActor()) {
            return;
        }
        destructionHeard = reason == CloseReason.DESTROYED;
        endPlay(
                switch (reason) {
                    case DESTROYED -> "the server destroyed it";
                    case LEVEL_UNLOADED -> "its level is not loaded";
                    default -> "destroyed on the client, because its channel closed for relevancy";
                });
        values.clear();
    }

    /** Nothing is compared after this, so whatever is stale stops being so. */
    void endStaleness(String cause) {
        values.forEach((name, value) -> endStaleness(name, value, cause));
    }

    /** Compares the copy with the server's actor at the end of a tick. */
    Holding compare(boolean channelOpen) {
        followLevel();
        List<HeldValue> held = new ArrayList<>();
        for (PropertyState state : server.propertiesOf(actor)) {
            if (isInFocus(state.property().name())) {
                held.add(compare(state, channelOpen));
            }
        }
        return new Holding(lastPlay, held, focus != null);
    }

    private HeldValue compare(PropertyState state, boolean channelOpen) {
        String name = state.property().name();
        Value value = valueOf(name);
        PropertyState.Barrier barrier = state.barrierFor(client, !channelOpen);
        if (value.version == state.version()) {
            endStaleness(name, value, "the change was undone");
        } else if (Double.isNaN(value.staleSinceSeconds) || !exists()) {
            value.staleSinceSeconds = clock.seconds();
        }
        value.missed = exists() && (barrier == null || focus != null);
        return new HeldValue(state.property(), value.setSeconds, value.staleSinceSeconds, barrier);
    }

    /** A client loads a placed actor with its level, whatever the server sends. */
    private void followLevel() {

        if (!actor.isPlaced() || destructionHeard || levelLoaded == client.hasLevelOf(actor)) {
            return;
        }
        levelLoaded = !levelLoaded;
        if (levelLoaded) {
            play(Kind.BEGIN_PLAY, List.of(), "loaded with " + (actor.level() == null ? "the map" : "its level"));
        } else {
            endPlay("the client unloaded its level");
        }
    }

    private void endPlay(String cause) {
        if (exists()) {
            endStaleness("its EndPlay");
            play(Kind.END_PLAY, List.of(), cause);
        }
    }

    private void play(Kind kind, List<String> arrived, String cause) {
        lastPlay = Happening.of(kind, clock.seconds(), arrived, cause);
        diary.note(lastPlay);
    }

    private void endStaleness(String name, Value value, String cause) {
        double lasted = clock.seconds() - value.staleSinceSeconds;
        if (value.missed && lasted >= NOTABLE_SECONDS) {
            diary.note(new Happening(Kind.STALE, value.staleSinceSeconds, lasted, List.of(name), null, () -> cause));
        }
        value.staleSinceSeconds = Double.NaN;
    }

    private boolean exists() {
        return lastPlay != null && lastPlay.kind() == Kind.BEGIN_PLAY;
    }

    private boolean isInFocus(String name) {
        return focus == null || focus.equals(name);
    }

    private Value valueOf(String name) {
        return values.computeIfAbsent(name, unknown -> new Value());
    }
}
