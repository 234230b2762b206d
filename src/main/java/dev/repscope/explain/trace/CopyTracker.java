package dev.repscope.explain.trace;

import static java.util.Objects.requireNonNull;

import dev.repscope.explain.facts.Cause;
import dev.repscope.explain.facts.Cause.Trigger;
import dev.repscope.explain.facts.ClientCopy;
import dev.repscope.explain.facts.History;
import dev.repscope.explain.facts.PairEvent;
import dev.repscope.explain.facts.PairEvent.Kind;
import dev.repscope.explain.facts.Snapshot;
import dev.repscope.explain.facts.State;
import dev.repscope.settings.ReplicationKind;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.ServerView;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Follows one client's copy of the actor from what is sent to it: whether it exists, and which values it has. */
final class CopyTracker {
    private static final class Held {
        int version;
        double setSeconds = Double.NEGATIVE_INFINITY;
        double staleSinceSeconds = Double.NaN;
        long staleSinceTick;
        boolean missed;

        /** By when they were sent, the values that packet loss keeps away. One is null until its bunch is told. */
        final TreeMap<Double, @Nullable Sent> lost = new TreeMap<>();
    }

    private record Sent(int version, double setSeconds) {}

    /** What an opening or a close will do to the copy once it gets through. */
    private record Delayed(Bunch.Kind kind, double sentSeconds, Runnable effect) {}

    private final Actor actor;
    private final Connection connection;
    private final ServerView server;
    private final @Nullable String focus;
    private final History history;
    private final Map<String, Held> values = new LinkedHashMap<>();

    /** The properties of the bunch being written whose values are new to the client. */
    private final List<String> arriving = new ArrayList<>();

    private final List<Delayed> delayed = new ArrayList<>();

    /** The kind of the bunch about to be told, if packet loss keeps it from the client. */
    private Bunch.@Nullable Kind setBack;

    private boolean closeIsDelayed;
    private List<String> lostWithDestroy = List.of();
    private @Nullable PairEvent lastPlay;
    private boolean levelLoaded;
    private boolean destructionHeard;

    CopyTracker(Actor actor, Connection connection, ServerView server, @Nullable String focus, History history) {
        this.actor = actor;
        this.connection = connection;
        this.server = server;
        this.focus = focus;
        this.history = history;
    }

    void propertySent(PropertyState state) {
        String name = state.property().name();
        Held value = values.computeIfAbsent(name, first -> new Held());
        boolean arrives = value.lost.isEmpty();
        if (value.version != state.version() && isInFocus(state) && (arrives || setBack == Bunch.Kind.INITIAL)) {
            arriving.add(name);
        }
        Sent sent = new Sent(state.version(), state.lastChangeSeconds());
        if (arrives) {
            receive(name, value, sent);
        } else {
            value.lost.putIfAbsent(value.lost.lastKey(), sent);
        }
    }

    /** {@code before} is the pair's state at the end of the previous tick. */
    void bunchSent(Bunch bunch, State before) {
        followLevel();
        List<String> arrived = List.copyOf(arriving);
        arriving.clear();
        boolean late = setBack == bunch.kind();
        setBack = late ? null : setBack;
        closeIsDelayed = late && bunch.kind() == Bunch.Kind.CLOSE;
        if (bunch.kind() == Bunch.Kind.DESTRUCTION_INFO) {
            boolean destroyed = actor.isDestroyed();
            apply(bunch.kind(), late, () -> {
                destructionHeard = destroyed;
                endPlay(destroyed ? Trigger.DESTRUCTION_INFO : Trigger.DORMANT_OUT_OF_SIGHT);
            });
        } else if (bunch.kind() == Bunch.Kind.INITIAL) {
            boolean scheduled = bunch.isFromEvaluation();
            boolean wakes = bunch.channel().lastClose() == CloseReason.DORMANCY;
            double sleptSeconds = wakes ? bunch.channel().lastCloseSeconds() : Double.NaN;
            apply(bunch.kind(), late, () -> open(arrived, scheduled, sleptSeconds));
        } else if (!arrived.isEmpty() && !(before.isUpdating() || before == State.STARVED)) {
            add(Kind.CATCH_UP, arrived, before == State.DORMANT && isIris() ? Trigger.WOKE : Trigger.UPDATES_RESUMED);
        }
    }

    void closed(CloseReason reason) {
        if (!reason.clientKeepsActor()) {
            apply(Bunch.Kind.CLOSE, closeIsDelayed, () -> {
                destructionHeard = reason == CloseReason.DESTROYED;
                Trigger otherwise =
                        reason == CloseReason.RELEVANCY ? Trigger.CLOSED_FOR_RELEVANCY : Trigger.LEVEL_UNLOADED;
                endPlay(destructionHeard ? Trigger.DESTROYED : otherwise);
            });
        }
        closeIsDelayed = false;
    }

    /** A new channel does not wait for what was lost on the old one (Z66), so that is taken to have come first. */
    void reopened() {
        delayed.forEach(each -> each.effect().run());
        delayed.clear();
    }

    /** The next bunch of this kind does not reach the client, or not yet. */
    void setBack(Bunch.Kind kind) {
        setBack = kind;
    }

    void ranLate(Bunch.Kind kind, double sentSeconds) {
        delayed.stream()
                .filter(each -> each.kind() == kind && each.sentSeconds() == sentSeconds)
                .findFirst()
                .ifPresent(first -> {
                    delayed.remove(first);
                    first.effect().run();
                });
    }

    void valueLost(ActorType.Property property, double sentSeconds) {
        values.computeIfAbsent(property.name(), first -> new Held()).lost.put(sentSeconds, null);
    }

    /** If an update brings it, that follows, and may hold a newer value. */
    void valueArrivedLate(ActorType.Property property, double sentSeconds) {
        Held value = values.get(property.name());
        Sent sent = value == null ? null : value.lost.remove(sentSeconds);
        if (value != null && sent != null) {
            receive(property.name(), value, sent);
        }
    }

    void valueNeverArrives(ActorType.Property property, double sentSeconds) {
        Held value = values.get(property.name());
        if (value != null) {
            value.lost.remove(sentSeconds);
        }
    }

    /** A client loads a placed actor with its level, whatever the server sends, and forgets any actor with it (Z20). */
    void followLevel() {
        boolean wasLoaded = levelLoaded;
        levelLoaded = connection.client().hasLevelOf(actor);
        if (!levelLoaded) {
            endPlay(Trigger.LEVEL_UNLOADED);
        } else if (!wasLoaded && actor.isPlaced() && !destructionHeard) {
            lastPlay =
                    add(Kind.BEGIN_PLAY, List.of(), actor.level() == null ? Trigger.MAP_LOADED : Trigger.LEVEL_LOADED);
        }
    }

    void undone(PropertyState state, double heldSeconds) {
        if (isOwed(state)) {
            double setSeconds = server.clock().seconds() - heldSeconds;
            List<String> names = List.of(state.property().name());
            history.add(new PairEvent(Kind.LOST_CHANGE, setSeconds, heldSeconds, names, Trigger.UNDONE));
        }
    }

    /** Iris polls at the flush, so the order does not matter to it (I10). */
    void flushed() {
        List<String> early =
                owed(state -> state.lastChangeSeconds() == server.clock().seconds());
        if (!early.isEmpty() && !isIris()) {
            add(Kind.CHANGE_BEFORE_FLUSH, early, Trigger.WOKE);
        }
    }

    void destroyedUnsent() {
        if (lastPlay == null
                && connection.client().hasLevelOf(actor)
                && !actor.isPlaced()
                && !Tracer.isReplay(server.session())) {
            add(Kind.NEVER_SENT, List.of(), Trigger.DESTROYED);
        }
    }

    /** Whether Destroy is about to take an unsent change with it (D12). */
    boolean losesChangesToDestroy() {
        lostWithDestroy = unsent(state -> true);
        return !lostWithDestroy.isEmpty();
    }

    /** An unreliable multicast follows the properties of the next update, but under Iris no call waits for a poll. */
    void delivered(Call call) {
        boolean queued = call.rpc().isUnreliableMulticast();
        List<String> overtaken =
                queued && !isIris() ? List.of() : unsent(state -> state.lastChangeSeconds() == call.seconds());
        if (!overtaken.isEmpty()) {
            add(Kind.ARRIVAL_ORDER, List.of(call.rpc().name()), new Cause.Overtook(overtaken));
        }
    }

    /** Nothing is compared after this, so whatever is stale stops being so. */
    void endStaleness(Trigger cause) {
        values.forEach((name, value) -> endStaleness(name, value, cause));
    }

    /** Compares the copy with the server's actor. */
    ClientCopy compare(boolean channelOpen) {
        followLevel();
        List<ClientCopy.Value> held = server.propertiesOf(actor).stream()
                .filter(this::isInFocus)
                .map(state -> compare(state, channelOpen))
                .toList();
        return new ClientCopy(lastPlay, held, focus != null, lostWithDestroy);
    }

    private ClientCopy.Value compare(PropertyState state, boolean channelOpen) {
        Held value = values.computeIfAbsent(state.property().name(), first -> new Held());
        PropertyState.Barrier barrier = state.barrierFor(connection.client(), !channelOpen);
        if (value.version == state.version()) {
            endStaleness(state.property().name(), value, Trigger.UNDONE);
        } else if (Double.isNaN(value.staleSinceSeconds) || !exists()) {
            value.staleSinceSeconds = server.clock().seconds();
            value.staleSinceTick = server.clock().tick();
        }
        value.missed = exists() && (barrier == null || focus != null);
        return new ClientCopy.Value(
                state.property(), value.setSeconds, value.staleSinceSeconds, value.staleSinceTick, barrier);
    }

    /** Those of the changes that an open channel has yet to carry. Nobody misses a last move. */
    private List<String> unsent(Predicate<PropertyState> wanted) {
        Channel channel = connection.channelOf(actor);
        if (channel == null || !channel.isOpen()) {
            return List.of();
        }
        return owed(wanted.and(state ->
                !state.property().equals(actor.type().movement()) && !Double.isNaN(channel.staleSinceSeconds(state))));
    }

    private List<String> owed(Predicate<PropertyState> wanted) {
        return server.propertiesOf(actor).stream()
                .filter(wanted.and(this::isOwed))
                .map(state -> state.property().name())
                .toList();
    }

    /** A replay lacks the game's forced updates, so a loss or a race in it would be the model's own. */
    private boolean isOwed(PropertyState state) {
        return exists()
                && isInFocus(state)
                && state.barrierFor(connection.client(), false) == null
                && !Tracer.isReplay(server.session());
    }

    private void receive(String name, Held value, Sent sent) {
        endStaleness(name, value, Trigger.VALUE_ARRIVED);
        value.version = sent.version();
        value.setSeconds = sent.setSeconds();
    }

    private void apply(Bunch.Kind kind, boolean late, Runnable effect) {
        if (late) {
            delayed.add(new Delayed(kind, server.clock().seconds(), effect));
        } else {
            effect.run();
        }
    }

    /** @param sleptSeconds when the channel closed for dormancy, or NaN if this is no wake */
    private void open(List<String> arrived, boolean scheduled, double sleptSeconds) {
        if (!exists()) {
            Trigger spawned = lastPlay == null ? Trigger.SPAWNED : Trigger.RESPAWNED;
            lastPlay = add(Kind.BEGIN_PLAY, arrived, scheduled ? spawned : Trigger.OPENED_BY_CALL);
        } else if (requireNonNull(lastPlay).seconds() <= sleptSeconds) {
            // A copy that came later than that came with its level, and has not slept.
            add(Kind.CATCH_UP, arrived, Trigger.WOKE);
        } else if (!arrived.isEmpty()) {
            add(Kind.CATCH_UP, arrived, Trigger.CHANNEL_OPENED);
        }
    }

    private void endPlay(Trigger cause) {
        if (exists()) {
            endStaleness(Trigger.END_PLAY);
            lastPlay = add(Kind.END_PLAY, List.of(), cause);
            values.clear();
        }
    }

    private PairEvent add(Kind kind, List<String> names, Cause cause) {
        PairEvent event = new PairEvent(kind, server.clock().seconds(), 0, names, cause);
        history.add(event);
        return event;
    }

    private void endStaleness(String name, Held value, Trigger cause) {
        double lasted = server.clock().since(value.staleSinceSeconds);
        if (value.missed && lasted >= Snapshot.NOTABLE_SECONDS) {
            history.add(new PairEvent(Kind.STALE, value.staleSinceSeconds, lasted, List.of(name), cause));
        }
        value.staleSinceSeconds = Double.NaN;
    }

    private boolean exists() {
        return lastPlay != null && lastPlay.kind() == Kind.BEGIN_PLAY;
    }

    private boolean isInFocus(PropertyState state) {
        return focus == null || focus.equals(state.property().name());
    }

    private boolean isIris() {
        return server.settings().replication() == ReplicationKind.IRIS;
    }
}
