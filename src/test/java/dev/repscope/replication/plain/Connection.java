package dev.repscope.replication.plain;

import dev.repscope.event.LinkFields;
import dev.repscope.replication.Entry;
import dev.repscope.replication.Entry.Kind;
import dev.repscope.settings.LinkSettings;
import dev.repscope.settings.ReplicationKind;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Miss;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** One client machine, and all that the server remembers about it. */
final class Connection {
    private static final int FIRST_CHANNEL_INDEX = 3;
    private static final int CHANNEL_LIMIT = 32_767;

    /** A notice that an actor is gone, waiting for its turn (D13). */
    record DestructionInfo(Actor actor, Place place) {}

    final long id;
    final Socket socket;
    /** In the order they joined. */
    final Map<Integer, Viewer> players = new LinkedHashMap<>(Map.of(0, new Viewer()));

    final SortedMap<Actor, Channel> channels = new TreeMap<>(Comparator.comparingLong(actor -> actor.id));
    final Set<Actor> dormant = new HashSet<>();
    final Set<Actor> recentlyDormant = new HashSet<>();
    /** Those whose level it has unloaded since their latest open. */
    final Set<Actor> lostWithLevel = new HashSet<>();

    /** What must be acknowledged before an actor's closed channels are gone (K9). */
    final Map<Actor, List<Parcel.Content>> closing = new HashMap<>();

    final Set<Actor> sentTemporaries = new HashSet<>();
    final List<DestructionInfo> destructionInfos = new ArrayList<>();
    final Set<String> loadedLevels = new HashSet<>();
    final Map<Actor, Boolean> relevantOverrides = new HashMap<>();
    final Map<Actor, Double> priorityOverrides = new HashMap<>();
    final Map<Actor, Boolean> dormantOverrides = new HashMap<>();
    final Map<Actor, Boolean> pausedOverrides = new HashMap<>();

    /** The classes and startup actors whose paths it has been told. */
    final Set<Object> exported = new HashSet<>();

    /** For each class or placed actor, the parcel whose ack will tell that the client knows its path (K15). */
    final Map<Object, Parcel> pathCarriers = new HashMap<>();

    /** For each index that was ever used: null while it is open, and else the channel that closed on it. */
    final Map<Integer, ClientChannel> closedByIndex = new HashMap<>();

    /** Those with calls that the client has yet to run. */
    final Set<Message> callsUnderWay = new HashSet<>();

    /** Null while the link has always been perfect. */
    Wire wire;

    List<String> groups = List.of();
    int netSpeed;
    int levelLoads;
    boolean hasView;
    boolean silent;
    boolean replay;
    boolean ready;
    boolean closed;

    private final Run run;
    private double recordedRttMs;
    private double recordedLoss;
    private double recordedJitterMs;

    Connection(Run run, long id, LinkFields link) {
        this.run = run;
        this.id = id;
        netSpeed = run.settings.netSpeed(null);
        note(link);
        socket = new Socket(run, this);
        adoptImpairment();
    }

    void update(LinkFields link) {
        note(link);
        adoptImpairment();
    }

    /** Phase (a). */
    void receive() {
        if (wire != null) {
            wire.runClient(run.tick - 1);
        }
        adoptImpairment();
        if (wire != null) {
            wire.readReports();
            if (wire.hasTimedOut()) {
                log(Kind.TIMED_OUT, null, "", 0);
                if (run.iris != null) {
                    run.iris.closed(this, Miss.CHANNEL_CLOSED);
                }
                close();
            }
        }
    }

    /** V1, K18. */
    void refreshReadiness() {
        boolean unheard =
                run.settings.replication() == ReplicationKind.DEFAULT && wire != null && wire.isClientUnheard();
        ready = hasView && !silent && !unheard;
    }

    private void adoptImpairment() {
        LinkSettings link = run.settings.link();
        boolean outage =
                run.atLeast(0, link.outageAtSeconds()) && !run.atLeast(link.outageSeconds(), link.outageAtSeconds());
        double loss = outage ? 1 : link.fixedLoss().orElse(recordedLoss);
        double jitterMs = link.fixedJitterMs().orElse(recordedJitterMs);
        if (wire == null && !replay && (loss > 0 || jitterMs > 0 || link.impairEveryLink())) {
            socket.sendOpenPacket();
            wire = new Wire(run, this);
        }
        if (wire != null) {
            wire.adopt(loss, jitterMs, ackTick() - run.tick);
        }
    }

    private void note(LinkFields link) {
        recordedLoss = link.loss() != null ? link.loss() : recordedLoss;
        recordedJitterMs = link.jitterMs() != null ? link.jitterMs() : recordedJitterMs;
        if (link.netSpeedBytesPerSecond() != null) {
            netSpeed = run.settings.netSpeed(link.netSpeedBytesPerSecond());
        }
        recordedRttMs = link.rttMs() != null ? link.rttMs() : recordedRttMs;
        silent = link.silent() != null ? link.silent() : silent;
        replay = link.replay() != null ? link.replay() : replay;
        groups = link.groups() != null ? link.groups() : groups;
    }

    /** When something written now is acknowledged (T6, Z4). */
    long ackTick() {
        double seconds = run.settings.rttMs(recordedRttMs) / 1000;
        int ticks = (int) Math.ceil((seconds - Run.MICROSECOND) * run.settings.tickRateHz());
        return run.tick + run.settings.ackDelayTicks().orElse(Math.max(1, ticks));
    }

    boolean hasController(Actor actor) {
        for (Viewer viewer : players.values()) {
            if (viewer.controller == actor) {
                return true;
            }
        }
        return false;
    }

    boolean hasLevelOf(Actor actor) {
        return actor.level == null || loadedLevels.contains(actor.level) || hasController(actor);
    }

    /** Z20. */
    void setLevelLoaded(String level, boolean loaded) {
        if (loaded && loadedLevels.add(level)) {
            levelLoads++;
            run.actors.values().stream()
                    .filter(actor -> level.equals(actor.level))
                    .forEach(this::wake);
        } else if (!loaded && loadedLevels.remove(level)) {
            if (run.iris != null && !closed) {
                run.iris.unloaded(this, level);
            }
            run.actors.values().stream()
                    .filter(actor -> level.equals(actor.level) && !hasLevelOf(actor))
                    .forEach(lostWithLevel::add);
            List.copyOf(channels.values()).stream()
                    .filter(channel -> level.equals(channel.actor.level) && !hasLevelOf(channel.actor))
                    .forEach(channel -> channel.close(CloseReason.LEVEL_UNLOADED));
        }
    }

    /** The primary viewer's comes first. */
    List<Sight> sights() {
        return players.values().stream()
                .map(viewer -> new Sight(run, this, viewer))
                .toList();
    }

    boolean findsRelevant(Actor actor) {
        return sights().stream().anyMatch(sight -> sight.isRelevant(actor));
    }

    /** Takes the lowest free channel index; null if there is none. */
    Integer takeIndex() {
        for (int index = FIRST_CHANNEL_INDEX; index < CHANNEL_LIMIT; index++) {
            ClientChannel last = closedByIndex.get(index);
            if (!closedByIndex.containsKey(index) || (last != null && last.isAllAcknowledged(run.tick))) {
                closedByIndex.put(index, null);
                return index;
            }
        }
        return null;
    }

    /** Null if no index is free. */
    Channel open(Actor actor, boolean forced) {
        Integer index = takeIndex();
        if (index == null) {
            return null;
        }
        channels.put(actor, new Channel(run, this, actor, index));
        dormant.remove(actor);
        recentlyDormant.remove(actor);
        lostWithLevel.remove(actor);
        log(Kind.OPENED, actor, forced ? "forced" : "scheduled", 0);
        return channels.get(actor);
    }

    boolean isClosing(Actor actor) {
        return !channels.containsKey(actor)
                && closing.getOrDefault(actor, List.of()).stream().anyMatch(content -> content.ackTick > run.tick);
    }

    /** X2, Z30. False if it must wait. */
    boolean sendDestructionInfo(Actor actor) {
        Integer index = hasLevelOf(actor) ? takeIndex() : null;
        if (index != null) {
            ClientChannel end = new ClientChannel();
            new Message(run, this, actor, Bunch.Kind.DESTRUCTION_INFO).write(null, end, index);
            closedByIndex.put(index, end);
        }
        return index != null;
    }

    /** D8. */
    void wake(Actor actor) {
        if (dormant.remove(actor)) {
            recentlyDormant.add(actor);
        }
        Channel channel = channels.get(actor);
        if (channel != null) {
            channel.pendingDormancy = false;
            channel.settled = false;
        }
    }

    /** D5, D6. */
    void completeDormancy() {
        for (Channel channel : List.copyOf(channels.values())) {
            if (channel.settled && run.atLeast(run.settings.dormancyHysteresisSeconds(), channel.lastUpdateTime)) {
                channel.close(CloseReason.DORMANCY);
                dormant.add(channel.actor);
            }
        }
    }

    /** D12, D13. */
    void actorDestroyed(DestructionInfo info) {
        Actor actor = info.actor();
        if (channels.containsKey(actor)) {
            channels.get(actor).close(CloseReason.DESTROYED);
        } else if (actor.placed || dormant.contains(actor) || recentlyDormant.contains(actor)) {
            destructionInfos.add(info);
        }
    }

    /** Z28. */
    void close() {
        socket.sendOpenPacket();
        giveUpOnCalls(Miss.PACKET_LOST);
        channels.values().forEach(channel -> channel.dropQueue(Miss.CHANNEL_CLOSED));
        channels.clear();
        closed = true;
        ready = false;
    }

    /** Those that are not on their way never run. */
    void giveUpOnCalls(Miss ifReliable) {
        if (wire != null) {
            wire.drain();
        }
        callsUnderWay.forEach(message -> message.neverRuns(ifReliable));
        callsUnderWay.clear();
    }

    /** K15. */
    boolean knowsPath(Object path) {
        return pathCarriers.containsKey(path) && pathCarriers.get(path).isAnswered();
    }

    void overflow(Actor actor) {
        log(Kind.OVERFLOWED, actor, "", 0);
        close();
    }

    void log(Kind kind, Actor actor, String name, long amount) {
        log(kind, actor, name, "", amount);
    }

    void log(Kind kind, Actor actor, String name, String detail, long amount) {
        logAt(run.tick, kind, actor, name, detail, amount);
    }

    void logAt(long tick, Kind kind, Actor actor, String name, String detail, long amount) {
        run.log.accept(new Entry(tick, id, kind, actor == null ? -1 : actor.id, name, detail, amount));
    }
}
